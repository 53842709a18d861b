import { defineConfig } from '@playwright/test';
import { DESKTOP, LAUNCH_OPTIONS, PHONE } from './support/screens.mjs';

export default defineConfig({
  testDir: 'tests',
  globalSetup: './support/global-setup.mjs',
  outputDir: process.env.TERN_TEST_RESULTS ?? 'test-results',
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    locale: 'en-US',
    timezoneId: 'America/Detroit',
    screenshot: 'only-on-failure',
    // `page.route` does not see what a service worker answers.
    serviceWorkers: 'block',
    launchOptions: LAUNCH_OPTIONS,
  },
  // A test runs at both sizes, unless it is tagged with one.
  projects: [
    { name: 'desktop', use: DESKTOP, grepInvert: /@phone/ },
    { name: 'phone', use: PHONE, grepInvert: /@desktop/ },
  ],
});
