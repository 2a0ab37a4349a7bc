import {
  ChannelType,
  Routes,
  ThreadAutoArchiveDuration,
  type APIThreadChannel,
  type RESTPostAPIChannelThreadsJSONBody,
} from 'discord.js';
import { fail, ok, type Result } from '../../src/core/result.js';
import {
  describeAbsence,
  missingPermissions,
  type Permission,
} from '../../src/discord/api/permissions.js';
import { hasBot, isInThread } from '../../src/discord/api/reach.js';
import { gameName } from '../../src/discord/entry.js';
import type { Context } from '../../src/discord/interactions/context.js';
import type { Repliable } from '../../src/discord/interactions/replies.js';
import { joinList, lines } from '../../src/discord/messages/format.js';
import { placeOf } from './find.js';

const NEEDED: readonly Permission[] = [
  'ViewChannel',
  'CreatePublicThreads',
  'SendMessagesInThreads',
];

/** Why no thread can be opened here, or null if one can. */
export function threadObstacle(interaction: Repliable, { t }: Context): string | null {
  const type = interaction.channel?.type;
  if (interaction.guildId !== null && !hasBot(interaction)) {
    const absence = describeAbsence(t, interaction);
    return absence === null ? t('thread.no-bot') : lines(t('absent.no-thread'), absence);
  }
  if (type !== ChannelType.GuildText && type !== ChannelType.GuildAnnouncement) {
    return t('thread.wrong-channel');
  }
  const missing = missingPermissions(interaction, NEEDED).map((name) => t(`permission.${name}`));
  if (missing.length === 0) return null;
  return t('thread.no-permission', { permissions: joinList(t, missing) });
}

/** Where a new game goes, or why it cannot. `thread` is null if left to the server's setting. */
export function chooseVenue(
  interaction: Repliable,
  context: Context,
  thread: boolean | null,
): Result<'here' | 'thread', string> {
  if (!(thread ?? context.settings.threads)) return ok('here');
  const obstacle = threadObstacle(interaction, context);
  if (obstacle === null) return ok('thread');
  // A server's default gives way quietly. So does asking for a thread from inside one.
  return thread && !isInThread(interaction) ? fail(obstacle) : ok('here');
}

/** The new thread's id, or null if Discord refused. */
export async function openThread(
  interaction: Repliable,
  { channels, games, tPublic, log }: Context,
  game: string,
): Promise<string | null> {
  const isNews = interaction.channel?.type === ChannelType.GuildAnnouncement;
  const body: RESTPostAPIChannelThreadsJSONBody = {
    name: tPublic('thread.name', {
      game: gameName(tPublic, games, game),
      name: interaction.user.displayName,
    }),
    type: isNews ? ChannelType.AnnouncementThread : ChannelType.PublicThread,
    auto_archive_duration: ThreadAutoArchiveDuration.OneWeek,
  };
  try {
    const thread = await channels.post(Routes.threads(placeOf(interaction).channelId), { body });
    return (thread as APIThreadChannel).id;
  } catch (error) {
    log.warn({ error }, 'A thread could not be opened');
    return null;
  }
}
