import { defineConfig } from '@playwright/test';
import journeys from '../../playwright.config.ts';

export default defineConfig({
  ...journeys,
  testDir: '.',
  globalSetup: undefined,
  workers: 1,
  outputDir: '../../test-results',
  timeout: 900_000,
});
