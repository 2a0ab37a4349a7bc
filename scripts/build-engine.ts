import { readdirSync, statSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';

const SOURCES = [
  ...readdirSync('assembly').map((name) => `assembly/${name}`),
  'asconfig.json',
  'scripts/build-engine.ts',
  'package-lock.json',
];
const BUILDS = ['dist/othello.wasm', 'dist/othello-scalar.wasm'];

const changedAt = (file: string): number => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (Math.min(...BUILDS.map(changedAt)) > Math.max(...SOURCES.map(changedAt))) process.exit();

// The optimiser is itself WebAssembly. V8 would spend 90 MB on tuning it, and lose time by that.
setFlagsFromString('--no-wasm-tier-up --no-wasm-dynamic-tiering --optimize-for-size');
const { main } = await import('assemblyscript/asc');

for (const target of ['release', 'scalar']) {
  const options = ['--target', target, '--transform', './assembly/inline-transform.js'];
  const { error } = await main(options, { stderr: process.stderr });
  if (error !== null) throw error;
}
