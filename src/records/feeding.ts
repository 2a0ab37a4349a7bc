// An early win is cheap to arrange, so it could feed one rating from new or willing accounts.

import { DAY } from '../core/time.js';
import type { Ending } from '../match/match.js';
import { isProvisional, type Rating } from './rating.js';

/** Why an early result is rated for neither player. */
export type FeedingRisk = NonNullable<Ending['unrated']>;

export const EARLY_RESULT_KEPT_FOR = 7 * DAY;

export interface EarlyResult {
  readonly at: number;
  /** The ratings, as they stand at that time, of the loser or of both sides of a draw. */
  readonly losers: readonly Rating[];
  /** When the same two last had an early result, whoever won it and whether or not it was rated. */
  readonly previousAt: number | null;
}

/** Null if the result is rated, for both players. */
export function feedingRiskOf({ at, losers, previousAt }: EarlyResult): FeedingRisk | null {
  if (losers.some(isProvisional)) return 'provisional';
  return previousAt !== null && at - previousAt < EARLY_RESULT_KEPT_FOR ? 'repeated' : null;
}
