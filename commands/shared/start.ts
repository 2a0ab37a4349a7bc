import { ButtonStyle, channelMention } from 'discord.js';
import type { Game } from '../../src/core/game.js';
import { gameName } from '../../src/discord/entry.js';
import type { Option } from '../../src/discord/interactions/command.js';
import type { Context } from '../../src/discord/interactions/context.js';
import { button, LONGEST_ID } from '../../src/discord/interactions/control.js';
import {
  defer,
  deferIfSlow,
  replyPrivately,
  type Repliable,
} from '../../src/discord/interactions/replies.js';
import { lines, relativeTime } from '../../src/discord/messages/format.js';
import { row } from '../../src/discord/messages/message.js';
import { heedDeclines } from '../../src/match/declines.js';
import { isReplaceable, replaceableAt } from '../../src/match/lifecycle.js';
import {
  isBetweenMembers,
  slotAt,
  type Match,
  type Terms,
  type TimeLimit,
} from '../../src/match/match.js';
import { placeOf } from './find.js';
import { pingGuest, showBoard } from './show.js';
import { chooseVenue, openThread, pointToThread, takeOffer, threadObstacle } from './threads.js';

export const THREAD_OPTION: Option = {
  type: 'boolean',
  name: 'thread',
  description: 'option.thread',
};

export interface Start<Setup> {
  readonly game: Game<Setup>;
  /** Asked for only once there is room, since it may take a search. */
  readonly terms: () => Promise<Terms<Setup>> | Terms<Setup>;
  /** Null leaves it to the server's setting. */
  readonly thread: boolean | null;
  /** The custom id of a button that starts the same game in a thread. */
  readonly threadOffer: string;
  /** Runs once the match is open and the request has been answered. */
  readonly onStarted?: (match: Match) => Promise<void>;
}

export function idleLimitOf({ settings }: Context): TimeLimit {
  return { kind: 'idle', ms: settings.idleLimitMs };
}

/** The match that keeps a new one out of this channel, if any. */
export async function findHolder<Setup>(
  interaction: Repliable,
  { matches, now }: Context,
  game: Game<Setup>,
): Promise<Match<Setup> | null> {
  const live = await matches.live(game, slotAt(placeOf(interaction)));
  return live !== null && !isReplaceable(live, now()) ? live : null;
}

export async function refuseBusy(
  interaction: Repliable,
  context: Context,
  { game, threadOffer }: Pick<Start<unknown>, 'game' | 'threadOffer'>,
  holder: Match,
): Promise<void> {
  const { t, games, presenter } = context;
  const link = await presenter.link(holder);
  const freeAt = replaceableAt(holder);
  const canThread =
    threadOffer.length <= LONGEST_ID && threadObstacle(interaction, context) === null;
  return replyPrivately(interaction, {
    content: lines(
      t('refuse.busy', { game: gameName(t, games, game.name), link }),
      freeAt !== null && t('refuse.busy-replaceable', { time: relativeTime(freeAt) }),
      canThread && t('refuse.busy-thread'),
    ),
    components: canThread
      ? [row(button(t('button.thread'), threadOffer, ButtonStyle.Primary))]
      : [],
  });
}

async function startHere<Setup>(
  interaction: Repliable,
  context: Context,
  start: Start<Setup>,
): Promise<void> {
  const holder = await findHolder(interaction, context, start.game);
  if (holder !== null) return refuseBusy(interaction, context, start, holder);

  const terms = await deferIfSlow(interaction, 'public', Promise.resolve(start.terms()));
  const place = placeOf(interaction);
  if (place.viewerId !== undefined && isBetweenMembers(terms)) {
    return replyPrivately(interaction, context.t('refuse.opponent-unseen'));
  }
  const opened = await context.matches.open(start.game, { place, terms });
  if (!opened.ok) return refuseBusy(interaction, context, start, opened.problem);
  await showBoard(interaction, context, opened.value, { at: 'below', motion: 'still' });
  if (interaction.deferred) await pingGuest(interaction, context, opened.value);
  await start.onStarted?.(opened.value);
}

async function startInThread<Setup>(
  interaction: Repliable,
  context: Context,
  start: Start<Setup>,
): Promise<void> {
  const { t, matches, presenter, opponent } = context;
  if (!(await takeOffer(interaction))) return;
  await defer(interaction, 'private');
  const terms = await start.terms();
  const threadId = await openThread(interaction, context, start.game.name, terms);
  if (threadId === null) return replyPrivately(interaction, t('thread.failed'));

  const here = placeOf(interaction);
  const place = { ...here, channelId: threadId, parentId: here.channelId };
  const opened = await matches.open(start.game, { place, terms });
  if (!opened.ok) return refuseBusy(interaction, context, start, opened.problem);
  presenter.follow(opened.value, 'still', interaction);
  opponent.wake(opened.value);
  await replyPrivately(interaction, t('thread.opened', { thread: channelMention(threadId) }));
  await pointToThread(interaction, context, opened.value);
  await start.onStarted?.(opened.value);
}

/** Opens a match here or in a new thread, and answers with its board or with the reason why not. */
export function startMatch<Setup>(
  interaction: Repliable,
  context: Context,
  start: Start<Setup>,
): Promise<void> {
  const venue = chooseVenue(interaction, context, start.thread);
  if (!venue.ok) return replyPrivately(interaction, venue.problem);
  const terms = async (): Promise<Terms<Setup>> =>
    heedDeclines(context.store.matches, await start.terms(), context.now());
  const open = venue.value === 'thread' ? startInThread : startHere;
  return open(interaction, context, { ...start, terms });
}
