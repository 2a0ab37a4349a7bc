import { setFlagsFromString } from 'node:v8';

// The optimiser is itself WebAssembly. V8 would spend 90 MB on tuning it, and lose time by that.
setFlagsFromString('--no-wasm-tier-up --no-wasm-dynamic-tiering --optimize-for-size');
const { main } = await import('assemblyscript/asc');

for (const target of ['release', 'scalar']) {
  const options = ['--target', target, '--transform', './assembly/inline-transform.js'];
  const { error } = await main(options, { stderr: process.stderr });
  if (error !== null) throw error;
}
