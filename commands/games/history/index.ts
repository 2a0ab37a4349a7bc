import { forGame } from '../../../src/core/game.js';
import {
  onTap,
  type ControlHandler,
  type Subcommand,
} from '../../../src/discord/interactions/command.js';
import type { Context } from '../../../src/discord/interactions/context.js';
import { buttonRows, chosenValue } from '../../../src/discord/interactions/control.js';
import {
  replyPrivately,
  rewrite,
  type Repliable,
} from '../../../src/discord/interactions/replies.js';
import { maySee } from '../../../src/match/access.js';
import { dayOf } from '../../../src/records/days.js';
import type { HistoryScope } from '../../../src/store/history.js';
import { viewableChannels, viewerOf } from '../../shared/viewer.js';
import { exportAll } from './export.js';
import { EXPORT_ALL, historyPage, OPEN, TURN } from './page.js';

/** Worked out afresh at each tap, since permissions change. */
function scopeFor(interaction: Repliable, { now }: Context, memberId: string): HistoryScope {
  const channelIds = memberId === interaction.user.id ? null : viewableChannels(interaction);
  return { memberId, channelIds, today: dayOf(now()) };
}

async function showHistory(
  interaction: Repliable,
  context: Context,
  memberId: string,
): Promise<void> {
  const scope = scopeFor(interaction, context, memberId);
  return replyPrivately(interaction, await historyPage(context, scope, null));
}

export const history: Subcommand = {
  name: 'history',
  description: 'command.games.history',
  options: [{ type: 'user', name: 'player', description: 'command.games.history.player' }],
  doorways: [
    {
      page: 'standings',
      label: 'history.title',
      open: (tap, context) => showHistory(tap, context, tap.user.id),
    },
  ],
  run: (interaction, context) =>
    showHistory(
      interaction,
      context,
      (interaction.options.getUser('player') ?? interaction.user).id,
    ),
};

export const historyControls: readonly ControlHandler[] = [
  onTap(TURN, async (interaction, context, { player, side, endedAt, matchId }) => {
    const cursor = {
      side: side === 'newer' ? side : 'older',
      endedAt: Number(endedAt),
      matchId,
    } as const;
    const scope = scopeFor(interaction, context, player);
    await rewrite(interaction, await historyPage(context, scope, cursor));
  }),

  onTap(OPEN, async (interaction, { t, games, store, presenter }) => {
    const match = await store.matches.get(chosenValue(interaction) ?? '');
    if (match === null || !maySee(match, viewerOf(interaction))) {
      return replyPrivately(interaction, t('history.gone'));
    }
    const offered = match.moves.length > 0 && forGame(games, match.game).history?.buttons(t, match);
    const board = await presenter.copy(interaction, match);
    return replyPrivately(interaction, { ...board, components: buttonRows(offered || []) });
  }),

  onTap(EXPORT_ALL, (interaction, context, { player }) =>
    exportAll(interaction, context, scopeFor(interaction, context, player)),
  ),
];
