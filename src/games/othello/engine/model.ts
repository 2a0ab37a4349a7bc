import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import type { Core } from './core.js';
import type { Layout } from './patterns.js';

export const PHASE_COUNT = 13;
export const PHASE_WIDTH = 4;
/** Two for each count of empty squares and each depth; assembly/margins.ts has the order. */
export const ERROR_COUNT = 65 * 64 * 2;
export const MODEL_FILE = 'assets/othello/weights.bin';

/** All that training finds out, in parts of a disc. */
export interface Model {
  /** From the end of the game backwards: a phase's weights, then a constant for each of its plies. */
  readonly phases: readonly Int16Array[];
  readonly errors: Int16Array;
}

/** Phase 0 has up to 8 empty squares, phase 1 has 9 to 12, and the last has 53 or more. */
export function phaseOf(empties: number): number {
  return Math.max(0, Math.min(PHASE_COUNT - 1, Math.floor((empties - 5) / PHASE_WIDTH)));
}

/**
 * Neighbouring phases are alike, so each is stored as its difference from the one before. Low and
 * high bytes go apart, with the sign in the lowest bit, which leaves the high bytes nearly all 0.
 */
export function encodeModel({ phases, errors }: Model): Buffer {
  const changes = phases.flatMap((weights, phase) =>
    Array.from(weights, (weight, at) => weight - (phases[phase - 1]?.[at] ?? 0)),
  );
  const values = [...errors, ...changes].map((value) => (value << 1) ^ (value >> 31));
  const bytes = Buffer.concat([0, 8].map((shift) => Buffer.from(values.map((v) => v >> shift))));
  return brotliCompressSync(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } });
}

export function decodeModel(file: Uint8Array): Model {
  const bytes = brotliDecompressSync(file);
  const values = new Int16Array(bytes.length / 2);
  const size = (values.length - ERROR_COUNT) / PHASE_COUNT;
  for (let at = 0; at < values.length; at++) {
    const folded = (bytes[at] ?? 0) | ((bytes[values.length + at] ?? 0) << 8);
    const before = at - size >= ERROR_COUNT ? (values[at - size] ?? 0) : 0;
    values[at] = before + ((folded >> 1) ^ -(folded & 1));
  }
  const phases = Array.from({ length: PHASE_COUNT }, (_, phase) =>
    values.subarray(ERROR_COUNT + phase * size, ERROR_COUNT + (phase + 1) * size),
  );
  return { phases, errors: values.subarray(0, ERROR_COUNT) };
}

/** Fills in the tables that assembly/ leaves to its host. */
export function installModel(core: Core, layout: Layout, { phases, errors }: Model): void {
  const { groups, weightOf, weightCount } = layout;
  const { buffer } = core.memory;
  if (phases.some((weights) => weights.length !== weightCount + PHASE_WIDTH)) {
    throw new Error('The Othello weights were trained for other patterns');
  }
  new Int16Array(buffer, core.ERRORS.value).set(errors);

  const patterns = groups.flatMap((group) => group.patterns);
  const placeValues = new Int16Array(buffer, core.PLACE_VALUES.value);
  patterns.forEach((squares, pattern) => {
    squares.forEach((square, digit) => {
      placeValues[square * patterns.length + pattern] = 3 ** digit;
    });
  });

  const addressOf = (phase: number): number => core.WEIGHTS.value + 2 * phase * weightOf.length;
  phases.forEach((weights, phase) => {
    const tables = new Int16Array(buffer, addressOf(phase), weightOf.length);
    for (let at = 0; at < tables.length; at++) tables[at] = weights[weightOf[at] ?? 0] ?? 0;
  });
  for (let empties = 0; empties <= 64; empties++) {
    const phase = phaseOf(empties);
    new Int32Array(buffer, core.PHASES.value + empties * 64).set([
      ...groups.map(({ middle }) => addressOf(phase) + 2 * middle),
      phases[phase]?.[weightCount + (empties % PHASE_WIDTH)] ?? 0,
    ]);
  }
}
