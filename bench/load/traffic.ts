import { setTimeout as sleep } from 'node:timers/promises';
import { pick, seededRandom } from '../../src/core/random.js';
import { unwrap } from '../../src/core/result.js';
import { seatOfColour } from '../../src/games/othello/game.js';
import { legalMoves, play, START } from '../../src/games/othello/rules.js';
import { formatSquare } from '../../src/games/othello/square.js';
import { labelsOf, textOf, type Message, type Turn } from '../../src/stand-in/index.js';
import type { Table } from './games.js';
import type { Venue } from './venue.js';

export interface Traffic {
  readonly moves: number;
  readonly p99Ms: number;
  /** Moves with no first response inside Discord's three seconds. */
  readonly late: number;
  readonly cpuMsPerMove: number;
  readonly picturesPerMove: number;
}

const ONE_TYPED_IN = 5;
const MOST_WAIT_MS = 30_000;
const random = seededRandom(2);

/** Of times that are sorted, shortest first. */
export const p99Of = (times: readonly number[]): number =>
  times[Math.ceil(times.length * 0.99) - 1] ?? NaN;

/** Makes a random legal move, mostly by tapping. A refusal is an error: it would be cheap to serve. */
export async function makeMove(table: Table): Promise<Turn> {
  const { position, board } = table;
  const ply = unwrap(play(position, pick(legalMoves(position), random)));
  const name = formatSquare(ply.square);
  const actor = table.actors[seatOfColour(ply.colour)];
  const taps = board !== undefined && labelsOf(board).includes(name) && random(ONE_TYPED_IN) > 0;
  const turn = await (taps ? actor.tap(board, name) : actor.type(`/othello move ${name}`));
  if (turn.ephemeral) throw new Error(`A legal move was refused: ${turn.text}`);
  table.position = ply.after;
  table.board = turn.message;
  return turn;
}

function boardAfter(
  { discord }: Venue,
  turn: Turn,
  before?: Message,
): Promise<Message | undefined> {
  const isDeferred = turn.kind === 'defer' || turn.kind === 'acknowledge';
  if (!isDeferred) return Promise.resolve(turn.message);
  return discord.until(() => {
    const board = turn.current();
    return (
      board !== undefined && !board.loading && textOf(board) !== (before && textOf(before)) && board
    );
  }, MOST_WAIT_MS);
}

/** False if the bot was too slow to answer, which leaves the table out of play. */
async function startAgain(venue: Venue, table: Table): Promise<boolean> {
  const [black, white] = table.actors;
  const challenge = await black.type('/othello start', { opponent: table.members[1] });
  if (challenge.message === undefined || challenge.ephemeral) return false;
  const offer = await boardAfter(venue, challenge);
  const accepted = await white.tap(offer, 'Accept');
  table.board = await boardAfter(venue, accepted, offer);
  table.position = START;
  return table.board !== undefined;
}

/**
 * Sends moves at random moments, `rate` a second on average, however slowly they are answered.
 * The games take turns, and one that ends is started again. With `mostUnderWay` moves unanswered,
 * those that fall due are left out.
 */
export async function sendMoves(
  venue: Venue,
  rate: number,
  seconds: number,
  mostUnderWay = Infinity,
): Promise<Traffic> {
  const { tables, bot, discord } = venue;
  const latencies: number[] = [];
  const underWay = new Set<Promise<void>>();
  const failures: unknown[] = [];
  let late = 0;
  let pictures = 0;
  const unwatch = discord.watch((change) => {
    if (change.kind === 'request' && change.request.status < 300)
      pictures += change.request.files.length;
  });

  async function moveAt(table: Table, dueAt: number): Promise<void> {
    const before = table.board;
    const turn = await makeMove(table);
    // An acknowledgement shows no move, and must not flatter a bot that is overloaded.
    table.board = await boardAfter(venue, turn, before);
    // Counted from when it was due, so that a driver that falls behind flatters nobody.
    latencies.push(performance.now() - dueAt);
    // A late move may still be waiting its turn, and would get the next one refused.
    if (turn.kind === 'timeout') late += 1;
    else if (table.position.turn !== null || (await startAgain(venue, table))) tables.push(table);
  }

  const before = await bot.ask('vitals');
  const start = performance.now();
  const moments = Array.from({ length: Math.round(rate * seconds) }, () => random(seconds * 1000));
  for (const moment of moments.sort((a, b) => a - b)) {
    while (performance.now() < start + moment || (tables.length === 0 && underWay.size > 0))
      await sleep(1);
    if (underWay.size >= mostUnderWay) continue;
    const table = tables.shift();
    if (table === undefined || failures.length > 0) break;
    const moving = moveAt(table, start + moment)
      .catch((error: unknown) => void failures.push(error))
      .finally(() => underWay.delete(moving));
    underWay.add(moving);
  }
  await Promise.all(underWay);
  await venue.calm();
  unwatch();
  if (failures.length > 0) throw failures[0];

  const after = await bot.ask('vitals');
  const moves = latencies.length;
  latencies.sort((a, b) => a - b);
  return {
    moves,
    late,
    p99Ms: p99Of(latencies),
    cpuMsPerMove: (after.cpuMs - before.cpuMs) / moves,
    picturesPerMove: pictures / moves,
  };
}
