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

export default defineConfig({
  test: {
    allowOnly: false,
    maxWorkers: 2,
    reporters: ['default', new EveryCallAnswered()],
    projects: [
      {
        test: {
          name: 'unit',
          include: ['tests/unit/**/*.test.ts'],
          env: { TZ: 'America/Los_Angeles' },
          testTimeout: 60_000,
        },
      },
      {
        test: {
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
