import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    globalSetup: 'test/support/scratch.js',
    // Generous, since no test measures time and a busy machine must not fail one.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // Most tests wait on a child process.
    maxWorkers: '100%',
    // Node loads the built library itself, as it does for users.
    server: { deps: { external: [/\/dist\//] } },
    projects: [
      { extends: true, test: { name: 'main', include: ['test/**/*.test.ts'], exclude: ['test/tools/**'] } },
      { extends: true, test: { name: 'tools', include: ['test/tools/*.test.ts'] } },
    ],
  },
});
