import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    exclude: ['tests/fixtures/**'],
    globalSetup: ['tests/support/build.ts'],
    // Many tests wait for a process of their own, so none of the cores is kept back.
    maxWorkers: '100%',
    // Generous on purpose: a time-out here catches a hang, and measures nothing.
    testTimeout: 240_000,
    hookTimeout: 240_000,
  },
});
