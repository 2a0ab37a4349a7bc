import { Glicko2 } from 'glicko2';
import { DAY } from '../core/time.js';

export interface Rating {
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
}

/** A win, a draw and a loss. */
export type Points = 1 | 0.5 | 0;

/** A result between two members. */
export interface Encounter {
  /** `points` are the first one's. */
  readonly memberIds: readonly [string, string];
  readonly points: Points;
  /** An early result is rated only if it runs no `FeedingRisk`. */
  readonly isEarly: boolean;
}

export const UNRATED: Rating = { rating: 1500, deviation: 350, volatility: 0.06 };

const TAU = 0.5;
const GLICKO_SCALE = 173.7178;
const IDLE_PERIOD = 7 * DAY;
const PROVISIONAL_ABOVE = 110;

/** The player's rating after one rating period. We make each game or race a period of its own. */
export function rate(
  player: Rating,
  games: readonly { readonly opponent: Rating; readonly points: Points }[],
): Rating {
  const system = new Glicko2({ tau: TAU });
  const enter = (it: Rating): ReturnType<Glicko2['makePlayer']> =>
    system.makePlayer(it.rating, it.deviation, it.volatility);
  const rated = enter(player);
  system.updateRatings(games.map(({ opponent, points }) => [rated, enter(opponent), points]));
  return { rating: rated.getRating(), deviation: rated.getRd(), volatility: rated.getVol() };
}

/** Each whole week without a game is an empty period, which makes a rating less sure. */
export function afterIdling(player: Rating, idleMs: number): Rating {
  const periods = Math.max(0, Math.floor(idleMs / IDLE_PERIOD));
  const grown = Math.hypot(player.deviation, player.volatility * GLICKO_SCALE * Math.sqrt(periods));
  return { ...player, deviation: Math.min(UNRATED.deviation, grown) };
}

export function isProvisional({ deviation }: Pick<Rating, 'deviation'>): boolean {
  return deviation > PROVISIONAL_ABOVE;
}
