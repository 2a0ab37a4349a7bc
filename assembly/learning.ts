// Stochastic gradient descent for the evaluation, in floats. Only `npm run train` calls it.
// training/learner.ts lays out the memory, and rounds the result to what evaluate.ts reads.

import { count } from './bits';
import { DISC, tableAt } from './evaluate';
import { WEIGHTS } from './layout';
import { legalMoves } from './moves';
import { readPatterns } from './patterns';

const TERMS: usize = 48;
const VECTOR: usize = 64;
const SAMPLE: usize = 24;
/** A phase holds a vector of quadratic coefficients, one of linear ones, and a constant. */
const PHASE: usize = 3 * VECTOR;
/** Each phase's coefficients are an offset from those of this extra one. */
const SHARED_PHASE: usize = 65;

const WEIGHT_RATE: f32 = 0.015;
const WEIGHT_DECAY: f32 = 0.3;
const LARGEST_WEIGHT: f32 = 127.0 / 128;
const QUADRATIC_RATE: f32 = 1e-5;
const LINEAR_RATE: f32 = 1e-4;
const CONSTANT_RATE: f32 = 1e-3;
/** The shared coefficients see every sample, so they take smaller steps. */
const SHARED_PACE: f32 = 0.2;
/** A wild label counts for no more than an error of this many discs. */
const LARGEST_ERROR: f32 = 10;

const NUMBERS = memory.data(48 * 4, 16);
const SUMS = memory.data(64, 16);
const SLOPES = memory.data(64, 16);

let weightOf: usize = 0;
let vectors: usize = 0;
let visits: usize = 0;
let phases: usize = 0;

export function placeLearner(
  weightOfAt: usize,
  vectorsAt: usize,
  visitsAt: usize,
  phasesAt: usize,
): void {
  weightOf = weightOfAt;
  vectors = vectorsAt;
  visits = visitsAt;
  phases = phasesAt;
}

/** @inline */
function noteTerm(term: usize, table: usize, index: i32): void {
  const entry = ((tableAt(table) - WEIGHTS) >> 4) + index;
  store<u32>(NUMBERS + term * 4, load<u32>(weightOf + entry * 4));
}

/** @inline */
function addScaled(at: usize, values: v128, factor: f32): void {
  v128.store(at, f32x4.add(v128.load(at), f32x4.mul(values, f32x4.splat(factor))));
}

/** Leaves the position's sums, and how its value changes with each, for `descend`. */
function estimate(mover: u64, other: u64, phase: usize): f32 {
  const patterns = readPatterns(mover, other);
  for (let term: usize = 0; term < TERMS - 2; term++) {
    noteTerm(term, term >> 2, load<i16>(patterns + term * 2));
  }
  noteTerm(TERMS - 2, 12, count(legalMoves(mover, other)));
  noteTerm(TERMS - 1, 13, count(legalMoves(other, mover)));

  const shared = phases + SHARED_PHASE * PHASE;
  let terms = f32x4.splat(0);
  for (let at: usize = 0; at < VECTOR; at += 16) {
    let sums = f32x4.splat(0);
    for (let term: usize = 0; term < TERMS; term++) {
      sums = f32x4.add(sums, v128.load(vectors + load<usize>(NUMBERS + term * 4) * VECTOR + at));
    }
    const bend = f32x4.mul(sums, f32x4.add(v128.load(phase + at), v128.load(shared + at)));
    const linear = f32x4.add(v128.load(phase + at, VECTOR), v128.load(shared + at, VECTOR));
    terms = f32x4.add(terms, f32x4.mul(sums, f32x4.add(bend, linear)));
    v128.store(SUMS + at, sums);
    v128.store(SLOPES + at, f32x4.add(f32x4.add(bend, bend), linear));
  }
  terms = f32x4.add(terms, f32x4.shuffle(terms, terms, 2, 3, 0, 1));
  return f32x4.extract_lane(terms, 0) + f32x4.extract_lane(terms, 1) + load<f32>(phase, 2 * VECTOR);
}

/** @inline */
function moveWeights(at: usize, slopes: v128, pull: v128, keep: v128, limit: v128): void {
  const moved = f32x4.add(f32x4.mul(v128.load(at), keep), f32x4.mul(slopes, pull));
  v128.store(at, f32x4.pmax(f32x4.pmin(moved, limit), f32x4.neg(limit)));
}

function descend(phase: usize, error: f32, pace: f32): void {
  const limit = f32x4.splat(LARGEST_WEIGHT);
  for (let term: usize = 0; term < TERMS; term++) {
    const number = load<usize>(NUMBERS + term * 4);
    // A pattern that has often been seen is already well known, and moves less.
    const seen = load<f32>(visits + number * 4) + 1;
    store<f32>(visits + number * 4, seen);
    const step = (WEIGHT_RATE * pace) / sqrt(seen);
    const pull = f32x4.splat(step * error);
    const keep = f32x4.splat(1 - step * WEIGHT_DECAY);
    const vector = vectors + number * VECTOR;
    moveWeights(vector, v128.load(SLOPES), pull, keep, limit);
    moveWeights(vector + 16, v128.load(SLOPES, 16), pull, keep, limit);
    moveWeights(vector + 32, v128.load(SLOPES, 32), pull, keep, limit);
    moveWeights(vector + 48, v128.load(SLOPES, 48), pull, keep, limit);
  }

  const shared = phases + SHARED_PHASE * PHASE;
  const push = error * pace;
  for (let at: usize = 0; at < VECTOR; at += 16) {
    const sums = v128.load(SUMS + at);
    const squares = f32x4.mul(sums, sums);
    addScaled(phase + at, squares, push * QUADRATIC_RATE);
    addScaled(shared + at, squares, push * QUADRATIC_RATE * SHARED_PACE);
    addScaled(phase + VECTOR + at, sums, push * LINEAR_RATE);
    addScaled(shared + VECTOR + at, sums, push * LINEAR_RATE * SHARED_PACE);
  }
  store<f32>(phase, load<f32>(phase, 2 * VECTOR) + push * CONSTANT_RATE, 2 * VECTOR);
}

/** Takes a step for each of `size` samples, and gives the sum of their squared errors before it. */
export function learn(samples: usize, size: usize, pace: f32): f64 {
  if (!ASC_FEATURE_SIMD) return unreachable();
  let squaredErrors: f64 = 0;
  for (let sample = samples; sample < samples + size * SAMPLE; sample += SAMPLE) {
    const mover = load<u64>(sample);
    const other = load<u64>(sample, 8);
    const phase = phases + usize(count(~(mover | other))) * PHASE;
    const error = f32(load<i32>(sample, 16)) / f32(DISC) - estimate(mover, other, phase);
    squaredErrors += error * error;
    descend(phase, max(-LARGEST_ERROR, min(LARGEST_ERROR, error)), pace);
  }
  return squaredErrors;
}
