// Where a game starts, as a word that fits in a custom id: a letter for the kind, then its details.

import type { Seat } from '../../src/core/game.js';
import type { Context } from '../../src/discord/interactions/context.js';
import { colourAt, originOf, othello, type OthelloSetup } from '../../src/games/othello/game.js';
import { packPosition, unpackPosition } from '../../src/games/othello/reviewed-game.js';
import { opposite } from '../../src/games/othello/rules.js';
import { formatSquare } from '../../src/games/othello/square.js';
import { afterMoves, atPosition, withHandicap } from '../../src/games/othello/starts.js';
import { packMoves, unpackMoves } from '../../src/games/othello/transcript/packed.js';

export const VARIANT = {
  randomOpening: 'r',
  moves: 'm',
  position: 'p',
  handicap: 'h',
  /** The host's opponent has the corners, as in a rematch that the giver asks for. */
  handicapGiven: 'g',
} as const;

export function variantOf(setup: OthelloSetup, host: Seat): string {
  const { opening, position, handicap, isChosen } = setup;
  if (handicap !== undefined) {
    const kind = handicap.colour === colourAt(host) ? VARIANT.handicap : VARIANT.handicapGiven;
    return `${kind}${handicap.corners}`;
  }
  if (position !== undefined) return VARIANT.position + packPosition(originOf(setup));
  if (!isChosen) return opening.length > 0 ? VARIANT.randomOpening : '';
  return VARIANT.moves + packMoves(othello.start(setup).plies.map(({ square }) => square));
}

/** Null unless the host chose the position. */
export function chosenSetup(variant: string, host: Seat): OthelloSetup | null {
  const details = variant.slice(1);
  switch (variant.charAt(0)) {
    case VARIANT.moves:
      return afterMoves(unpackMoves(details));
    case VARIANT.position:
      return atPosition(unpackPosition(details));
    case VARIANT.handicap:
      return withHandicap(colourAt(host), Number(details));
    case VARIANT.handicapGiven:
      return withHandicap(opposite(colourAt(host)), Number(details));
    default:
      return null;
  }
}

export async function setUp(
  { pool, random }: Context,
  variant: string,
  host: Seat,
): Promise<OthelloSetup> {
  if (variant !== VARIANT.randomOpening) return chosenSetup(variant, host) ?? { opening: [] };
  return evenSetup(pool, random(2 ** 32));
}

/** A random start at which neither side is ahead. One seed always gives the same. */
export async function evenSetup(pool: Context['pool'], seed: number): Promise<OthelloSetup> {
  const opening = await pool.run('othelloOpening', { seed }, { lane: 'live' });
  return { opening: opening.map(formatSquare) };
}
