import {
  channelMention,
  type APIButtonComponentWithCustomId,
  type APIEmbedField,
} from 'discord.js';
import { button, buttonRows } from '../../../src/discord/interactions/control.js';
import { formatRank, lines, memberName } from '../../../src/discord/messages/format.js';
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
import {
  describeStop,
  lobbyButtons,
  lobbyMessage,
  runningButtons,
} from '../../shared/group/lobby.js';
import { entrantName, fitNames, plainEntrantName } from '../../shared/group/names.js';
import { describeThreadRefusal } from '../../shared/threads.js';
import { OTHELLO_GREEN } from '../board/style.js';
import { evenSetup } from '../variant.js';
import { correctButton } from './corrections.js';
import { EXPORTS } from './exports.js';
import { admitsLate, TOURNAMENT_RULES } from './rules.js';
import { encountersOf, FORMATS, roundOf, roundsOf, tableOf } from './tournament.js';
import type { Tournament, TournamentOptions, Outcome } from './tournament.js';
import {
  announcement,
  describeGame,
  describeRound,
  describeTerms,
  describeWinners,
  eventName,
} from './words.js';

const MOST_ALT = 1024;
const MOST_CORRECTIONS_SHOWN = 5;
/** So that those corrections fit in a field. */
const SHORT_NAME = 16;

function describeState(t: Translate, tournament: Tournament): string {
  const { ending, blockedAt, blockedBy = { cause: 'permission' } } = tournament;
  const progress = { round: roundOf(tournament), rounds: roundsOf(tournament) };
  const isFinished = ending?.reason === 'finished';
  return lines(
    ending === null && describeRound(t, tournament),
    ending === null && admitsLate(tournament) && `-# ${t('tournament.late')}`,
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
      `${eventName(t, tournament)} · ${describeTerms(t, tournament)}`,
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

function corrections(t: Translate, tournament: Tournament): APIEmbedField[] {
  const corrected = tournament.fixtures.filter(({ correctedBy }) => correctedBy !== undefined);
  const shown = corrected.slice(-MOST_CORRECTIONS_SHOWN).map((it) =>
    t('tournament.corrected', {
      round: it.round,
      game: describeGame(it, (entrant) => entrantName(t, tournament, entrant, SHORT_NAME)),
      member: it.correctedBy ? memberName(it.correctedBy) : t('player.forgotten'),
    }),
  );
  const name = t('tournament.corrections', { count: corrected.length });
  return shown.length > 0 ? [{ name, value: lines(...shown) }] : [];
}

function buttonsOf(t: Translate, tournament: Tournament): APIButtonComponentWithCustomId[] {
  const { id: group, ending } = tournament;
  const table = button(t('tournament.button.table'), EXPORTS.table.id({ group }));
  if (ending !== null) {
    const games = button(t('tournament.button.games'), EXPORTS.games.id({ group }));
    return [games, table, ...(ending.reason === 'finished' ? [correctButton(t, tournament)] : [])];
  }
  const { join, start } = lobbyButtons(t, TOURNAMENT, tournament);
  return [
    ...(tournament.break ? [start] : []),
    ...(admitsLate(tournament) ? [join] : []),
    ...runningButtons(t, TOURNAMENT, tournament),
    table,
  ];
}

function message(t: Translate, tournament: Tournament): Outgoing {
  const { name, startedAt, ending } = tournament;
  if (startedAt === null) {
    const terms = lines(name && eventName(t, tournament), describeTerms(t, tournament));
    return lobbyMessage(t, TOURNAMENT, tournament, terms);
  }
  const embed = {
    title: t(ending?.reason === 'finished' ? 'tournament.final-standings' : 'tournament.standings'),
    color: OTHELLO_GREEN,
    description: describeStandings(t, tournament),
    fields: [...liveGames(t, tournament), ...corrections(t, tournament)],
  };
  return { embeds: [embed], components: buttonRows(buttonsOf(t, tournament)) };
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

export const TOURNAMENT: GroupKind<TournamentOptions, Outcome | null, OthelloSetup> = {
  ...TOURNAMENT_RULES,
  title: 'tournament.title',
  message: (tournament, { t }) => message(t, tournament),
  picture,
  announcement,
  setUp(pool, { options }, { round, players }) {
    if (!options.hasOpenings) return undefined;
    // The same for both games of a pairing, and for no other.
    const seed = options.seed + round * FORMATS.swiss.most + Math.min(...players);
    return evenSetup(pool, seed);
  },
  threadName(t, tournament, { round, players }) {
    const [black = '', white = ''] = players.map((it) => plainEntrantName(tournament, it));
    const pairing = t('tournament.thread', { round, black, white });
    return tournament.name === undefined ? pairing : `${pairing} · ${tournament.name}`;
  },
};
