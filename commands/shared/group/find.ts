import type { BaseInteraction } from 'discord.js';
import type { Game } from '../../../src/core/game.js';
import type { Context } from '../../../src/discord/interactions/context.js';
import { entrantOf, matchIdOf, type Group } from '../../../src/match/groups/group.js';
import { endedUnderThem, TYPING_TIME } from '../../../src/match/routing.js';

/** A group that ended the member's match in this channel while they may have been typing. */
export async function findJustEnded(
  { user, channelId }: BaseInteraction,
  { store, matches, now }: Context,
  game: Game,
): Promise<Group | null> {
  for (const group of await store.groups.endedWith(user.id, now() - TYPING_TIME)) {
    const entrant = entrantOf(group, user.id);
    const fixture = group.fixtures.findLastIndex(
      (it) => it.channelId === channelId && it.players.includes(entrant),
    );
    const match = fixture < 0 ? null : await matches.get(game, matchIdOf(group, fixture));
    if (match !== null && endedUnderThem(match, user.id, now())) return group;
  }
  return null;
}
