import { compile } from '../compile.ts';
import { runOrExit } from '../processes.ts';

await compile();
await runOrExit(process.execPath, ['tests/manual/screenshots.ts']);
