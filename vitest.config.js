import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    setupFiles: ['tests/setup.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
    // A test must fight its fights, and leave the user's saved progress alone.
    env: { SHAKEDOWN_CACHE: 'off' },
  },
});
