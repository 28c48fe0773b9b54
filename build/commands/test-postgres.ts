import { COMPILE_CACHE } from '../cache.ts';
import { startCluster } from '../postgres.ts';
import { run } from '../processes.ts';

const cluster = startCluster();
try {
  process.exitCode = await run(
    'vitest',
    ['run', '--project', 'api', '--project', 'nodes', ...process.argv.slice(2)],
    {
      NODE_COMPILE_CACHE: COMPILE_CACHE,
      VIRIDIAN_TEST_POSTGRES: cluster.url,
    },
  );
} finally {
  cluster.stop();
}
