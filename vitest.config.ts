import { defineConfig } from 'vitest/config';

export default defineConfig({
  // The limits only catch a hang. Speed is the business of `npm run bench`.
  test: { include: ['test/**/*.test.ts'], testTimeout: 120_000, hookTimeout: 120_000 },
});
