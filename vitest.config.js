import { defineConfig } from 'vitest/config';

/** These mock nothing, and loading the source afresh for each file would take longer than their tests do. */
const SHARING = ['tests/{games,core,stats}/**/*.test.ts'];

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: 'apart', include: ['tests/**/*.test.ts'], exclude: SHARING } },
      { extends: true, test: { name: 'sharing', include: SHARING, isolate: false } },
    ],
    setupFiles: ['tests/setup.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // One more than two cores, since the tests of the queue and the browser spend much of their time waiting.
    maxWorkers: 3,
    // A test must fight its fights, and leave the user's saved progress alone.
    env: { SHAKEDOWN_CACHE: 'off' },
  },
});
