// The book grows where play is likeliest to go: short lines in which both sides have lost little.

import { unwrap } from '../../src/core/result.js';
import { boardOf, emptiesOf } from '../../src/games/othello/engine/board.js';
import { lookUp, orient, type Book } from '../../src/games/othello/engine/book.js';
import { DISC } from '../../src/games/othello/engine/core.js';
import type { Engine } from '../../src/games/othello/engine/engine.js';
import {
  candidatesOf,
  inDiscs,
  valueAll,
  type Candidate,
  type MoveValue,
} from '../../src/games/othello/engine/search.js';
import { play, START, type Position } from '../../src/games/othello/rules.js';
import { enter } from './write.js';

/** One more move on a line costs as much as the loss of this many discs. */
const COST_OF_A_PLY = 0.8;
/** Only the moves this near to the best are worth the last plies, which cost the most. */
const CLOSE = 5 * DISC;
const LAST_PLIES = 4;

interface Reached {
  readonly position: Position;
  readonly cost: number;
}

export function addPosition(
  engine: Engine,
  book: Map<string, string>,
  position: Position,
  depth: number,
): void {
  const { core } = engine;
  const board = boardOf(position);
  // Every search ends on the same side's move, or values would swing from ply to ply.
  const last = depth - ((emptiesOf(board) + depth) % 2);
  let moves: Candidate[] = candidatesOf(core, board);
  core.forget();
  engine.within({ depth }, () => {
    for (let plies = 2 + (last % 2); plies <= last; plies += 2) {
      const floor = plies <= last - LAST_PLIES ? -Infinity : (moves[0]?.value ?? 0) - CLOSE;
      const close = moves.filter(({ value }) => value >= floor);
      moves = [...valueAll(core, close, plies), ...moves.slice(close.length)];
      moves.sort((a, b) => b.value - a.value);
    }
  });
  enter(book, position, inDiscs(moves));
}

/** Gives each move that stays in the book the value of best play from there. */
export function backUp(book: Map<string, string>): void {
  const done = new Map<string, number>();
  function valueOf(position: Position): number | undefined {
    if (position.turn === null) return undefined;
    const { key } = orient(position);
    if (done.has(key) || !book.has(key)) return done.get(key);
    const moves = (lookUp(book, position) ?? []).map(({ square, value }): MoveValue => {
      const { after } = unwrap(play(position, square));
      const next = valueOf(after);
      if (next === undefined) return { square, value };
      return { square, value: after.turn === position.turn ? next : -next };
    });
    enter(book, position, moves);
    done.set(key, Math.max(...moves.map(({ value }) => value)));
    return done.get(key);
  }
  valueOf(START);
}

/** The positions just outside the book, cheapest first. */
export function frontierOf(book: Book): Position[] {
  const outside: Reached[] = [];
  // A position's lines all have one length, so a ply at a time finds the cheapest.
  for (let ply: Reached[] = [{ position: START, cost: 0 }]; ply.length > 0;) {
    const next = new Map<string, Reached>();
    for (const { position, cost } of ply) {
      const moves = lookUp(book, position);
      if (moves === null) outside.push({ position, cost });
      for (const { square, value } of moves ?? []) {
        const { after } = unwrap(play(position, square));
        if (after.turn === null) continue;
        const { key } = orient(after);
        const total = cost + COST_OF_A_PLY + (moves?.[0]?.value ?? value) - value;
        if (total < (next.get(key)?.cost ?? Infinity))
          next.set(key, { position: after, cost: total });
      }
    }
    ply = [...next.values()];
  }
  return outside.sort((a, b) => a.cost - b.cost).map(({ position }) => position);
}
