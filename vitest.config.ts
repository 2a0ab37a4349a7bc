import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: 'test/support/global-setup.ts',
    // Files share their worker's modules, since discord.js and the bot take a second or two to load.
    isolate: false,
    // More workers than cores, since many tests wait on a process, a browser or a timer.
    maxWorkers: 4,
    // The limits only catch a hang. Speed is the business of `npm run bench`.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
