import { forGame } from '../../src/core/game.js';
import type { GameEntry } from '../../src/discord/entry.js';
import { onTap, type Subcommand } from '../../src/discord/interactions/command.js';
import type { Context } from '../../src/discord/interactions/context.js';
import { button, defineControl } from '../../src/discord/interactions/control.js';
import { replyPrivately, replyPublicly, rewrite } from '../../src/discord/interactions/replies.js';
import { lines } from '../../src/discord/messages/format.js';
import { EMBED_COLOURS, row, type Outgoing } from '../../src/discord/messages/message.js';
import { say } from '../../src/i18n/translate.js';
import { chosenGame, gameOption } from '../shared/game-option.js';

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
  const { rows, total } = await records.leaders(t, store.records, [game, guildId, slice]);
  const pages = Math.ceil(total / PAGE_SIZE);
  // Players can be erased between two taps.
  if (page > 0 && page >= pages) return pageMessage(context, guildId, game, Math.max(0, pages - 1));

  const ranked = rows.map((text, place) => {
    const rank = page * PAGE_SIZE + place;
    return `${MEDALS[rank] ?? `\`${rank + 1}.\``} ${text}`;
  });
  const turnTo = (label: string, to: number): ReturnType<typeof button> => ({
    ...button(label, TURN.id({ game, page: to })),
    disabled: to < 0 || to >= pages,
  });
  return {
    embeds: [
      {
        title: t('leaderboard.title', { game: say(t, title) }),
        description: total === 0 ? t(records.noLeaders) : lines(...ranked),
        color: EMBED_COLOURS.brand,
        ...(pages > 1 && { footer: { text: t('leaderboard.page', { page: page + 1, pages }) } }),
      },
    ],
    components:
      pages > 1
        ? [
            row(
              turnTo(t('leaderboard.previous'), page - 1),
              turnTo(t('leaderboard.next'), page + 1),
            ),
          ]
        : [],
  };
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
