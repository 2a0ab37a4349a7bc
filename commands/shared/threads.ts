import { channelMention, ChannelType, MessageFlags } from 'discord.js';
import { fail, ok, type Result } from '../../src/core/result.js';
import {
  describeAbsence,
  missingPermissions,
  type Permission,
} from '../../src/discord/api/permissions.js';
import { hasBot, isInThread } from '../../src/discord/api/reach.js';
import { gameName } from '../../src/discord/entry.js';
import { defineCache } from '../../src/discord/interactions/caches.js';
import type { Context } from '../../src/discord/interactions/context.js';
import { disabled } from '../../src/discord/interactions/control.js';
import {
  acknowledge,
  firstResponse,
  type Repliable,
} from '../../src/discord/interactions/replies.js';
import {
  joinList,
  lines,
  plainName,
  playerName,
  relativeTime,
} from '../../src/discord/messages/format.js';
import type { Row } from '../../src/discord/messages/message.js';
import { startThread } from '../../src/discord/upkeep/threads.js';
import type { Translate } from '../../src/i18n/translate.js';
import type { ThreadRefusal } from '../../src/match/groups/group.js';
import { isChallenge, type Match, type Terms } from '../../src/match/match.js';
import { placeOf } from './find.js';
import { postNotice } from './notices.js';

export const THREAD_PERMISSIONS: readonly Permission[] = [
  'ViewChannel',
  'CreatePublicThreads',
  'SendMessagesInThreads',
];

export function hasThreads({ channel }: Repliable): boolean {
  return channel?.type === ChannelType.GuildText || channel?.type === ChannelType.GuildAnnouncement;
}

/** Why no thread can be opened here, or null if one can. */
export function threadObstacle(interaction: Repliable, { t }: Context): string | null {
  if (interaction.guildId !== null && !hasBot(interaction)) {
    const absence = describeAbsence(t, interaction);
    return absence === null ? t('thread.no-bot') : lines(t('absent.no-thread'), absence);
  }
  if (!hasThreads(interaction)) return t('thread.wrong-channel');
  const missing = missingPermissions(interaction, THREAD_PERMISSIONS).map((name) =>
    t(`permission.${name}`),
  );
  if (missing.length === 0) return null;
  return t('thread.no-permission', { permissions: joinList(t, missing) });
}

export type Venue = 'channel' | 'thread' | 'private';

/** Where a new game goes, or why it cannot. `asked` is null if left to the server's setting. */
export function chooseVenue(
  interaction: Repliable,
  context: Context,
  asked: Venue | null,
): Result<Venue, string> {
  const venue = asked ?? (context.settings.threads ? 'thread' : 'channel');
  const obstacle = venue === 'thread' ? threadObstacle(interaction, context) : null;
  if (obstacle === null) return ok(venue);
  // A server's default gives way quietly. So does asking for a thread from inside one.
  return asked && !isInThread(interaction) ? fail(obstacle) : ok('channel');
}

/** Offers that have been taken, for taps that were made before the button looked used. */
const TAKEN_OFFERS = defineCache<true>(1000);

/** Uses up the private offer of a thread that led here, if one did. False if it was used already. */
export async function takeOffer(interaction: Repliable, { cacheOf }: Context): Promise<boolean> {
  if (interaction.isChatInputCommand()) return true;
  if (interaction.isModalSubmit() && !interaction.isFromMessage()) return true;
  const { id, flags, components } = interaction.message;
  if (!flags.has(MessageFlags.Ephemeral)) return true;
  const taken = cacheOf(TAKEN_OFFERS);
  if (taken.has(id) && interaction.isMessageComponent())
    return acknowledge(interaction).then(() => false);
  taken.set(id, true);
  const rows = disabled(components.map((it) => it.toJSON() as Row));
  if (interaction.replied) await interaction.editReply({ components: rows });
  else if (!interaction.deferred)
    await firstResponse(interaction, interaction.update({ components: rows }));
  return true;
}

/** A prime, so that every digit of an id bears on the tag. */
const TAGS = 9973n;

/** Who plays what, and a tag that tells apart two games of the same players. */
function threadName(
  interaction: Repliable,
  { games, names, tPublic: t }: Context,
  game: string,
  { seats, hostId }: Terms,
): string {
  const nameOf = (id: string): string => plainName(names.nameOf(interaction.guildId, id));
  const other = seats.find((it) => it.kind !== 'member' || it.id !== hostId);
  const rival = other?.kind === 'member' ? nameOf(other.id) : '';
  const values = { game: gameName(t, games, game), name: nameOf(interaction.user.id), rival };
  const title = t(rival === '' ? 'thread.name' : 'thread.name-duel', values);
  return `${title} (${BigInt(interaction.id) % TAGS})`;
}

export function openThread(
  interaction: Repliable,
  context: Context,
  game: string,
  terms: Terms,
): Promise<Result<string, ThreadRefusal>> {
  const { channels: rest, games, tPublic, now, log } = context;
  const parent = { id: placeOf(interaction).channelId, type: interaction.channel?.type };
  const name = threadName(interaction, context, game, terms);
  return startThread({ rest, now, log }, parent, { name, plain: gameName(tPublic, games, game) });
}

export function describeThreadRefusal(t: Translate, refusal: ThreadRefusal): string {
  switch (refusal.cause) {
    case 'permission':
      return t('thread.refused.permission', { permission: t('permission.CreatePublicThreads') });
    case 'slowed':
      return t('thread.refused.slowed', { time: relativeTime(refusal.until) });
    case 'name':
    case 'capped':
      return t(`thread.refused.${refusal.cause}`);
    default:
      return t('thread.failed');
  }
}

/** Nobody is in a new thread, so its challenge is announced in the channel until it is answered. */
export async function pointToThread(
  interaction: Repliable,
  context: Context,
  match: Match,
): Promise<void> {
  if (!isChallenge(match)) return;
  const { tPublic: t, games, nameFor } = context;
  const guest = match.seats.find((it) => it.kind === 'member' && it.id !== match.hostId);
  const challenge = t(guest ? 'challenge.member' : 'challenge.open', {
    host: nameFor(interaction.user.id),
    guest: guest ? playerName(t, guest) : '',
    game: gameName(t, games, match.game),
  });
  const where = t('thread.answer', { thread: channelMention(match.place.channelId) });
  await postNotice(interaction, context, match, { content: lines(challenge, where) });
}
