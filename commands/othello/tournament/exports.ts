import type { ControlHandler } from '../../../src/discord/interactions/command.js';
import type { Context } from '../../../src/discord/interactions/context.js';
import { defineControl } from '../../../src/discord/interactions/control.js';
import { deferIfSlow, replyPrivately } from '../../../src/discord/interactions/replies.js';
import { formatCsv } from '../../../src/discord/messages/csv.js';
import { plainName } from '../../../src/discord/messages/format.js';
import { audienceOf } from '../../../src/discord/messages/style.js';
import { othello } from '../../../src/games/othello/game.js';
import { outingsOf, type Outing } from '../../../src/games/othello/tournament/standings.js';
import type { Translate } from '../../../src/i18n/translate.js';
import { matchIdOf } from '../../../src/match/groups/group.js';
import { isOf } from '../../../src/match/match.js';
import { onGroupTap } from '../../shared/group/controls.js';
import { ggfOf } from '../record.js';
import { TOURNAMENT_RULES } from './rules.js';
import { encountersOf, gamesPerPairing, roundOf, tableOf, type Tournament } from './tournament.js';

export const EXPORTS = {
  games: defineControl('othello-tournament-games', 'group'),
  table: defineControl('othello-tournament-table', 'group'),
};

/** The headings stay English, as scripts read them. */
function tableCsv(t: Translate, tournament: Tournament): string {
  const encounters = encountersOf(tournament);
  const rounds = Array.from({ length: roundOf(tournament) }, (_, place) => place + 1);
  const legs = [...Array(gamesPerPairing(tournament)).keys()];
  const games = rounds.flatMap((round) => legs.map((leg) => ({ round, leg })));
  const { name: event, season } = tournament;
  const billing = { ...(event && { event }), ...(season && { season }) };
  const nameOf = (player: number): string => {
    const { id = null, name } = tournament.entrants[player] ?? {};
    return id === null
      ? t('player.forgotten')
      : plainName(name) || t('coach.export.member', { id });
  };
  const cellsOf = (outing?: Outing): (string | number)[] => {
    if (outing === undefined) return ['', '', '', ''];
    const { opponent, isBlack, score } = outing;
    const against =
      opponent === null ? ['', 'bye'] : [nameOf(opponent), isBlack ? 'black' : 'white'];
    return [...against, score?.points ?? '', score?.discs ?? ''];
  };
  const headings = games.flatMap(({ round, leg }) => {
    const game = legs.length > 1 ? `round ${round} game ${leg + 1}` : `round ${round}`;
    return ['opponent', 'colour', 'points', 'discs'].map((name) => `${game} ${name}`);
  });
  const rows = tableOf(tournament).map(({ rank, player, points, brightwell, discs }) => {
    const outings = outingsOf(encounters, player);
    const results = games.flatMap(({ round, leg }) =>
      cellsOf(outings.filter((it) => it.round === round)[leg]),
    );
    const withdrawn = tournament.entrants[player]?.left ? 'yes' : 'no';
    return [
      rank,
      nameOf(player),
      points,
      brightwell,
      discs,
      withdrawn,
      ...results,
      ...Object.values(billing),
    ];
  });
  return formatCsv([
    [
      'rank',
      'name',
      'points',
      'brightwell',
      'discs',
      'withdrawn',
      ...headings,
      ...Object.keys(billing),
    ],
    ...rows,
  ]);
}

async function gamesGgf({ matches, t }: Context, tournament: Tournament): Promise<string> {
  let text = '';
  for (const place of tournament.fixtures.keys()) {
    const match = await matches.get(matchIdOf(tournament, place));
    if (match?.moves.length && isOf(othello, match)) text += ggfOf(t, match, tournament.name);
  }
  return text;
}

function onExport(
  what: keyof typeof EXPORTS,
  extension: string,
  write: (context: Context, tournament: Tournament) => Promise<string> | string,
): ControlHandler {
  return onGroupTap(TOURNAMENT_RULES, EXPORTS[what], async (interaction, context, tournament) => {
    const { t } = context;
    if (!audienceOf(interaction).mayAttach)
      return replyPrivately(interaction, t('tournament.refuse.no-attach'));
    const text = await deferIfSlow(
      interaction,
      'private',
      Promise.resolve(write(context, tournament)),
    );
    if (text === '') return replyPrivately(interaction, t('tournament.refuse.no-games'));
    const day = new Date(tournament.startedAt ?? tournament.createdAt).toISOString().slice(0, 10);
    const file = { name: `tournament-${day}.${extension}`, data: Buffer.from(text) };
    return replyPrivately(interaction, { content: t(`tournament.export.${what}`), file });
  });
}

export const exportControls: readonly ControlHandler[] = [
  onExport('games', 'ggf', gamesGgf),
  onExport('table', 'csv', ({ t }, tournament) => tableCsv(t, tournament)),
];
