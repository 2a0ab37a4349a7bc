import { MessageFlags } from 'discord.js';
import { forGame } from '../../src/core/game.js';
import { DAY } from '../../src/core/time.js';
import type { GameEntry } from '../../src/discord/entry.js';
import { onTap, type Subcommand } from '../../src/discord/interactions/command.js';
import type { Context } from '../../src/discord/interactions/context.js';
import { button, defineControl } from '../../src/discord/interactions/control.js';
import {
  replyPrivately,
  rewrite,
  type Repliable,
  type Visibility,
} from '../../src/discord/interactions/replies.js';
import { lines } from '../../src/discord/messages/format.js';
import { EMBED_COLOURS, row, type Outgoing } from '../../src/discord/messages/message.js';
import { say, type Translate } from '../../src/i18n/translate.js';
import { chosenGame, gameOption } from '../shared/game-option.js';
import { SEND } from '../shared/progress.js';
import { numberedPage } from './paging.js';

const TURN = defineControl('leaderboard', 'game', 'page', 'period', 'table');

const PAGE_SIZE = 10;
const MEDALS = ['🥇', '🥈', '🥉'];

/** Counted back from now, so that no table is empty on a Monday, and none has a time zone. */
const PERIOD_DAYS = { week: 7, month: 30, all: null } as const;
type Period = keyof typeof PERIOD_DAYS;
const PERIODS = Object.keys(PERIOD_DAYS) as Period[];

const periodOf = (name: string | null): Period => PERIODS.find((it) => it === name) ?? 'all';

interface Shown {
  readonly game: string;
  readonly period: Period;
  /** Its place among the game's tables. */
  readonly table: number;
  readonly page: number;
}

async function pageMessage(
  t: Translate,
  context: Context,
  guildId: string,
  shown: Shown,
): Promise<Outgoing> {
  const { games, store, now } = context;
  const { game, period, page } = shown;
  const { title, records } = forGame(games, game);
  const table = records.tables[shown.table] ?? records.tables[0];
  const days = PERIOD_DAYS[period];
  const since = days === null ? null : now() - days * DAY;
  const listing = { game, guildId, since, offset: page * PAGE_SIZE, limit: PAGE_SIZE };
  const { rows, total, note } = await table.leaders(t, store.records, listing);
  const pages = Math.ceil(total / PAGE_SIZE);
  // Players can be erased between two taps.
  if (page > 0 && page >= pages) {
    return pageMessage(t, context, guildId, { ...shown, page: Math.max(0, pages - 1) });
  }

  const ranked = rows.map(({ rank, text }) => `${MEDALS[rank - 1] ?? `\`${rank}.\``} ${text}`);
  const empty = t(since === null ? table.empty : 'leaderboard.empty.period');
  const embed = {
    title: t('leaderboard.title', { game: say(t, title) }),
    description: lines(
      `**${t(table.name)}** · ${t(`leaderboard.period.${period}`)}`,
      total === 0 ? empty : lines(...ranked, note && `-# ${note}`),
    ),
    color: EMBED_COLOURS.brand,
  };
  const idOf = (change: Partial<Shown>): string => TURN.id({ ...shown, page: 0, ...change });
  const others = row(
    ...PERIODS.filter((it) => it !== period).map((it) =>
      button(t(`leaderboard.period.${it}`), idOf({ period: it })),
    ),
    ...records.tables.flatMap((it, place) =>
      it === table ? [] : button(t(it.name), idOf({ table: place })),
    ),
  );
  const { embeds, components = [] } = numberedPage(t, embed, { page, pages }, (to) =>
    idOf({ page: to }),
  );
  return { embeds, components: [...components, others] };
}

async function show(
  interaction: Repliable,
  context: Context,
  { game, period }: Pick<Shown, 'game' | 'period'>,
  visibility: Visibility,
): Promise<void> {
  const { guildId } = interaction;
  if (guildId === null) return replyPrivately(interaction, context.t('leaderboard.refuse.dm'));
  const t = visibility === 'public' ? context.tPublic : context.t;
  const first = await pageMessage(t, context, guildId, { game, period, table: 0, page: 0 });
  return SEND[visibility](interaction, first);
}

export const leaderboard = (games: readonly GameEntry[]): Subcommand => ({
  name: 'leaderboard',
  description: 'command.games.leaderboard',
  options: [
    gameOption(games, 'command.games.leaderboard.game'),
    {
      type: 'string',
      name: 'period',
      description: 'command.games.leaderboard.period',
      choices: PERIODS.map((value) => ({ value, label: () => value })),
    },
  ],
  doorways: games.map(({ game: { name }, title }) => ({
    page: 'standings',
    label: (t) => t('leaderboard.title', { game: say(t, title) }),
    open: (tap, context) => show(tap, context, { game: name, period: 'all' }, 'private'),
  })),
  run(interaction, context) {
    const game = chosenGame(interaction, context).game.name;
    const period = periodOf(interaction.options.getString('period'));
    return show(interaction, context, { game, period }, 'public');
  },
});

export const turnPage = onTap(TURN, async (interaction, context, { game, ...fields }) => {
  const { guildId } = interaction;
  if (guildId === null) return replyPrivately(interaction, context.t('leaderboard.refuse.dm'));
  const page = Math.max(0, Number(fields.page));
  const shown = { game, page, period: periodOf(fields.period), table: Number(fields.table) };
  const t = interaction.message.flags.has(MessageFlags.Ephemeral) ? context.t : context.tPublic;
  return rewrite(interaction, await pageMessage(t, context, guildId, shown));
});
