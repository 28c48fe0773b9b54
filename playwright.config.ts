import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'tests/journeys',
  globalSetup: './tests/support/demo-copies.ts',
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  use: { screenshot: 'only-on-failure' },
  forbidOnly: true,
  reporter: 'list',
});
