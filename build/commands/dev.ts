import { rmSync } from 'node:fs';
import { buildStamp } from '../compile.ts';
import { electronFlags, requireElectron } from '../electron.ts';
import { runOrExit } from '../processes.ts';

// A development build overwrites `out`, so the next start must build again.
rmSync(buildStamp, { force: true });

await runOrExit('electron-vite', ['dev', '--watch', '--', ...electronFlags, ...process.argv.slice(2)], {
  ELECTRON_EXEC_PATH: requireElectron().executable,
});
