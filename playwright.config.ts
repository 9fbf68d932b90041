import { defineConfig } from '@playwright/test';

export default defineConfig({
  testMatch: '*.spec.ts',
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  reporter: 'list',
  // The manual's pictures are the ones that the tests expect, so they cannot go stale.
  snapshotPathTemplate: 'docs/images/{arg}{ext}',
  // They were taken on Linux, and another system draws letters and smooths pixels in its own way.
  ignoreSnapshots: process.platform !== 'linux',
  projects: [
    // The windows share one screen, and would take the focus from each other. The web page's tests can run beside them.
    { name: 'window', testDir: 'tests/e2e', workers: 1 },
    { name: 'web', testDir: 'tests/web' },
    { name: 'firefox', testDir: 'tests/firefox', timeout: 240_000 },
    { name: 'webkit', testDir: 'tests/webkit', timeout: 1_800_000 },
    { name: 'languages', testDir: 'tests/languages', timeout: 240_000 },
    { name: 'installs', testDir: 'tests/installs', timeout: 600_000 },
  ],
});
