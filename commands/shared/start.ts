import {
  ButtonStyle,
  channelMention,
  type APIButtonComponentWithCustomId,
  type ChatInputCommandInteraction,
} from 'discord.js';
import type { Game } from '../../src/core/game.js';
import { fail, ok, type Result } from '../../src/core/result.js';
import { isForcedPrivate } from '../../src/discord/api/reach.js';
import { gameName } from '../../src/discord/entry.js';
import type { Option } from '../../src/discord/interactions/command.js';
import type { Context } from '../../src/discord/interactions/context.js';
import { button, buttonRows, LONGEST_ID } from '../../src/discord/interactions/control.js';
import {
  defer,
  deferIfSlow,
  replyPrivately,
  type Repliable,
} from '../../src/discord/interactions/replies.js';
import { lines, relativeTime } from '../../src/discord/messages/format.js';
import { row } from '../../src/discord/messages/message.js';
import type { PlainKey, Translate } from '../../src/i18n/translate.js';
import { heedDeclines } from '../../src/match/declines.js';
import { isReplaceable, replaceableAt } from '../../src/match/lifecycle.js';
import {
  inPrivate,
  isBetweenMembers,
  type Match,
  type Terms,
  type TimeLimit,
} from '../../src/match/match.js';
import { isPrivate } from '../../src/match/modes.js';
import { RESIGN, resumeButton } from './board/controls.js';
import { describeMatch } from './describe.js';
import { openHere, placeOf } from './find.js';
import { pingGuest, showBoard } from './show.js';
import {
  chooseVenue,
  describeThreadRefusal,
  openThread,
  pointToThread,
  takeOffer,
  threadObstacle,
  type Venue,
} from './threads.js';

export const THREAD_OPTION: Option = {
  type: 'boolean',
  name: 'thread',
  description: 'option.thread',
};

export const PRIVATE_OPTION: Option = {
  type: 'boolean',
  name: 'private',
  description: 'option.private',
};

/** What `thread` and `private` ask for. Null leaves it to the server's setting. */
export function readVenue({
  options,
}: ChatInputCommandInteraction): Result<Venue | null, PlainKey> {
  const thread = options.getBoolean('thread');
  if (options.getBoolean('private')) return thread ? fail('refuse.private-thread') : ok('private');
  return ok(thread === null ? null : thread ? 'thread' : 'channel');
}

/** From a control's field, where anything else leaves it to the server's setting. */
export function venueNamed(name: string): Venue | null {
  return name === 'channel' || name === 'thread' || name === 'private' ? name : null;
}

/** Where a rematch is played. */
export const venueOf = (match: Match): Venue => (isPrivate(match) ? 'private' : 'channel');

export interface Start<Setup> {
  readonly game: Game<Setup>;
  /** Asked for only once there is room, since it may take a search. */
  readonly terms: () => Promise<Terms<Setup>> | Terms<Setup>;
  readonly venue: Venue | null;
  /** The custom id of a button that starts the same game there, if it can be played there. */
  readonly offer: (venue: Venue) => string | null;
}

export function idleLimitOf({ settings }: Context): TimeLimit {
  return { kind: 'idle', ms: settings.idleLimitMs };
}

function refusePrivateBusy(
  interaction: Repliable,
  { t, games }: Context,
  holder: Match,
): Promise<void> {
  const game = describeMatch(t, games, holder, interaction.user.id);
  const resign = button(t('button.resign'), RESIGN.id({ match: holder.id }));
  return replyPrivately(interaction, {
    content: t('refuse.busy-private', { game }),
    components: [row(resumeButton(t, holder), resign)],
  });
}

function venueButtons(
  t: Translate,
  { offer }: Pick<Start<unknown>, 'offer'>,
  venues: readonly Venue[],
): APIButtonComponentWithCustomId[] {
  return venues.flatMap((venue) => {
    const id = offer(venue);
    return id && id.length <= LONGEST_ID
      ? button(t(`button.${venue}`), id, ButtonStyle.Primary)
      : [];
  });
}

async function refuseBusy(
  interaction: Repliable,
  context: Context,
  start: Pick<Start<unknown>, 'game' | 'offer'>,
  holder: Match,
): Promise<void> {
  if (isPrivate(holder)) return refusePrivateBusy(interaction, context, holder);
  const { t, games, presenter } = context;
  const link = await presenter.link(holder);
  const freeAt = replaceableAt(holder);
  const mayThread = threadObstacle(interaction, context) === null;
  const offers = venueButtons(t, start, mayThread ? ['thread', 'private'] : ['private']);
  return replyPrivately(interaction, {
    content: lines(
      t('refuse.busy', { game: gameName(t, games, start.game.name), link }),
      freeAt !== null && t('refuse.busy-replaceable', { time: relativeTime(freeAt) }),
      offers.length > 0 && t('refuse.busy-offer'),
    ),
    components: buttonRows(offers),
  });
}

/** Refuses, and gives true, if the channel has no room for a game that all could see. */
export async function refuseIfTaken(
  interaction: Repliable,
  context: Context,
  start: Pick<Start<unknown>, 'game' | 'offer'>,
): Promise<boolean> {
  if (isForcedPrivate(interaction)) return false;
  const holder = await context.matches.inSlot(start.game, interaction.channelId);
  if (holder === null || isReplaceable(holder, context.now())) return false;
  await refuseBusy(interaction, context, start, holder);
  return true;
}

async function startHere<Setup>(
  interaction: Repliable,
  context: Context,
  start: Start<Setup>,
): Promise<void> {
  const isOwn = start.venue === 'private';
  if (!isOwn && (await refuseIfTaken(interaction, context, start))) return;

  const asked = Promise.resolve(start.terms());
  const wanted = await deferIfSlow(interaction, isOwn ? 'private' : 'public', asked);
  if ((isOwn || isForcedPrivate(interaction)) && isBetweenMembers(wanted)) {
    const cause = isOwn ? 'refuse.private-with-member' : 'refuse.opponent-unseen';
    return replyPrivately(interaction, context.t(cause));
  }
  const terms = isOwn ? inPrivate(wanted) : wanted;
  const opened = await openHere(interaction, context, start.game, { terms });
  if (!opened.ok) return refuseBusy(interaction, context, start, opened.problem);
  await showBoard(interaction, context, opened.value, { at: 'below', motion: 'still' });
  if (interaction.deferred) await pingGuest(interaction, context, opened.value);
}

async function startInThread<Setup>(
  interaction: Repliable,
  context: Context,
  start: Start<Setup>,
): Promise<void> {
  const { t, matches, presenter, opponent } = context;
  // A thread by the server's default was no offer, and the door must keep its buttons.
  if (start.venue !== null && !(await takeOffer(interaction, context))) return;
  await defer(interaction, 'private');
  const terms = await start.terms();
  const thread = await openThread(interaction, context, start.game.name, terms);
  if (!thread.ok) {
    const components = buttonRows(venueButtons(t, start, ['channel', 'private']));
    const content = describeThreadRefusal(t, thread.problem);
    return replyPrivately(interaction, { content, components });
  }

  const threadId = thread.value;
  const here = placeOf(interaction);
  const place = { ...here, channelId: threadId, parentId: here.channelId };
  const opened = await matches.open(start.game, { place, terms });
  if (!opened.ok) return refuseBusy(interaction, context, start, opened.problem);
  presenter.follow(opened.value, 'still', interaction);
  opponent.wake(opened.value);
  await replyPrivately(interaction, t('thread.opened', { thread: channelMention(threadId) }));
  await pointToThread(interaction, context, opened.value);
}

/** Opens a match here or in a new thread, and answers with its board or with the reason why not. */
export function startMatch<Setup>(
  interaction: Repliable,
  context: Context,
  start: Start<Setup>,
): Promise<void> {
  const venue = chooseVenue(interaction, context, start.venue);
  if (!venue.ok) return replyPrivately(interaction, venue.problem);
  const terms = async (): Promise<Terms<Setup>> =>
    heedDeclines(context.store.matches, await start.terms(), context.now());
  const open = venue.value === 'thread' ? startInThread : startHere;
  return open(interaction, context, { ...start, terms });
}
