// When a board may, or must, become a new message.

import { SnowflakeUtil, type BaseInteraction } from 'discord.js';
import { MINUTE } from '../../core/time.js';
import { isPrivate, type Match } from '../../match/match.js';
import { isForcedPrivate, isInThread } from '../api/reach.js';

/** Half of the shortest time after which Discord archives a quiet thread. */
const FRESH_IN_THREAD = 30 * MINUTE;

/** Whether a new message in answer to this would be seen by those who see the board, and no others. */
export function mayCarry(interaction: BaseInteraction, match: Match): boolean {
  if (isPrivate(match)) return true;
  const { channelId, viewerId } = match.place;
  const viewer = isForcedPrivate(interaction) ? interaction.user.id : undefined;
  return interaction.channelId === channelId && viewer === viewerId;
}

/** Taps and edits are no activity in a thread, so only a new message keeps it from archiving. */
export function threadNeedsPost(
  interaction: BaseInteraction,
  match: Match,
  boardId: string,
  now: number,
): boolean {
  if (isPrivate(match) || !isInThread(interaction)) return false;
  const isArchived = interaction.channel?.isThread() && interaction.channel.archived;
  return isArchived === true || now - SnowflakeUtil.timestampFrom(boardId) >= FRESH_IN_THREAD;
}
