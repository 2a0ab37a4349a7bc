import type { APIEmbed } from 'discord.js';
import { colourAt } from '../../games/othello/game.js';
import { countDiscs, officialScore, type Position } from '../../games/othello/rules.js';
import type { Translate } from '../../i18n/translate.js';
import type { Ending, Match } from '../../match/match.js';
import { lines, playerName } from '../format.js';
import { EMBED_COLOURS } from '../message.js';
import { describeCause, describeLength } from './timing.js';

function titleOf(t: Translate, { winner, reason }: Ending): string {
  if (winner !== null) return t('othello.final.win', { colour: t(`othello.${colourAt(winner)}`) });
  return t(reason === 'rules' ? 'othello.final.draw' : 'othello.final.no-result');
}

export function othelloResult(
  t: Translate,
  match: Match,
  ending: Ending,
  { cells }: Position,
): APIEmbed {
  const endedEarly = ending.reason === 'rules' && cells.includes(null);
  const winner = ending.winner === null ? null : playerName(t, match.seats[ending.winner]);
  return {
    title: titleOf(t, ending),
    color: EMBED_COLOURS.result,
    description: lines(
      `**${t('othello.score', countDiscs(cells))}**`,
      endedEarly && t('othello.final.official', officialScore(cells)),
      endedEarly && t('othello.final.official-reason'),
      describeCause(t, match, ending),
      winner !== null && `🏆 ${t('othello.final.winner', { player: winner })}`,
      describeLength(t, match, ending),
    ),
  };
}
