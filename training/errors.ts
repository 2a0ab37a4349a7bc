// Measures how far shallow searches miss deep ones, which sets the margins for ProbCut.

import type { Random } from '../src/core/random.js';
import { DISC, type Core } from '../src/games/othello/engine/core.js';
import { ERROR_COUNT, PHASE_COUNT } from '../src/games/othello/engine/model.js';
import type { Game } from './games.js';
import { beginAfresh, positionsOf, valueAt } from './samples.js';

const FEWEST_EMPTIES = 8;
const MOST_EMPTIES = 50;
const SHALLOWEST = 2;
const DEEPEST = 8;
/** Beyond this lead a game is decided, and the larger errors there do no harm. */
const WIDEST_LEAD = 24 * DISC;
/** Positions within this many empty squares of each other are pooled, to steady the figures. */
const REACH = 3;

/** So wide that hardly anything is cut. */
export const UNKNOWN_ERROR = 32 * DISC;

interface Miss {
  readonly empties: number;
  readonly depth: number;
  /** By how much the evaluation and the probe missed. */
  readonly by: readonly number[];
}

function missesAt(
  core: Core,
  games: readonly Game[],
  empties: number,
  count: number,
  random: Random,
): Miss[] {
  return [...positionsOf(core, games, [empties, empties], count, random)].flatMap((board) => {
    beginAfresh(core, 2 ** 22);
    if (Math.abs(valueAt(core, board, 0)) > WIDEST_LEAD) return [];
    const values = Array.from({ length: Math.min(DEEPEST + 1, empties) }, (_, depth) =>
      valueAt(core, board, depth),
    );
    return values.slice(SHALLOWEST).map((value, index) => {
      const depth = SHALLOWEST + index;
      return { empties, depth, by: [value - values[0]!, value - values[core.probeDepth(depth)]!] };
    });
  });
}

/** Beyond what was measured, the nearest measurement stands in. */
export function measureErrors(
  core: Core,
  games: readonly Game[],
  count: number,
  random: Random,
): Int16Array {
  const misses: Miss[] = [];
  for (let empties = FEWEST_EMPTIES; empties <= MOST_EMPTIES; empties++) {
    misses.push(...missesAt(core, games, empties, count, random));
  }

  const errors = new Int16Array(ERROR_COUNT);
  for (let empties = 0; empties < PHASE_COUNT; empties++) {
    for (let depth = SHALLOWEST; depth < empties; depth++) {
      const wanted = Math.min(depth, DEEPEST - (depth % 2));
      const centre = Math.max(FEWEST_EMPTIES, Math.min(empties, MOST_EMPTIES));
      const near = misses.filter(
        (miss) => miss.depth === wanted && Math.abs(miss.empties - centre) <= REACH,
      );
      for (const kind of [0, 1]) {
        const squares = near.reduce((sum, { by }) => sum + by[kind]! ** 2, 0);
        errors[(empties * 64 + depth) * 2 + kind] =
          near.length === 0 ? UNKNOWN_ERROR : Math.sqrt(squares / near.length);
      }
    }
  }
  return errors;
}
