import { pick } from '../../src/core/random.js';
import { MINUTE } from '../../src/core/time.js';
import type { Context } from '../../src/discord/interactions/context.js';
import type { OthelloSetup } from '../../src/games/othello/game.js';
import { DEFAULT_LEVEL, isLevel, type Level } from '../../src/core/levels.js';
import { formatSquare } from '../../src/games/othello/square.js';
import type { Player, Terms } from '../../src/match/match.js';
import { playerNamed, type OpponentName } from '../shared/opponents.js';
import { idleLimitOf } from '../shared/start.js';

/** A game as its host asks for it. */
export interface Wish {
  readonly opponent: OpponentName;
  readonly level: string | null;
  /** The host's: `black`, `white` or `random`. */
  readonly colour: string;
  readonly opening: boolean;
  /** Minutes a move, or 0 for no clock. */
  readonly clock: number;
}

export const PLAIN_GAME: Wish = {
  opponent: 'computer',
  level: null,
  colour: 'black',
  opening: false,
  clock: 0,
};

export function defaultLevelOf({ settings }: Pick<Context, 'settings'>): Level {
  return isLevel(settings.level) ? settings.level : DEFAULT_LEVEL;
}

export async function termsFor(
  hostId: string,
  context: Context,
  wish: Wish,
): Promise<Terms<OthelloSetup>> {
  const { pool, random } = context;
  const host: Player = { kind: 'member', id: hostId };
  const other: Player =
    wish.opponent === 'computer'
      ? { kind: 'computer', level: isLevel(wish.level) ? wish.level : defaultLevelOf(context) }
      : playerNamed(wish.opponent);
  const colour = wish.colour === 'random' ? pick(['black', 'white'], random) : wish.colour;
  const opening = wish.opening
    ? await pool.run('othelloOpening', { seed: random(2 ** 32) }, { lane: 'live' })
    : [];
  return {
    setup: { opening: opening.map(formatSquare) },
    seats: colour === 'white' ? [other, host] : [host, other],
    hostId,
    timeLimit: wish.clock > 0 ? { kind: 'clock', ms: wish.clock * MINUTE } : idleLimitOf(context),
    day: null,
  };
}
