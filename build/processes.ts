import { spawn } from 'node:child_process';
import { root } from './runtime.mjs';

export const isRoot: boolean = process.getuid?.() === 0;

/** Runs a program in the project's folder and answers its exit code. Signals to this process reach it. */
export function run(program: string, args: string[], env: NodeJS.ProcessEnv = {}): Promise<number> {
  // npm's launchers on Windows are .cmd files, which only a shell can start.
  const shell = process.platform === 'win32' && !program.endsWith('.exe');
  const child = spawn(program, args, { cwd: root, stdio: 'inherit', env: { ...process.env, ...env }, shell });
  const forward = (signal: NodeJS.Signals): boolean => child.kill(signal);
  process.on('SIGINT', forward).on('SIGTERM', forward);

  return new Promise((resolve) => {
    const finish = (code: number): void => {
      process.off('SIGINT', forward).off('SIGTERM', forward);
      resolve(code);
    };
    child.on('exit', (code) => finish(code ?? 1));
    child.on('error', (error) => {
      console.error(`Could not run ${program}: ${error.message}`);
      finish(1);
    });
  });
}

export async function runOrExit(program: string, args: string[], env?: NodeJS.ProcessEnv): Promise<void> {
  const code = await run(program, args, env);
  if (code !== 0) process.exit(code);
}
