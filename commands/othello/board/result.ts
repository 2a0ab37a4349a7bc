import type { APIEmbed } from 'discord.js';
import { SEATS } from '../../../src/core/game.js';
import { colourAt, type OthelloSetup } from '../../../src/games/othello/game.js';
import { countDiscs, officialScore, type Position } from '../../../src/games/othello/rules.js';
import type { Translate } from '../../../src/i18n/translate.js';
import {
  hasResult,
  isBetweenMembers,
  isPrivate,
  type Ending,
  type Match,
} from '../../../src/match/match.js';
import { exclusionOf } from '../../../src/records/credits.js';
import { lines, playerName } from '../../../src/discord/messages/format.js';
import { EMBED_COLOURS } from '../../../src/discord/messages/message.js';
import { describeDaily } from '../../shared/board/daily.js';
import { describeCause, describeLength } from '../../shared/board/timing.js';

function titleOf(t: Translate, { winner, reason }: Ending): string {
  if (winner !== null) return t('othello.final.win', { colour: t(`othello.${colourAt(winner)}`) });
  return t(reason === 'rules' ? 'othello.final.draw' : 'othello.final.no-result');
}

function describeRatings(t: Translate, match: Match, ending: Ending): string[] {
  const { ratings } = ending;
  if (ratings === undefined) {
    const exclusion = exclusionOf(match);
    if (exclusion === null || !hasResult(ending) || isPrivate(match)) return [];
    const line = isBetweenMembers(match) ? 'result.unrated' : 'result.uncounted';
    return [`-# ${t(line, { reason: t(`result.because.${exclusion}`) })}`];
  }
  return SEATS.flatMap((seat) => {
    const rated = ratings[seat];
    if (!rated) return [];
    const [before, after] = [Math.round(rated.before), Math.round(rated.after)];
    const change = `${after < before ? '−' : '+'}${Math.abs(after - before)}`;
    return t('result.rating', { player: playerName(t, match.seats[seat]), before, after, change });
  });
}

function describeSolution(t: Translate, { setup, moves }: Match<OthelloSetup>): string | null {
  const square = setup.solution;
  if (square === undefined) return null;
  return t(moves[0]?.text === square ? 'daily.move-found' : 'daily.move-missed', { square });
}

export function othelloResult(
  t: Translate,
  match: Match<OthelloSetup>,
  ending: Ending,
  { cells }: Position,
): APIEmbed {
  const endedEarly = ending.reason === 'rules' && cells.includes(null);
  const winner = ending.winner === null ? null : playerName(t, match.seats[ending.winner]);
  return {
    title: titleOf(t, ending),
    color: EMBED_COLOURS.result,
    description: lines(
      `**${t('othello.score', countDiscs(cells))}**${winner === null ? '' : ` · 🏆 ${winner}`}`,
      endedEarly &&
        `${t('othello.final.official-reason')} ${t('othello.final.official', officialScore(cells))}`,
      describeCause(t, match, ending),
      ...describeRatings(t, match, ending),
      describeSolution(t, match),
      describeDaily(t, match),
      describeLength(t, match, ending),
    ),
  };
}
