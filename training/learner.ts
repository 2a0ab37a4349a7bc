import type { Random } from '../src/core/random.js';
import { DISC, type Core } from '../src/games/othello/engine/core.js';
import { PHASE_COUNT, PHASE_LENGTH, WIDTH, type Model } from '../src/games/othello/engine/model.js';
import type { Layout } from '../src/games/othello/engine/patterns.js';
import { WORDS_PER_SAMPLE, type Samples } from './samples.js';

/** The evaluation in floats, inside the core's memory, where assembly/learning.ts works on it. */
export interface Learner {
  /** All of its state, to save or to overwrite. */
  readonly state: Uint8Array;
  reset(random: Random): void;
  /** Takes up finished weights, to improve them in small steps. */
  resume(model: Model): void;
  /** Goes through the samples `passes` times, in ever smaller steps. Gives the last errors' RMS. */
  learn(batches: readonly Samples[], passes: number, random: Random): number;
  rounded(): Omit<Model, 'errors'>;
}

const PAGE = 65_536;
const CHUNK = 4096;
const FLOATS_PER_PHASE = 3 * WIDTH;
/** Counting these visits beforehand keeps the first sight of a pattern from deciding too much. */
const HEAD_START = 300;
/** The same for weights that are already trained. */
const TRAINED_VISITS = 3000;
/** The first sums carry the linear part of the value. The rest start as squares of either sign. */
const LINEAR_SUMS = 2;
// The fixed-point units of assembly/evaluate.ts.
const WEIGHT_UNIT = 128;
const QUADRATIC_UNIT = 16_384;
const LINEAR_UNIT = 256;
const LARGEST_COEFFICIENT = 2 ** 15 - 1;

const unitOf = (index: number): number =>
  [QUADRATIC_UNIT, LINEAR_UNIT][Math.floor(index / WIDTH)] ?? DISC;

function shuffle(order: Uint32Array, random: Random): void {
  for (let at = order.length - 1; at > 0; at--) {
    const other = random(at + 1);
    [order[at], order[other]] = [order[other]!, order[at]!];
  }
}

function join(batches: readonly Samples[]): Int32Array {
  const bytes = Buffer.concat(
    batches.map((batch) => new Uint8Array(batch.buffer, batch.byteOffset, batch.byteLength)),
  );
  return new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
}

export function createLearner(core: Core, { weightOf, weightCount }: Layout): Learner {
  const stride = 2 * WORDS_PER_SAMPLE;
  const floats = weightCount * (WIDTH + 1) + (PHASE_COUNT + 1) * FLOATS_PER_PHASE;
  const start =
    PAGE * core.memory.grow(Math.ceil((4 * (floats + weightOf.length + CHUNK * stride)) / PAGE));
  const { buffer } = core.memory;
  const end = (view: ArrayBufferView): number => view.byteOffset + view.byteLength;
  const vectors = new Float32Array(buffer, start, weightCount * WIDTH);
  const phases = new Float32Array(buffer, end(vectors), (PHASE_COUNT + 1) * FLOATS_PER_PHASE);
  const visits = new Float32Array(buffer, end(phases), weightCount);
  const numbers = new Int32Array(buffer, end(visits), weightOf.length);
  const chunk = new Int32Array(buffer, end(numbers), CHUNK * stride);
  const shared = phases.subarray(PHASE_COUNT * FLOATS_PER_PHASE);
  numbers.set(weightOf);
  core.placeLearner(numbers.byteOffset, vectors.byteOffset, visits.byteOffset, phases.byteOffset);

  function reset(random: Random): void {
    const noise = (size: number): number => size * (random(2001) / 1000 - 1);
    vectors.set(vectors.map(() => noise(0.02)));
    visits.fill(HEAD_START);
    phases.fill(0);
    for (let sum = 0; sum < WIDTH; sum++) {
      shared[sum] = sum < LINEAR_SUMS ? 0 : 0.8 * (-1) ** sum;
      shared[WIDTH + sum] = sum < LINEAR_SUMS ? 4 : noise(0.25);
    }
  }

  function resume(model: Model): void {
    vectors.set(Float32Array.from(model.weights, (weight) => weight / WEIGHT_UNIT));
    visits.fill(TRAINED_VISITS);
    phases.fill(0);
    model.phases.forEach((value, at) => {
      const index = at % PHASE_LENGTH;
      phases[Math.floor(at / PHASE_LENGTH) * FLOATS_PER_PHASE + index] = value / unitOf(index);
    });
  }

  function learn(batches: readonly Samples[], passes: number, random: Random): number {
    const samples = join(batches);
    const order = new Uint32Array(samples.length / stride).map((_, index) => index);
    let squaredErrors = 0;
    for (let pass = 0; pass < passes; pass++) {
      shuffle(order, random);
      squaredErrors = 0;
      for (let done = 0; done < order.length; done += CHUNK) {
        const size = Math.min(CHUNK, order.length - done);
        for (let index = 0; index < size; index++) {
          const from = order[done + index]! * stride;
          for (let word = 0; word < stride; word++)
            chunk[index * stride + word] = samples[from + word]!;
        }
        squaredErrors += core.learn(
          chunk.byteOffset,
          size,
          1 - (pass + done / order.length) / passes,
        );
      }
    }
    return Math.sqrt(squaredErrors / order.length);
  }

  function coefficient(phase: number, index: number): number {
    const value = Math.round(
      unitOf(index) * (phases[phase * FLOATS_PER_PHASE + index]! + shared[index]!),
    );
    if (!Number.isFinite(value)) throw new Error('Training diverged');
    // In the middle of a sweep, a coefficient can drift just past what 16 bits hold.
    return Math.max(-LARGEST_COEFFICIENT, Math.min(LARGEST_COEFFICIENT, value));
  }

  /** A plain loop, since `map` is far slower over millions of weights. */
  function roundedWeights(): Int8Array {
    const weights = new Int8Array(vectors.length);
    for (let at = 0; at < weights.length; at++)
      weights[at] = Math.round(vectors[at]! * WEIGHT_UNIT);
    return weights;
  }

  return {
    state: new Uint8Array(buffer, start, 4 * floats),
    reset,
    resume,
    learn,
    rounded: () => ({
      weights: roundedWeights(),
      phases: Int16Array.from({ length: PHASE_COUNT * PHASE_LENGTH }, (_, at) =>
        coefficient(Math.floor(at / PHASE_LENGTH), at % PHASE_LENGTH),
      ),
    }),
  };
}
