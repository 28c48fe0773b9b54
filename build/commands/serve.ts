import { compile } from '../compile.ts';
import { runOrExit } from '../processes.ts';

await compile();
await runOrExit(process.execPath, ['out/node/cli.js', 'serve', ...process.argv.slice(2)]);
