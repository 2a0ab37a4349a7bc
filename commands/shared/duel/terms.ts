import type { ChatInputCommandInteraction } from 'discord.js';
import type { Game } from '../../../src/core/game.js';
import { DEFAULT_LEVEL, isLevel, type Level } from '../../../src/core/levels.js';
import { pick } from '../../../src/core/random.js';
import type { Context } from '../../../src/discord/interactions/context.js';
import { clockLimitOf, type ClockChoices } from '../../../src/match/clocks.js';
import type { Player, Terms } from '../../../src/match/match.js';
import { playerNamed, type OpponentName } from '../opponents.js';
import { idleLimitOf } from '../start.js';

/** What a game adds to the duel that all share. */
export interface Duel<Setup> {
  readonly game: Game<Setup>;
  /** The game's own options for `start`, as a word short enough to ride in a custom id. */
  readVariant(options: ChatInputCommandInteraction['options']): string;
  /** The word that gives a game like this one, for a rematch. */
  variantOf(setup: Setup): string;
  setUp(context: Context, variant: string): Promise<Setup> | Setup;
}

/** A duel as its host asks for it. */
export interface DuelChoices extends ClockChoices {
  readonly opponent: OpponentName;
  /** Empty for the server's default. */
  readonly level: string;
  /** The host's: `black`, which moves first, `white` or `random`. */
  readonly colour: string;
  readonly variant: string;
}

export const PLAIN_DUEL: DuelChoices = {
  opponent: 'computer',
  level: '',
  colour: 'black',
  variant: '',
  clock: 0,
  time: 0,
};

export function defaultLevelOf({ settings }: Pick<Context, 'settings'>): Level {
  return isLevel(settings.level) ? settings.level : DEFAULT_LEVEL;
}

export async function duelTerms<Setup>(
  duel: Duel<Setup>,
  hostId: string,
  context: Context,
  choices: DuelChoices,
): Promise<Terms<Setup>> {
  const { opponent, level } = choices;
  const host: Player = { kind: 'member', id: hostId };
  const other: Player =
    opponent === 'computer'
      ? { kind: 'computer', level: isLevel(level) ? level : defaultLevelOf(context) }
      : playerNamed(opponent);
  const colour =
    choices.colour === 'random' ? pick(['black', 'white'], context.random) : choices.colour;
  return {
    setup: await duel.setUp(context, choices.variant),
    seats: colour === 'white' ? [other, host] : [host, other],
    hostId,
    timeLimit: clockLimitOf(choices) ?? idleLimitOf(context),
    day: null,
  };
}
