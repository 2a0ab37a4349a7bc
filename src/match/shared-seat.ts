// On a seat that is open to anyone, no one member may spoil the game for the rest.

import { MINUTE } from '../core/time.js';
import type { Match, Move } from './match.js';

const MOST_RUNNING = 2;
const IDLE_AFTER = 2 * MINUTE;

const sharedMoves = ({ moves, seats }: Match): Move[] =>
  moves.filter(({ seat }) => seats[seat].kind === 'anyone');

/**
 * When a member who has just had their turns may go on. Null if they need not wait. Once they have
 * waited, the others are taken to have left, until one of them moves again.
 */
export function freeAt(match: Match, memberId: string): number | null {
  const moves = sharedMoves(match);
  const others = moves.findLastIndex(({ by }) => by !== memberId);
  const mustWait = others >= 0 && moves.length - 1 - others === MOST_RUNNING;
  return mustWait ? match.movedAt + IDLE_AFTER : null;
}

/** The latest move of each member who has made one. */
export function latestMoves(match: Match): Move[] {
  const byMember = new Map(sharedMoves(match).map((move) => [move.by, move]));
  return [...byMember.values()].filter(({ by }) => by !== null);
}
