import { defineConfig } from '@playwright/test';
import { chromiumOptions, desktop, firefoxOptions, phone } from './browser.ts';

const baseURL = 'http://127.0.0.1:4179/';

export default defineConfig({
  testDir: 'tests',
  outputDir: '../../build-web/test-results',
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  reporter: 'dot',
  use: { baseURL },
  projects: [
    { name: 'chromium', use: { ...phone, launchOptions: chromiumOptions } },
    {
      name: 'firefox',
      use: {
        ...desktop,
        browserName: 'firefox',
        channel: firefoxOptions.channel,
        launchOptions: firefoxOptions,
      },
      // Playwright cannot take this Firefox offline, nor give it a dark theme.
      grepInvert: /@chromium/,
    },
  ],
  webServer: { command: 'vite preview --port 4179 --strictPort', url: baseURL },
});
