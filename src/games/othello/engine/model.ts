import { brotliDecompressSync } from 'node:zlib';
import type { Core } from './core.js';
import type { Layout } from './patterns.js';

export const MODEL_FILE = 'assets/othello/weights.bin';
/** How many weights each filling of a pattern has. */
export const WIDTH = 16;
/** One for each count of empty squares. */
export const PHASE_COUNT = 65;
export const PHASE_LENGTH = 2 * WIDTH + 1;
export const ERROR_COUNT = PHASE_COUNT * 64 * 2;

/** All that training finds out, in the forms that assembly/evaluate.ts and margins.ts describe. */
export interface Model {
  readonly phases: Int16Array;
  readonly errors: Int16Array;
  readonly weights: Int8Array;
}

export function decodeModel(file: Uint8Array): Model {
  const { buffer, byteOffset, length } = brotliDecompressSync(file);
  const phases = new Int16Array(buffer, byteOffset, PHASE_COUNT * PHASE_LENGTH);
  const errors = new Int16Array(buffer, byteOffset + phases.byteLength, ERROR_COUNT);
  const headLength = phases.byteLength + errors.byteLength;
  return {
    phases,
    errors,
    weights: new Int8Array(buffer, byteOffset + headLength, length - headLength),
  };
}

/** Fills in the tables that assembly/ leaves to its host. */
export function installModel(core: Core, layout: Layout, { phases, errors, weights }: Model): void {
  const { groups, mobilities, weightOf, weightCount } = layout;
  const { buffer } = core.memory;
  if (weights.length !== weightCount * WIDTH) {
    throw new Error('The Othello weights were trained for other patterns');
  }
  core.forget();
  new Int16Array(buffer, core.PHASES.value).set(phases);
  new Int16Array(buffer, core.ERRORS.value).set(errors);

  const patterns = groups.flatMap((group) => group.patterns);
  const placeValues = new Int16Array(buffer, core.PLACE_VALUES.value);
  patterns.forEach((squares, pattern) => {
    squares.forEach((square, digit) => {
      placeValues[square * patterns.length + pattern] = 3 ** digit;
    });
  });

  const entries = [...groups.map(({ middle }) => middle), ...mobilities];
  new Uint32Array(buffer, core.TABLES.value).set(
    entries.map((entry) => core.WEIGHTS.value + entry * WIDTH),
  );
  // Copying four bytes at a time makes a worker's first move noticeably quicker.
  const words = WIDTH / 4;
  const source = new Int32Array(weights.slice().buffer);
  const tables = new Int32Array(buffer, core.WEIGHTS.value, weightOf.length * words);
  for (let at = 0; at < tables.length; at++) {
    tables[at] = source[(weightOf[Math.floor(at / words)] ?? 0) * words + (at % words)] ?? 0;
  }
}
