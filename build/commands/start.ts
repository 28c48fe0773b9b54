import { compile } from '../compile.ts';
import { electronFlags, electronVersion, findElectron } from '../electron.ts';
import { runOrExit } from '../processes.ts';

const args = process.argv.slice(2);

function serveInstead(reason: string): Promise<void> {
  console.log(`${reason}, so the desktop app cannot open. Serving Viridian for a browser instead.`);
  return runOrExit(process.execPath, ['out/node/cli.js', 'serve', ...args]);
}

async function start(): Promise<void> {
  const hasDisplay = process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY;
  if (!hasDisplay) return serveInstead('There is no display');

  const electron = findElectron();
  if (!electron) return serveInstead('Electron is not available');
  if (!electronVersion(electron)) return serveInstead('Electron does not start here (is GTK 3 installed?)');

  return runOrExit(electron.executable, ['.', ...electronFlags, ...args]);
}

await compile();
await start();
