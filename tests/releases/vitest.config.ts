import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['tests/releases/freeze-data.ts'], env: { TZ: 'UTC' }, testTimeout: 600_000 },
});
