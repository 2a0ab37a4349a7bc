import { ButtonStyle } from 'discord.js';
import type { Translate } from '../../i18n/translate.js';
import { isComputerToMove, isPrivate, type Match } from '../../match/match.js';
import { button } from '../control.js';
import { row, type Row } from '../message.js';
import { MASTERMIND_PAD, MASTERMIND_REMATCH, RESIGN } from './controls.js';

export function mastermindControls(t: Translate, match: Match): Row[] {
  const fields = { match: match.id };
  if (match.ending !== null) {
    if (isPrivate(match)) return [];
    return [row(button(t('button.rematch'), MASTERMIND_REMATCH.id(fields), ButtonStyle.Primary))];
  }
  if (isComputerToMove(match)) return [];
  return [
    row(
      button(t('mastermind.button.guess'), MASTERMIND_PAD.id(fields), ButtonStyle.Primary),
      button(t('button.resign'), RESIGN.id(fields)),
    ),
  ];
}
