import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    exclude: ['tests/fixtures/**'],
    globalSetup: ['tests/support/build.ts'],
    // Generous on purpose: a time-out here catches a hang, and measures nothing.
    testTimeout: 240_000,
    hookTimeout: 240_000,
  },
});
