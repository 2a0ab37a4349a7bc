import type {
  BaseInteraction,
  ChatInputCommandInteraction,
  MessageComponentInteraction,
} from 'discord.js';
import type { Game } from '../../src/core/game.js';
import type { Result } from '../../src/core/result.js';
import { hasBot, isForcedPrivate } from '../../src/discord/api/reach.js';
import {
  onTap,
  type ControlHandler,
  type Subcommand,
} from '../../src/discord/interactions/command.js';
import type { Context } from '../../src/discord/interactions/context.js';
import type { Control, Fields } from '../../src/discord/interactions/control.js';
import { answerOutdated } from '../../src/discord/interactions/outdated.js';
import { acknowledge } from '../../src/discord/interactions/replies.js';
import { maySee } from '../../src/match/access.js';
import { awaitsGroup } from '../../src/match/groups/service.js';
import { doubtOf, studiedAmong, type Doubt } from '../../src/match/in-front.js';
import { attend } from '../../src/match/lifecycle.js';
import {
  inPrivate,
  isPlaying,
  membersOf,
  seatOf,
  unseenSeat,
  type Match,
  type Place,
} from '../../src/match/match.js';
import { isPrivate } from '../../src/match/modes.js';
import type { Opening } from '../../src/match/service.js';
import { refuseNoGame } from './refusals.js';
import { publicParentOf, viewerOf } from './viewer.js';

export function placeOf(interaction: BaseInteraction): Place {
  const { guildId, channelId, guildLocale, locale } = interaction;
  if (channelId === null) throw new Error('An interaction came from no channel');
  const where = { guildId, channelId, ...publicParentOf(interaction) };
  return { ...where, locale: guildLocale ?? locale, hasBot: hasBot(interaction) };
}

/** Opens a match here. Where Discord keeps a member's replies private, so is their game. */
export function openHere<Setup>(
  interaction: BaseInteraction,
  { matches }: Context,
  game: Game<Setup>,
  wanted: Omit<Opening<Setup>, 'place'>,
): Promise<Result<Match<Setup>, Match<Setup>>> {
  const terms = isForcedPrivate(interaction) ? inPrivate(wanted.terms) : wanted.terms;
  const place = {
    ...placeOf(interaction),
    ...(isPrivate(terms) && { locale: interaction.locale }),
  };
  return matches.open(game, { ...wanted, place, terms });
}

/** What a typed command may be for. */
export interface Meant<Setup> {
  /** The first is the one meant: their games here, the latest used first, and then the channel's. */
  readonly running: readonly Match<Setup>[];
  readonly doubt: Doubt<Setup> | null;
  /** What a review, a replay or an export is of. */
  studied(takesAnalysis?: boolean): Promise<Match<Setup> | null>;
}

/** The one place that decides which game a typed command is for. */
export async function findMeant<Setup>(
  interaction: BaseInteraction,
  { matches, store, now }: Context,
  game: Game<Setup>,
): Promise<Meant<Setup>> {
  const memberId = interaction.user.id;
  const { channelId } = placeOf(interaction);
  const used = await matches.usedBy(game, memberId, channelId);
  const uses = used.filter(({ match }) => isPlaying(match, memberId));
  const theirs = uses.map(({ match }) => match).filter(({ ending }) => ending === null);

  const shared = theirs.every(isPrivate) ? await matches.inSlot(game, channelId) : null;
  // A member who cannot speak here has no part in a game that is open to anyone.
  const isShut = shared && isForcedPrivate(interaction) && !membersOf(shared).includes(memberId);
  const running = shared && !isShut ? [...theirs, shared] : theirs;

  const last = uses[0]?.match;
  const isGroupOn = last?.ending ? await awaitsGroup(store.groups, last) : false;
  const inFront = { memberId, uses, running, isGroupOn };
  return {
    running,
    doubt: doubtOf(inFront, now()),
    studied: async (takesAnalysis) =>
      studiedAmong(inFront, takesAnalysis) ??
      ((await store.matches.lastFinished(game.name, channelId)) as Match<Setup> | null),
  };
}

/** A win by forfeit needs a sign that the winner was there. */
export async function noteArrival(
  { user }: BaseInteraction,
  { matches, presenter }: Context,
  match: Match,
): Promise<void> {
  const seat = unseenSeat(match);
  if (seat === null || seat !== seatOf(match, user.id)) return;
  const attended = await matches.change(match, attend);
  if (attended.ok) presenter.follow(attended.value, 'still');
}

/** Makes a match the one that the member's typed commands in this channel go to. */
export async function bringToFront(
  interaction: BaseInteraction,
  context: Context,
  match: Match,
): Promise<void> {
  const { store, now, log } = context;
  const { id } = interaction.user;
  if (seatOf(match, id) === null) return;
  try {
    await store.matches.use(match, id, placeOf(interaction).channelId, now());
    await noteArrival(interaction, context, match);
  } catch (error) {
    // A move is saved beside this, and its own outcome is what the member must be told.
    log.warn({ error, match: match.id }, 'A board’s use was not noted');
  }
}

type OnMatch<Interaction, Setup, Rest extends unknown[] = []> = (
  interaction: Interaction,
  context: Context,
  match: Match<Setup>,
  ...rest: Rest
) => Promise<void>;

/** Handles a subcommand that needs a running match. */
export function onLive<Setup>(
  game: Game<Setup>,
  handle: OnMatch<ChatInputCommandInteraction, Setup>,
): Subcommand['run'] {
  return async (interaction, context) => {
    const [match] = (await findMeant(interaction, context, game)).running;
    if (match === undefined) return refuseNoGame(interaction, context, game.name);
    await bringToFront(interaction, context, match);
    return handle(interaction, context, match);
  };
}

/**
 * Handles a control that names a match of this game, or of any if that is null. A double tap counts
 * once, unless the control `repeats` as a keyboard does.
 */
export function onMatchTap<Setup, Name extends string>(
  game: Game<Setup> | null,
  control: Control<Name | 'match'>,
  handle: OnMatch<MessageComponentInteraction, Setup, [Fields<Name | 'match'>]>,
  { repeats = false } = {},
): ControlHandler {
  return onTap(control, async (interaction, context, fields) => {
    if (!repeats && context.isDoubleTap(interaction)) return acknowledge(interaction);
    const match = await context.matches.get(fields.match);
    if (match === null) return answerOutdated(interaction, context, 'history.gone');
    const isVisible =
      (game === null || match.game === game.name) && maySee(match, viewerOf(interaction));
    if (!isVisible) return answerOutdated(interaction, context);
    // Side by side, so that a move and this note of it share one flush.
    await Promise.all([
      match.ending === null && bringToFront(interaction, context, match),
      handle(interaction, context, match as Match<Setup>, fields),
    ]);
  });
}
