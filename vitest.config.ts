import { defineConfig } from 'vitest/config';
import { EveryCallAnswered } from './tests/support/every-call-answered.ts';

/** Several real servers on one PostgreSQL and one S3 server, so only under `npm run test:postgres`. */
const nodes = {
  test: {
    name: 'nodes',
    include: ['tests/nodes/**/*.test.ts'],
    globalSetup: 'tests/nodes/start-s3.ts',
    env: { TZ: 'UTC' },
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 60_000 } },
  },
};

/**
 * Loading the server takes longer than most files' tests. So a worker loads it once, as Node itself does, and
 * keeps it for its next file. A test that changes a module, the environment or the timers must put them back.
 */
const loadedOnce = { isolate: false, experimental: { viteModuleRunner: false, nodeLoader: false } };

export default defineConfig({
  test: {
    allowOnly: false,
    maxWorkers: 2,
    reporters: ['default', new EveryCallAnswered()],
    projects: [
      {
        test: {
          ...loadedOnce,
          name: 'unit',
          include: ['tests/unit/**/*.test.ts'],
          env: { TZ: 'America/Los_Angeles' },
          testTimeout: 60_000,
        },
      },
      {
        test: {
          ...loadedOnce,
          name: 'api',
          include: ['tests/api/**/*.test.ts'],
          setupFiles: ['tests/support/note-answered.ts', 'tests/support/cheap-hashes.ts'],
          env: { TZ: 'UTC' },
          testTimeout: 120_000,
          hookTimeout: 120_000,
        },
      },
      ...(process.env.VIRIDIAN_TEST_POSTGRES ? [nodes] : []),
    ],
  },
});
