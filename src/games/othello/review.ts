import { unwrap } from '../../core/result.js';
import type { MoveValue, MoveValues } from './engine/search.js';
import { officialScore, play, START, type Colour, type Ply, type Position } from './rules.js';
import type { Square } from './square.js';

/** One move, judged by a single search of the position before it. Values are whole discs. */
export interface Verdict extends MoveValues {
  /** Counted from 0, without passes. */
  readonly index: number;
  readonly ply: Ply;
  readonly best: MoveValue;
  /** The discs that the move gave away against the best one. */
  readonly loss: number;
}

export interface Review {
  readonly verdicts: readonly Verdict[];
  /** Black's lead at the start, and after each move. */
  readonly leads: readonly { readonly value: number; readonly exact: boolean }[];
}

export type Search = (position: Position, ms: number) => Promise<MoveValues>;

/** Leaves room within ten seconds to start a worker, draw and send. */
const MOST_SEARCH_MS = 7000;
const MS_A_POSITION = 150;
const LEAST_MS = 20;
/** A live move may queue behind one search, and this much passes unseen within its animation. */
const MOST_MS = 250;
/** How many even shares of the time a position may take if it has a chance of being solved. */
const SOLVING_SHARES = 3;

export const searchMsFor = (moves: readonly Square[]): number =>
  Math.min(MOST_SEARCH_MS, (moves.length + 1) * MS_A_POSITION);

/** For moves that are known to be legal. */
export function pliesOf(moves: readonly Square[]): Ply[] {
  const plies: Ply[] = [];
  for (const square of moves) plies.push(unwrap(play(plies.at(-1)?.after ?? START, square)));
  return plies;
}

/** Rounded once, so that the words, the picture and the losses all agree. */
export function inWholeDiscs({ moves, exact }: MoveValues): MoveValues & { best: MoveValue } {
  const rounded = moves.map(({ square, value }) => ({ square, value: Math.round(value) }));
  const [best] = rounded;
  if (best === undefined) throw new RangeError('The mover has no move');
  return { moves: rounded, exact, best };
}

function judge(ply: Ply, index: number, found: MoveValues): Verdict {
  const values = inWholeDiscs(found);
  const played = values.moves.find(({ square }) => square === ply.square);
  if (played === undefined) throw new RangeError('The search left out the move that was played');
  const loss = values.best.value - played.value;
  return { ...values, index, ply, loss, best: loss === 0 ? played : values.best };
}

const forBlack = (turn: Colour, value: number): number => (turn === 'black' ? value : 0 - value);

/**
 * Searches one position at a time, last first: the endgame is solved in no time, and what it saves
 * goes to solving further back.
 */
export async function reviewGame(
  moves: readonly Square[],
  search: Search,
  now: () => number,
): Promise<Review> {
  const plies = pliesOf(moves);
  let msLeft = searchMsFor(moves);
  let isSolving = true;

  async function valuesOf(position: Position, positionsLeft: number): Promise<MoveValues> {
    const shares = isSolving ? Math.min(SOLVING_SHARES, positionsLeft / 2) : 1;
    const ms = Math.min(MOST_MS, Math.max(LEAST_MS, (msLeft * shares) / positionsLeft));
    const asked = now();
    const values = await search(position, ms);
    // Time spent in the queue is not taken from the search.
    msLeft -= Math.min(ms, now() - asked);
    isSolving = values.exact;
    return values;
  }

  async function lastLead(position: Position): Promise<Review['leads'][number]> {
    if (position.turn === null) {
      const { black, white } = officialScore(position.cells);
      return { value: black - white, exact: true };
    }
    const { best, exact } = inWholeDiscs(await valuesOf(position, plies.length + 1));
    return { value: forBlack(position.turn, best.value), exact };
  }

  const last = await lastLead(plies.at(-1)?.after ?? START);
  const verdicts: Verdict[] = [];
  for (const [index, ply] of [...plies.entries()].reverse()) {
    verdicts.unshift(judge(ply, index, await valuesOf(ply.before, index + 1)));
  }
  const leads = verdicts.map(({ ply, best, exact }) => ({
    value: forBlack(ply.colour, best.value),
    exact,
  }));
  return { verdicts, leads: [...leads, last] };
}

/** Null for a side that made no move. */
export function averageLoss(verdicts: readonly Verdict[], colour: Colour): number | null {
  const own = verdicts.filter(({ ply }) => ply.colour === colour);
  return own.length === 0 ? null : own.reduce((sum, { loss }) => sum + loss, 0) / own.length;
}

/** The worst first. A move that lost nothing is never among them. */
export function costliest(verdicts: readonly Verdict[], count: number): Verdict[] {
  return verdicts
    .filter(({ loss }) => loss > 0)
    .sort((a, b) => b.loss - a.loss)
    .slice(0, count);
}
