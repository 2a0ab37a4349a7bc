// When a board may, or must, become a new message.

import { SnowflakeUtil, type BaseInteraction } from 'discord.js';
import { MINUTE } from '../../core/time.js';
import { isGroup, type Group } from '../../match/groups/group.js';
import { isMoveOwed, type Match, type Place } from '../../match/match.js';
import { isPrivate, pollOf } from '../../match/modes.js';
import { isForcedPrivate, isInThread } from '../api/reach.js';

/** Half of the shortest time after which Discord archives a quiet thread. */
const FRESH_IN_THREAD = 30 * MINUTE;

/** After a vote this long, the chat has moved on and nobody is watching the board. */
const LONG_VOTE = 5 * MINUTE;

/** What a board shows. */
export type Subject = Match | Group;

/** Where a board is, and whether one member alone sees it. */
export type Site = Place & { readonly isPrivate: boolean };

export function siteOf(subject: Subject): Site {
  return { ...subject.place, isPrivate: !isGroup(subject) && isPrivate(subject) };
}

/** Whether a new message in answer to this would be seen by those who see the board, and no others. */
export function mayCarry(interaction: BaseInteraction, subject: Subject): boolean {
  const site = siteOf(subject);
  return (
    site.isPrivate || (interaction.channelId === site.channelId && !isForcedPrivate(interaction))
  );
}

/** Taps and edits are no activity in a thread, so only a new message keeps it from archiving. */
export function threadNeedsPost(
  interaction: BaseInteraction,
  subject: Subject,
  boardId: string,
  now: number,
): boolean {
  if (siteOf(subject).isPrivate || !isInThread(interaction)) return false;
  const isArchived = interaction.channel?.isThread() && interaction.channel.archived;
  return isArchived === true || now - SnowflakeUtil.timestampFrom(boardId) >= FRESH_IN_THREAD;
}

/** Whether a move has left a vote game's board with news that an edit would hide. */
export function callsVoters(match: Match): boolean {
  return pollOf(match) !== null && match.timeLimit.ms >= LONG_VOTE && !isMoveOwed(match);
}
