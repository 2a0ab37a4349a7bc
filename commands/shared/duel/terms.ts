import type { ChatInputCommandInteraction } from 'discord.js';
import type { Game, Seat } from '../../../src/core/game.js';
import { DEFAULT_LEVEL, isLevel, isStrength, type Level } from '../../../src/core/levels.js';
import { pick } from '../../../src/core/random.js';
import type { Result } from '../../../src/core/result.js';
import type { Context } from '../../../src/discord/interactions/context.js';
import type { Repliable } from '../../../src/discord/interactions/replies.js';
import type { Translate } from '../../../src/i18n/translate.js';
import { clockLimitOf, type ClockChoices } from '../../../src/match/clocks.js';
import type { Player, Terms } from '../../../src/match/match.js';
import { NEWCOMER, stepOf } from '../../../src/records/strength.js';
import { playerNamed, type OpponentName } from '../opponents.js';
import { idleLimitOf } from '../start.js';

/** What a game adds to the duel that all share. */
export interface Duel<Setup> {
  readonly game: Game<Setup>;
  /** The game's own options for `start`, as a word to ride in a custom id, or else a refusal. */
  readVariant(
    options: ChatInputCommandInteraction['options'],
    t: Translate,
  ): Promise<Result<string, string>> | Result<string, string>;
  /** The word that gives a game like this one, for a rematch asked for from that seat. */
  variantOf(setup: Setup, host: Seat): string;
  setUp(context: Context, variant: string, host: Seat): Promise<Setup> | Setup;
  /** Whether the host chose the position, which keeps the game out of all records. */
  isCustom?(setup: Setup): boolean;
  /** Refuses, and gives false, if the computer's moves from there would help in another game. */
  mayFaceComputer?(interaction: Repliable, context: Context, variant: string): Promise<boolean>;
}

/** A duel as its host asks for it. */
export interface DuelChoices extends ClockChoices {
  readonly opponent: OpponentName;
  /** A level's name or a strength. Empty for the server's default. */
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

/** `asked` is a level's name or a strength, or empty for the server's default. */
export async function computerAt(
  asked: string,
  game: Game,
  hostId: string,
  context: Context,
): Promise<Player> {
  if (isStrength(Number(asked))) return { kind: 'computer', strength: Number(asked) };
  const level = isLevel(asked) ? asked : defaultLevelOf(context);
  if (level !== 'auto') return { kind: 'computer', level };
  const { strength } = (await context.store.records.strengthOf(game.name, hostId)) ?? NEWCOMER;
  return { kind: 'computer', level, strength: stepOf(strength) };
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
      ? await computerAt(level, duel.game, hostId, context)
      : playerNamed(opponent);
  const colour =
    choices.colour === 'random' ? pick(['black', 'white'], context.random) : choices.colour;
  const setup = await duel.setUp(context, choices.variant, colour === 'white' ? 1 : 0);
  return {
    mode: { kind: duel.isCustom?.(setup) ? 'custom' : 'channel' },
    setup,
    seats: colour === 'white' ? [other, host] : [host, other],
    hostId,
    timeLimit: clockLimitOf(choices) ?? idleLimitOf(context),
  };
}
