import { compile } from '../compile.ts';
import { runOrExit } from '../processes.ts';

await compile();
await runOrExit(process.execPath, ['build/viridian.mjs', 'serve', ...process.argv.slice(2)]);
