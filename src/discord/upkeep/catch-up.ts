import type { Game } from '../../core/game.js';
import type { Match } from '../../match/match.js';
import type { Context } from '../interactions/context.js';
import { hasBot } from '../api/permissions.js';
import type { Repliable } from '../interactions/replies.js';

/** Whether the board lags behind its match, with nothing under way to mend that. */
export function isLeftBehind(match: Match, { presenter }: Context): boolean {
  return match.shown.version < match.version && !presenter.isShowing(match);
}

/** Where the bot cannot speak first, any interaction is the chance to show what could not be shown. */
export async function catchUp(
  games: readonly Game[],
  interaction: Repliable,
  context: Context,
): Promise<void> {
  const { channelId } = interaction;
  if (hasBot(interaction) || channelId === null || !interaction.replied) return;
  const { matches, presenter } = context;
  for (const game of games) {
    const found = [
      await matches.lastFinished(game, channelId),
      await matches.live(game, channelId),
    ];
    for (const match of found) {
      if (match && isLeftBehind(match, context)) presenter.follow(match, 'still', interaction);
    }
  }
}
