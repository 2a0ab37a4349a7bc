import { ButtonStyle } from 'discord.js';
import { button, defineControl } from '../../../src/discord/interactions/control.js';
import { row, type Row } from '../../../src/discord/messages/message.js';
import { mastermind } from '../../../src/games/mastermind/game.js';
import type { Translate } from '../../../src/i18n/translate.js';
import { contestOf } from '../../../src/match/fair-play.js';
import { isComputerToMove, isPrivate, type Match } from '../../../src/match/match.js';
import { controlsOf, RESIGN } from '../../shared/board/controls.js';
import { shareButton } from '../../shared/board/daily.js';

export const MASTERMIND_CONTROLS = {
  ...controlsOf(mastermind),
  pad: defineControl('mastermind-pad', 'match'),
};

export function mastermindControls(t: Translate, match: Match): Row[] {
  const fields = { match: match.id };
  if (match.ending !== null) {
    const rematch = button(
      t('button.rematch'),
      MASTERMIND_CONTROLS.rematch.id(fields),
      ButtonStyle.Primary,
    );
    const review = button(t('coach.button.review'), MASTERMIND_CONTROLS.review.id(fields));
    // A race's own message has its rematch.
    if (match.group !== undefined) return match.moves.length > 0 ? [row(review)] : [];
    const first = isPrivate(match) ? shareButton(t, match) : rematch;
    return [match.moves.length > 0 ? row(first, review) : row(first)];
  }
  if (isComputerToMove(match)) return [];
  const canHint = contestOf(match) === null;
  return [
    row(
      button(t('mastermind.button.guess'), MASTERMIND_CONTROLS.pad.id(fields), ButtonStyle.Primary),
      ...(canHint ? [button(t('button.hint'), MASTERMIND_CONTROLS.hint.id(fields))] : []),
      button(t('button.resign'), RESIGN.id(fields)),
    ),
  ];
}
