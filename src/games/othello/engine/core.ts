import { readFileSync } from 'node:fs';
import { packageFile } from '../../../core/package.js';
import type { Square } from '../square.js';

/** Estimates are whole numbers, in this many parts of a disc. */
export const DISC = 32;
export const INFINITE = 65 * DISC;

interface Address {
  readonly value: number;
}

/** The exports of assembly/index.ts. A 64-bit result comes back signed. */
export interface Core {
  readonly memory: { readonly buffer: ArrayBuffer; grow(pages: number): number };
  readonly WEIGHTS: Address;
  readonly TABLES: Address;
  readonly PHASES: Address;
  readonly PLACE_VALUES: Address;
  readonly ERRORS: Address;
  legalMoves(mover: bigint, other: bigint): bigint;
  flips(mover: bigint, other: bigint, square: Square): bigint;
  perft(mover: bigint, other: bigint, depth: number): bigint;
  scoreCeiling(mover: bigint, other: bigint): number;
  probeDepth(depth: number): number;
  forget(): void;
  begin(tableBytes: number, caution: number, prunes: boolean): void;
  nodeCount(): number;
  quickMove(mover: bigint, other: bigint, depth: number): Square;
  search(mover: bigint, other: bigint, depth: number, alpha: number, beta: number): number;
  solve(mover: bigint, other: bigint, threshold: number): number;
  placeLearner(weightOf: number, vectors: number, visits: number, phases: number): void;
  learn(samples: number, size: number, pace: number): number;
}

// Node's types leave this global to the DOM's, which would bring a browser's worth of others.
declare const WebAssembly: {
  validate(bytes: Uint8Array): boolean;
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: Core };
};

const SIMD_BUILD = packageFile('dist/othello.wasm');
const SCALAR_BUILD = packageFile('dist/othello-scalar.wasm');

export const NO_SIMD =
  'This processor has no SSE4.1, so the Othello engine runs its slower build without SIMD. ' +
  "In a virtual machine, choose the host's processor type.";

export const hasSimd = (): boolean => WebAssembly.validate(readFileSync(SIMD_BUILD));

/** A search calls `checkpoint` every few thousand nodes, and ends at once if that throws. */
export function loadCore(checkpoint: () => void): Core {
  const module = new WebAssembly.Module(readFileSync(hasSimd() ? SIMD_BUILD : SCALAR_BUILD));
  return new WebAssembly.Instance(module, { host: { checkpoint } }).exports;
}
