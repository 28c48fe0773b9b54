import { defineConfig } from 'vitest/config';
import { EveryCallAnswered } from './tests/support/every-call-answered.ts';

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
    ],
  },
});
