import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    setupFiles: ['tests/support/seed-properties.ts'],
    testTimeout: 60_000,
    // By default one core is left free, which doubles the time on a machine with two.
    maxWorkers: '100%',
  },
});
