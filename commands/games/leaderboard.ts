import { userMention } from 'discord.js';
import { onTap, type Subcommand } from '../../src/discord/interactions/command.js';
import type { Context } from '../../src/discord/interactions/context.js';
import { button, defineControl } from '../../src/discord/interactions/control.js';
import { gameName, lines } from '../../src/discord/messages/format.js';
import { EMBED_COLOURS, row, type Outgoing } from '../../src/discord/messages/message.js';
import { replyPublicly, rewrite, replyPrivately } from '../../src/discord/interactions/replies.js';
import { othello } from '../../src/games/othello/game.js';
import type { Page } from '../../src/store/records.js';
import { chosenGame, gameOption } from '../shared/game-option.js';
import { averageGuesses, describeTally, formatRating } from './record-words.js';

const TURN = defineControl('leaderboard', 'game', 'page');

const PAGE_SIZE = 10;
const MEDALS = ['🥇', '🥈', '🥉'];

async function readPage(
  { store, tPublic: t }: Context,
  guildId: string,
  game: string,
  page: number,
): Promise<Page<string>> {
  const slice = { offset: page * PAGE_SIZE, limit: PAGE_SIZE };
  if (game === othello.name) {
    const { rows, total } = await store.records.topRatings(guildId, slice);
    const describe = (it: (typeof rows)[number]): string =>
      `${userMention(it.member_id)} **${formatRating(it)}** · ${describeTally(t, it)}`;
    return { total, rows: rows.map(describe) };
  }
  const { rows, total } = await store.records.topBreakers(guildId, slice);
  const describe = (it: (typeof rows)[number]): string =>
    t('leaderboard.breaker', {
      player: userMention(it.member_id),
      count: it.cracked,
      average: averageGuesses(t, it),
    });
  return { total, rows: rows.map(describe) };
}

async function pageMessage(
  context: Context,
  guildId: string,
  game: string,
  page: number,
): Promise<Outgoing> {
  const { tPublic: t } = context;
  const { rows, total } = await readPage(context, guildId, game, page);
  const pages = Math.ceil(total / PAGE_SIZE);
  // Players can be erased between two taps.
  if (page > 0 && page >= pages) return pageMessage(context, guildId, game, Math.max(0, pages - 1));

  const ranked = rows.map((text, place) => {
    const rank = page * PAGE_SIZE + place;
    return `${MEDALS[rank] ?? `\`${rank + 1}.\``} ${text}`;
  });
  const empty = t(
    game === othello.name ? 'leaderboard.empty.othello' : 'leaderboard.empty.mastermind',
  );
  const turnTo = (label: string, to: number): ReturnType<typeof button> => ({
    ...button(label, TURN.id({ game, page: to })),
    disabled: to < 0 || to >= pages,
  });
  return {
    embeds: [
      {
        title: t('leaderboard.title', { game: gameName(t, game) }),
        description: total === 0 ? empty : lines(...ranked),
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

export const leaderboard: Subcommand = {
  name: 'leaderboard',
  description: 'command.games.leaderboard',
  options: [gameOption('command.games.leaderboard.game')],
  async run(interaction, context) {
    const { guildId } = interaction;
    if (guildId === null) return replyPrivately(interaction, context.t('leaderboard.refuse.dm'));
    return replyPublicly(
      interaction,
      await pageMessage(context, guildId, chosenGame(interaction).name, 0),
    );
  },
};

export const turnPage = onTap(TURN, async (interaction, context, { game, page }) => {
  const { guildId } = interaction;
  if (guildId === null) return replyPrivately(interaction, context.t('leaderboard.refuse.dm'));
  return rewrite(interaction, await pageMessage(context, guildId, game, Math.max(0, Number(page))));
});
