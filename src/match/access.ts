import { membersOf, type Match } from './match.js';
import { isPrivate } from './modes.js';

export interface Viewer {
  readonly memberId: string;
  /** Where they are now. */
  readonly channelId: string | null;
  canView(channelId: string): boolean;
}

/** The channel whose members may look the match up. Null if it was played in private. */
export function listedIn(match: Match): string | null {
  const { parentId, channelId } = match.place;
  return isPrivate(match) ? null : (parentId ?? channelId);
}

/**
 * A private match is its player's alone, and any other belongs to its channel. Once finished, it
 * can be seen from anywhere by those who played in it or can view that channel.
 */
export function maySee(match: Match, viewer: Viewer): boolean {
  const channelId = listedIn(match);
  if (channelId === null) return match.hostId === viewer.memberId;
  if (match.place.channelId === viewer.channelId) return true;
  if (match.ending === null) return false;
  return membersOf(match).includes(viewer.memberId) || viewer.canView(channelId);
}
