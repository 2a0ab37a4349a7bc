import { build } from 'rolldown';

// Node takes longer to find and link our hundreds of modules than to run them, so the executable loads them
// as a few files. What is imported late stays apart, and so do the libraries.
await build({
  input: './dist/src/cli/program.js',
  platform: 'node',
  external: /^[^./]/,
  logLevel: 'warn',
  output: { dir: 'dist/program', cleanDir: true },
});
