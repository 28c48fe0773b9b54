import { spawn } from 'node:child_process';
import { once } from 'node:events';

const SCREEN = ['-screen', '0', '1600x1000x24'];

let started;

async function startDisplay() {
  const xvfb = spawn('Xvfb', ['-displayfd', '1', ...SCREEN, '-nolisten', 'tcp', '-noreset'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  process.on('exit', () => xvfb.kill());
  const [number] = await once(xvfb.stdout, 'data');
  xvfb.unref();
  xvfb.stdout.unref();
  return `:${String(number).trim()}`;
}

/** Each worker has a screen of its own, so that another's windows take neither its focus nor its clipboard. */
export const ownDisplay = () => (started ??= startDisplay());
