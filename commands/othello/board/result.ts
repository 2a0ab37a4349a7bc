import type { APIEmbed } from 'discord.js';
import { lines, playerName } from '../../../src/discord/messages/format.js';
import { EMBED_COLOURS } from '../../../src/discord/messages/message.js';
import { colourAt, type OthelloSetup } from '../../../src/games/othello/game.js';
import { countDiscs, officialScore, type Position } from '../../../src/games/othello/rules.js';
import type { Translate } from '../../../src/i18n/translate.js';
import type { Ending, Match } from '../../../src/match/match.js';
import { isSolved } from '../../../src/match/solo.js';
import { describeDaily, shareText } from '../../shared/board/daily.js';
import { describeCause, describeLength } from '../../shared/board/timing.js';
import { describeRatings } from '../../shared/duel/records.js';
import { describeBestVoters } from '../../shared/vote/words.js';

function titleOf(t: Translate, { winner, reason }: Ending): string {
  if (winner !== null) return t('othello.final.win', { colour: t(`othello.${colourAt(winner)}`) });
  return t(reason === 'rules' ? 'othello.final.draw' : 'othello.final.no-result');
}

export function shareOthello(t: Translate, match: Match): string {
  const result = isSolved(match) ? `✅ ${t('daily.solved')}` : `❌ ${t('daily.unsolved')}`;
  return shareText(t, match, { game: t('game.othello'), details: [result] });
}

function describeSolution(t: Translate, { setup, moves }: Match<OthelloSetup>): string | null {
  const square = setup.solution;
  if (square === undefined) return null;
  return t(moves[0]?.text === square ? 'daily.move-found' : 'daily.move-missed', { square });
}

/** For a game that ended with empty squares, which says what became of them. */
export function describeOfficial(t: Translate, cells: Position['cells']): string {
  const score = officialScore(cells);
  return t(
    score.black === score.white ? 'othello.final.official-draw' : 'othello.final.official',
    score,
  );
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
      endedEarly && `${t('othello.final.official-reason')} ${describeOfficial(t, cells)}`,
      describeCause(t, match, ending),
      ...describeBestVoters(t, match),
      ...describeRatings(t, match, ending),
      ending.isFirstLoss && t('learn.first-loss'),
      describeSolution(t, match),
      describeDaily(t, match, shareOthello(t, match)),
      describeLength(t, match, ending),
    ),
  };
}
