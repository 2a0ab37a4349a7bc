import { forGame } from '../../src/core/game.js';
import type { GameEntry } from '../../src/discord/entry.js';
import { onTap, type Subcommand } from '../../src/discord/interactions/command.js';
import type { Context } from '../../src/discord/interactions/context.js';
import { defineControl } from '../../src/discord/interactions/control.js';
import { replyPrivately, replyPublicly, rewrite } from '../../src/discord/interactions/replies.js';
import { lines } from '../../src/discord/messages/format.js';
import { EMBED_COLOURS, type Outgoing } from '../../src/discord/messages/message.js';
import { say } from '../../src/i18n/translate.js';
import { chosenGame, gameOption } from '../shared/game-option.js';
import { numberedPage } from './paging.js';

const TURN = defineControl('leaderboard', 'game', 'page');

const PAGE_SIZE = 10;
const MEDALS = ['🥇', '🥈', '🥉'];

async function pageMessage(
  context: Context,
  guildId: string,
  game: string,
  page: number,
): Promise<Outgoing> {
  const { tPublic: t, games, store } = context;
  const { title, records } = forGame(games, game);
  const slice = { offset: page * PAGE_SIZE, limit: PAGE_SIZE };
  const { rows, total, note } = await records.leaders(t, store.records, [game, guildId, slice]);
  const pages = Math.ceil(total / PAGE_SIZE);
  // Players can be erased between two taps.
  if (page > 0 && page >= pages) return pageMessage(context, guildId, game, Math.max(0, pages - 1));

  const ranked = rows.map(({ rank, text }) => `${MEDALS[rank - 1] ?? `\`${rank}.\``} ${text}`);
  const embed = {
    title: t('leaderboard.title', { game: say(t, title) }),
    description: total === 0 ? t(records.noLeaders) : lines(...ranked, note && `-# ${note}`),
    color: EMBED_COLOURS.brand,
  };
  return numberedPage(t, embed, { page, pages }, (to) => TURN.id({ game, page: to }));
}

export const leaderboard = (games: readonly GameEntry[]): Subcommand => ({
  name: 'leaderboard',
  description: 'command.games.leaderboard',
  options: [gameOption(games, 'command.games.leaderboard.game')],
  async run(interaction, context) {
    const { guildId } = interaction;
    if (guildId === null) return replyPrivately(interaction, context.t('leaderboard.refuse.dm'));
    return replyPublicly(
      interaction,
      await pageMessage(context, guildId, chosenGame(interaction, context).game.name, 0),
    );
  },
});

export const turnPage = onTap(TURN, async (interaction, context, { game, page }) => {
  const { guildId } = interaction;
  if (guildId === null) return replyPrivately(interaction, context.t('leaderboard.refuse.dm'));
  return rewrite(interaction, await pageMessage(context, guildId, game, Math.max(0, Number(page))));
});
