import type { Strength } from '../../src/core/levels.js';
import { seededRandom } from '../../src/core/random.js';
import { unwrap } from '../../src/core/result.js';
import { createEngine, type Engine } from '../../src/games/othello/engine/engine.js';
import { judgeSome } from '../../src/games/othello/engine/judge.js';
import { chooseMove } from '../../src/games/othello/engine/player.js';
import { mistakesOf, reviewGame, type Review } from '../../src/games/othello/review.js';
import type { ReviewedGame } from '../../src/games/othello/reviewed-game.js';
import { play, START } from '../../src/games/othello/rules.js';
import type { Square } from '../../src/games/othello/square.js';
import { addToJournal, readJournal } from '../journal.js';

const STRENGTHS: readonly Strength[] = [3, 4, 5, 6, 7, 8, 9, 10];
const LARGE_LOSS = 8;
const REAL_LOSS = 2;
/** Late positions are solved within the usual limits, so the time grows less than this. */
const LONGER = 35;

interface Sample {
  readonly strength: Strength;
  readonly review: Review;
  readonly cpuMs: number;
}

function selfPlay(engine: Engine, strength: Strength, seed: number): ReviewedGame {
  const random = seededRandom(seed);
  const moves: Square[] = [];
  for (let position = START; position.turn !== null;) {
    const square = chooseMove(engine, position, strength, random);
    moves.push(square);
    position = unwrap(play(position, square)).after;
  }
  return { start: START, moves, opening: 0 };
}

async function timedReview(
  engine: Engine,
  game: ReviewedGame,
  effort: number,
): Promise<Omit<Sample, 'strength'>> {
  const before = process.cpuUsage();
  const review = await reviewGame(game, (questions) =>
    Promise.resolve(judgeSome(engine, questions, () => {}, effort)),
  );
  const { user, system } = process.cpuUsage(before);
  return { review, cpuMs: Math.round((user + system) / 1000) };
}

const share = <Item>(items: readonly Item[], holds: (item: Item) => boolean): string => {
  const count = items.filter(holds).length;
  return `${count} of ${items.length} (${((100 * count) / items.length).toFixed(1)}%)`;
};

function printReasons(samples: readonly Sample[]): void {
  const codesIn = (some: readonly Sample[]): string[] =>
    some
      .flatMap(({ review }) => mistakesOf(review))
      .flatMap(({ loss, reason }) => (loss >= LARGE_LOSS ? reason.code : []));
  const explained = (some: readonly Sample[]): string =>
    share(codesIn(some), (code) => code !== 'none');
  console.log(`Mistakes of ${LARGE_LOSS} discs or more with a reason: ${explained(samples)}`);
  for (const strength of STRENGTHS) {
    console.log(
      `  strength ${strength}: ${explained(samples.filter((it) => it.strength === strength))}`,
    );
  }
  const codes = codesIn(samples);
  for (const code of new Set(codes)) console.log(`  ${code}: ${share(codes, (it) => it === code)}`);
}

/** What a far longer review makes of a game. */
interface Truth {
  readonly moves: string;
  readonly losses: readonly number[];
  readonly cpuMs: number;
}

async function printTruth(samples: readonly Sample[], journal?: string): Promise<void> {
  // The book would only agree with itself.
  const engine = createEngine({ book: false });

  async function truthOf(game: ReviewedGame): Promise<Truth> {
    const moves = game.moves.join();
    const kept = readJournal<Truth>(journal).find((it) => it.moves === moves);
    if (kept) return kept;
    const { review, cpuMs } = await timedReview(engine, game, LONGER);
    const truth = { moves, losses: review.verdicts.map(({ loss }) => loss), cpuMs };
    addToJournal(journal, truth);
    return truth;
  }

  const moves: { isBlamed: boolean; loss: number }[] = [];
  let ratio = 0;
  for (const { review, cpuMs } of samples) {
    const truth = await truthOf(review.game);
    ratio += truth.cpuMs / cpuMs / samples.length;
    for (const [index, loss] of truth.losses.entries()) {
      moves.push({ isBlamed: review.verdicts[index]?.reason !== null, loss });
    }
  }
  const blamed = moves.filter(({ isBlamed }) => isBlamed);
  const large = moves.filter(({ loss }) => loss >= LARGE_LOSS);
  console.log(
    `With ${LONGER} times the nodes allowed, and ${ratio.toFixed(0)} times the CPU used:`,
  );
  console.log(
    `  blamed moves that lose ${REAL_LOSS} or more: ${share(blamed, ({ loss }) => loss >= REAL_LOSS)}`,
  );
  console.log(
    `  losses of ${LARGE_LOSS} or more that were blamed: ${share(large, ({ isBlamed }) => isBlamed)}`,
  );
}

/** Each strength plays itself in turn. The first games are `checked` against a far longer review. */
export async function measureVerdicts(
  games: number,
  checked: number,
  journal?: string,
): Promise<void> {
  const engine = createEngine();
  const samples: Sample[] = [];
  for (let seed = 0; seed < games; seed += 1) {
    const strength = STRENGTHS[seed % STRENGTHS.length] ?? 0;
    samples.push({ strength, ...(await timedReview(engine, selfPlay(engine, strength, seed), 1)) });
  }
  const times = samples.map(({ cpuMs }) => cpuMs).sort((a, b) => a - b);
  console.log(`CPU for a review: median ${times[games >> 1]} ms, most ${times.at(-1)} ms`);
  printReasons(samples);
  if (checked > 0) await printTruth(samples.slice(0, checked), journal);
}
