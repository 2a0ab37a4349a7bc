import type { Game } from '../../core/game.js';
import type { Group } from '../../match/groups/group.js';
import type { Match } from '../../match/match.js';
import type { BoardRow } from '../../store/boards.js';
import type { Context } from '../interactions/context.js';
import { reachesChannel } from '../api/reach.js';
import { mayCarry } from '../presenter/placement.js';
import type { Repliable } from '../interactions/replies.js';

/** The board, if it lags behind its match with nothing under way to mend that. */
export async function boardLeftBehind(
  match: Match | Group,
  { store, presenter }: Context,
): Promise<BoardRow | null> {
  if (presenter.isShowing(match)) return null;
  const board = await store.boards.get(match.id);
  return board !== null && board.shownVersion < match.version ? board : null;
}

/** Where the bot cannot speak first, any interaction is the chance to show what could not be shown. */
export async function catchUp(
  games: readonly Game[],
  interaction: Repliable,
  context: Context,
): Promise<void> {
  const { channelId } = interaction;
  if (reachesChannel(interaction) || channelId === null || !interaction.replied) return;
  const { store, presenter } = context;
  for (const { name } of games) {
    const found = [
      await store.matches.lastFinished(name, channelId),
      await store.matches.inSlot(name, channelId),
    ];
    for (const match of found) {
      if (match && mayCarry(interaction, match) && (await boardLeftBehind(match, context)))
        presenter.follow(match, 'still', interaction);
    }
  }
}
