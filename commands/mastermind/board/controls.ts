import { ButtonStyle } from 'discord.js';
import type { Translate } from '../../../src/i18n/translate.js';
import {
  isBetweenMembers,
  isComputerToMove,
  isPrivate,
  type Match,
} from '../../../src/match/match.js';
import { button } from '../../../src/discord/interactions/control.js';
import { row, type Row } from '../../../src/discord/messages/message.js';
import {
  MASTERMIND_HINT,
  MASTERMIND_PAD,
  MASTERMIND_REMATCH,
  MASTERMIND_REVIEW,
  RESIGN,
} from '../../shared/board/controls.js';
import { shareButton } from '../../shared/board/daily.js';

export function mastermindControls(t: Translate, match: Match): Row[] {
  const fields = { match: match.id };
  if (match.ending !== null) {
    const rematch = button(t('button.rematch'), MASTERMIND_REMATCH.id(fields), ButtonStyle.Primary);
    const review = button(t('coach.button.review'), MASTERMIND_REVIEW.id(fields));
    const first = isPrivate(match) ? shareButton(t, match) : rematch;
    return [match.moves.length > 0 ? row(first, review) : row(first)];
  }
  if (isComputerToMove(match)) return [];
  const canHint = !isPrivate(match) && !isBetweenMembers(match);
  return [
    row(
      button(t('mastermind.button.guess'), MASTERMIND_PAD.id(fields), ButtonStyle.Primary),
      ...(canHint ? [button(t('button.hint'), MASTERMIND_HINT.id(fields))] : []),
      button(t('button.resign'), RESIGN.id(fields)),
    ),
  ];
}
