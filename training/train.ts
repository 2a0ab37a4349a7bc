import { readFileSync } from 'node:fs';
import { seededRandom, type Random } from '../src/core/random.js';
import { messageOf, UserError } from '../src/core/user-error.js';
import { hasSimd, loadCore } from '../src/games/othello/engine/core.js';
import {
  decodeModel,
  ERROR_COUNT,
  installModel,
  type Model,
} from '../src/games/othello/engine/model.js';
import { createLayout } from '../src/games/othello/engine/patterns.js';
import { encodeModel } from './encode-model.js';
import { measureErrors, UNKNOWN_ERROR } from './errors.js';
import { readGames, selfPlay, type Game } from './games.js';
import { createLearner } from './learner.js';
import { labelBatch } from './refine.js';
import { beginAfresh, label, positionsOf, WORDS_PER_SAMPLE, type Samples } from './samples.js';
import { openWorkFolder, writeWhole } from './work-folder.js';

export interface Settings {
  readonly seed: number;
  readonly rounds: number;
  /** Scales the amounts of games and samples. */
  readonly percent: number;
  readonly games?: string | undefined;
  /** Weights that stand in for those of the rounds before the last. */
  readonly from?: string | undefined;
  readonly work: string;
  readonly out: string;
}

interface Round {
  /** How many plies a label looks on, into a later phase that is already better known. */
  readonly depth: number;
  readonly selfPlayGames: number;
  /** For each band of empty squares. */
  readonly samples: number;
  /** For each count of empty squares, the positions on which ProbCut's errors are measured. */
  readonly probes: number;
  /** How many rounds' samples, this one's included, are good enough for the round's last fit. */
  readonly memory: number;
}

const ROUNDS: readonly Round[] = [
  { depth: 2, selfPlayGames: 10_000, samples: 30_000, probes: 0, memory: 1 },
  { depth: 3, selfPlayGames: 30_000, samples: 120_000, probes: 9, memory: 1 },
  { depth: 4, selfPlayGames: 100_000, samples: 450_000, probes: 30, memory: 2 },
  { depth: 4, selfPlayGames: 100_000, samples: 600_000, probes: 45, memory: 2 },
];

/** The last round improves finished weights, on many more labels from their own searches. */
const REFINING = { batches: 36, attempts: 600_000, passes: 6, probes: 45 };
export const LAST_ROUND = ROUNDS.length + 1;

/** From the end of the game backwards, so that what the solver knows travels to the opening. */
const BANDS: readonly (readonly [number, number])[] = [
  [2, 9],
  ...Array.from({ length: 11 }, (_, band) => [10 + 4 * band, 13 + 4 * band] as const),
  [54, 59],
];
const PASSES_IN_SWEEP = 2;
const PASSES_IN_LAST_FIT = 6;

function readModel(file: string): Model {
  try {
    return decodeModel(readFileSync(file));
  } catch (error) {
    throw new UserError(`Cannot read weights from ${file}: ${messageOf(error)}`);
  }
}

export function train(settings: Settings, report: (progress: string) => void): void {
  const { seed, percent, from } = settings;
  if (!hasSimd()) throw new UserError('Training needs a processor with SSE4.1.');
  const core = loadCore(() => {});
  const layout = createLayout();
  const learner = createLearner(core, layout);
  const publicGames = settings.games === undefined ? [] : readGames(core, settings.games);
  const work = openWorkFolder(settings.work, { seed, percent, games: publicGames.length, from });
  const scaled = (amount: number): number => Math.ceil((amount * percent) / 100);
  // Each step has a sequence of its own, so skipping finished steps changes nothing.
  const randomFor = (round: number, step: number): Random =>
    seededRandom(seededRandom(seed)(2 ** 32) + 100 * round + step);
  const model = (): Model => ({ ...learner.rounded(), errors });
  const install = (): void => installModel(core, layout, model());
  const samplesFile = (round: number, band: number): string => `round-${round}-samples-${band}.bin`;
  let errors: Int16Array = new Int16Array(ERROR_COUNT).fill(UNKNOWN_ERROR);

  function gamesFor(round: number, { selfPlayGames }: Round): Game[] {
    report(`Round ${round}: ${scaled(selfPlayGames)} games of self-play`);
    const random = randomFor(round, 99);
    beginAfresh(core, 2 ** 18);
    return publicGames.concat(
      Array.from({ length: scaled(selfPlayGames) }, () => selfPlay(core, random)),
    );
  }

  /** Labels each band with what has just been learnt from the later ones. */
  function sweep(round: number, plan: Round, games: readonly Game[]): void {
    const batches: Samples[] = [];
    for (const [band, range] of BANDS.entries()) {
      const make = (): Samples =>
        label(
          core,
          positionsOf(core, games, range, scaled(plan.samples), randomFor(round, band)),
          plan.depth,
        );
      const batch = new BigInt64Array(work.keep(samplesFile(round, band), make));
      // A share of the other bands keeps the weights, which all phases use, from forgetting them.
      const share = WORDS_PER_SAMPLE * Math.floor(scaled(plan.samples) / (band + 1));
      const revision = batches.map((other) => other.subarray(0, share));
      learner.learn([batch, ...revision], PASSES_IN_SWEEP, randomFor(round, 50 + band));
      install();
      batches.push(batch);
      report(
        `Round ${round}: ${batch.length / WORDS_PER_SAMPLE} samples with ${range.join(' to ')} empty squares`,
      );
    }
  }

  function fitAfresh(round: number, { memory }: Round): void {
    const batches = Array.from({ length: memory }, (_, back) => round - back).flatMap((from) =>
      BANDS.map((_, band) => new BigInt64Array(work.read(samplesFile(from, band)))),
    );
    const random = randomFor(round, 98);
    learner.reset(random);
    report(
      `Round ${round}: fitted to within ${learner.learn(batches, PASSES_IN_LAST_FIT, random).toFixed(2)} discs`,
    );
  }

  function refine(teacher: Model): void {
    installModel(core, layout, teacher);
    const count = REFINING.batches;
    const batches = Array.from({ length: count }, (_, batch) => {
      report(`Round ${LAST_ROUND}: batch ${batch + 1} of ${count}`);
      const random = randomFor(LAST_ROUND, batch);
      const make = (): Samples => labelBatch(core, publicGames, scaled(REFINING.attempts), random);
      return new BigInt64Array(work.keep(samplesFile(LAST_ROUND, batch), make));
    });
    learner.resume(teacher);
    const fit = learner.learn(batches, REFINING.passes, randomFor(LAST_ROUND, 98));
    report(`Round ${LAST_ROUND}: fitted to within ${fit.toFixed(2)} discs`);
  }

  /** Learns, and then measures the errors of the new weights' searches, unless that is done. */
  function finish(round: number, probes: number, learn: () => void): void {
    const state = work.keep(`round-${round}-learner.bin`, () => {
      learn();
      return learner.state;
    });
    learner.state.set(new Uint8Array(state));
    install();
    if (probes === 0) return;
    const measure = (): Int16Array => {
      report(`Round ${round}: measuring the errors of shallow searches`);
      const random = randomFor(round, 97);
      beginAfresh(core, 2 ** 18);
      const games = Array.from({ length: scaled(1000) }, () => selfPlay(core, random));
      return measureErrors(
        core,
        [...games, ...publicGames.slice(0, games.length)],
        scaled(probes),
        random,
      );
    };
    errors = new Int16Array(work.keep(`round-${round}-errors.bin`, measure));
    install();
  }

  learner.reset(randomFor(0, 0));
  install();
  for (const [index, plan] of ROUNDS.slice(0, from === undefined ? settings.rounds : 0).entries()) {
    const round = index + 1;
    finish(round, plan.probes, () => {
      sweep(round, plan, gamesFor(round, plan));
      fitAfresh(round, plan);
    });
  }
  if (settings.rounds === LAST_ROUND) {
    const teacher = from === undefined ? model() : readModel(from);
    errors = teacher.errors;
    finish(LAST_ROUND, REFINING.probes, () => refine(teacher));
  }
  writeWhole(settings.out, encodeModel(model()));
  report(`Wrote ${settings.out}`);
}
