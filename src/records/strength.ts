import { STRONGEST, WEAKEST, type Strength } from '../core/levels.js';
import type { Points } from './rating.js';

/** Where a member stands on the ladder. It may be between two steps, or a little below the first. */
export interface Climb {
  readonly strength: number;
  /** The games at `auto` that have counted. */
  readonly games: number;
}

export const NEWCOMER: Climb = { strength: 2, games: 0 };

/** Long enough that six wins reach the middle of the ladder. */
const FIRST_STRIDE = 2.5;
const SLOWING = 0.85;
const LEAST_STRIDE = 0.5;
/** Losses count below the first step too, or each win there would bring a stronger opponent. */
const FLOOR = WEAKEST - 1.5;

/** Up for a win and as far down for a loss, which comes to rest where half the games are won. */
export function afterResult({ strength, games }: Climb, points: Points): Climb {
  const stride = Math.max(LEAST_STRIDE, FIRST_STRIDE * SLOWING ** games);
  const next = strength + stride * (2 * points - 1);
  return { strength: Math.min(STRONGEST, Math.max(FLOOR, next)), games: games + 1 };
}

/** The step at which `auto` plays a member, and which they are told that they stand on. */
export const stepOf = (strength: number): Strength => Math.max(WEAKEST, Math.round(strength));
