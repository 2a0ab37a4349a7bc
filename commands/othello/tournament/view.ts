import { channelMention, type APIEmbedField } from 'discord.js';
import { button, buttonRows } from '../../../src/discord/interactions/control.js';
import { joinList, lines, plainName } from '../../../src/discord/messages/format.js';
import type { Outgoing, Picture } from '../../../src/discord/messages/message.js';
import type { GroupKind } from '../../../src/discord/entry.js';
import type { OthelloSetup } from '../../../src/games/othello/game.js';
import {
  drawCrossTable,
  formatPoints,
  signOf,
} from '../../../src/games/othello/tournament/cross-table.js';
import { outingsOf } from '../../../src/games/othello/tournament/standings.js';
import type { Translate } from '../../../src/i18n/translate.js';
import { describeLimits } from '../../shared/board/timing.js';
import { describeStop, lobbyMessage, runningButtons } from '../../shared/group/lobby.js';
import { entrantName, fitNames, formatRank } from '../../shared/group/names.js';
import { describeThreadRefusal } from '../../shared/threads.js';
import { OTHELLO_GREEN } from '../board/style.js';
import { EXPORTS } from './exports.js';
import { encountersOf, mayWin, roundOf, roundsOf, tableOf, TOURNAMENT_RULES } from './rules.js';
import type { Tournament, TournamentOptions, Verdict } from './rules.js';

const MOST_ALT = 1024;
const MOST_WINNERS_NAMED = 8;

function describeTerms(t: Translate, { options, startedAt }: Tournament): string {
  const { format, rounds, timeLimit } = options;
  const length =
    startedAt === null && rounds !== null ? [t('tournament.rounds', { count: rounds })] : [];
  return [t(`tournament.${format}`), ...length, ...describeLimits(t, timeLimit)].join(' · ');
}

function describeWinners(t: Translate, tournament: Tournament): string {
  const contenders = tableOf(tournament).filter(({ player }) => mayWin(tournament, player));
  const winners = contenders.filter(({ rank }) => rank === contenders[0]?.rank);
  if (winners.length === 0 || winners.length > MOST_WINNERS_NAMED) return t('tournament.no-winner');
  const players = joinList(
    t,
    winners.map(({ player }) => entrantName(t, tournament, player)),
  );
  return `🏆 ${t(winners.length === 1 ? 'tournament.winner' : 'tournament.winners', { players })}`;
}

function describeState(t: Translate, tournament: Tournament): string {
  const { ending, blockedAt, blockedBy = { cause: 'permission' } } = tournament;
  const progress = { round: roundOf(tournament), rounds: roundsOf(tournament) };
  const isFinished = ending?.reason === 'finished';
  return lines(
    ending === null && t('tournament.round', progress),
    blockedAt !== null && `⚠️ ${describeThreadRefusal(t, blockedBy)} ${t('tournament.blocked')}`,
    describeStop(t, tournament),
    isFinished && progress.round < progress.rounds && t('tournament.cut-short', progress),
    isFinished && describeWinners(t, tournament),
  );
}

function describeStandings(t: Translate, tournament: Tournament): string {
  const table = tableOf(tournament);
  const hasLeft = (player: number): boolean => tournament.entrants[player]?.left !== undefined;
  const key = [
    t('tournament.key'),
    ...(table.some(({ rank }, place) => rank !== place + 1) ? [t('tournament.key.row')] : []),
    ...(table.some(({ player }) => hasLeft(player)) ? [`🚪 ${t('tournament.withdrawn')}`] : []),
  ];
  return fitNames(t, tournament, (nameOf) =>
    lines(
      `${t('tournament.title')} · ${describeTerms(t, tournament)}`,
      describeState(t, tournament),
      '',
      ...table.map(({ player, rank, points, brightwell, discs }, place) => {
        const figures = `**${formatPoints(points)}** · ${brightwell} · ${discs}`;
        const marks = `${rank === place + 1 ? '' : ` · #${place + 1}`}${hasLeft(player) ? ' 🚪' : ''}`;
        return `${formatRank(rank)} ${nameOf(player)}: ${figures}${marks}`;
      }),
      `-# ${key.join(' · ')}`,
    ),
  );
}

/** A thread's mention shows its name, which has the players'. */
function liveGames(t: Translate, { fixtures, ending }: Tournament): APIEmbedField[] {
  const links = fixtures.flatMap(({ status, channelId }) =>
    status === 'open' && channelId ? channelMention(channelId) : [],
  );
  return ending === null && links.length > 0
    ? [{ name: t('tournament.live'), value: lines(...links) }]
    : [];
}

function message(t: Translate, tournament: Tournament): Outgoing {
  const { id, startedAt, ending } = tournament;
  if (startedAt === null)
    return lobbyMessage(t, TOURNAMENT, tournament, describeTerms(t, tournament));
  const buttons = [
    ...(ending === null
      ? runningButtons(t, TOURNAMENT, tournament)
      : [button(t('tournament.button.games'), EXPORTS.games.id({ group: id }))]),
    button(t('tournament.button.table'), EXPORTS.table.id({ group: id })),
  ];
  const embed = {
    title: t(ending?.reason === 'finished' ? 'tournament.final-standings' : 'tournament.standings'),
    color: OTHELLO_GREEN,
    description: describeStandings(t, tournament),
    fields: liveGames(t, tournament),
  };
  return { embeds: [embed], components: buttonRows(buttons) };
}

function picture(tournament: Tournament, t: Translate): Picture | null {
  if (tournament.startedAt === null) return null;
  const [standings, encounters] = [tableOf(tournament), encountersOf(tournament)];
  const isSwiss = tournament.options.format === 'swiss';
  const numberOf = (player: number | null): number =>
    1 + standings.findIndex((it) => it.player === player);
  const rows = standings.map(({ player }, place) => {
    const results = outingsOf(encounters, player).flatMap(({ opponent, score }) =>
      score
        ? `${signOf(score.points)}${numberOf(opponent) || ''}${isSwiss ? '' : `(${score.discs})`}`
        : [],
    );
    return `${place + 1}: ${results.join(' ')}`;
  });
  const alt = t(`tournament.alt.${tournament.options.format}`, { rows: rows.join('; ') });
  return {
    data: drawCrossTable({ standings, encounters, rounds: isSwiss ? roundsOf(tournament) : null }),
    format: 'png',
    alt:
      alt.length <= MOST_ALT
        ? alt
        : t('tournament.alt.long', { button: t('tournament.button.table') }),
  };
}

export const TOURNAMENT: GroupKind<TournamentOptions, Verdict | null, OthelloSetup> = {
  ...TOURNAMENT_RULES,
  title: 'tournament.title',
  message: (tournament, { t }) => message(t, tournament),
  picture,
  announcement: (t, tournament) => ({
    content: lines(`**${t('tournament.title')}**`, describeWinners(t, tournament)),
  }),
  threadName(t, { entrants }, { round, players }) {
    const [black = '', white = ''] = players.map(
      (it) => plainName(entrants[it]?.name) || `#${it + 1}`,
    );
    return t('tournament.thread', { round, black, white });
  },
};
