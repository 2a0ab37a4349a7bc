import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const BUILD = fileURLToPath(new URL('dist/', import.meta.url));

export default defineConfig({
  // Tests load the build, as workers and processes do. Vitest's own loader would slow every import's use.
  resolve: {
    alias: [{ find: /^(?:\.\.\/)+(?=(?:src|commands|bench|training)\/)/, replacement: BUILD }],
  },
  test: {
    server: { deps: { external: [/\/dist\//] } },
    include: ['test/**/*.test.ts'],
    globalSetup: 'test/support/global-setup.ts',
    // Files share their worker's modules, since discord.js and the bot take a second or two to load.
    isolate: false,
    // More workers than cores, since many tests wait on a process, a browser or a timer.
    maxWorkers: 4,
    // Fewer collections, and no threads for them to wait on when every core is busy.
    execArgv: ['--min-semi-space-size=32', '--max-semi-space-size=32', '--single-threaded-gc'],
    // The limits only catch a hang. Speed is the business of `npm run bench`.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
