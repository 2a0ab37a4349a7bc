import { ButtonStyle } from 'discord.js';
import { button, buttonRows, defineControl } from '../../../src/discord/interactions/control.js';
import { row, type Row } from '../../../src/discord/messages/message.js';
import { mastermind } from '../../../src/games/mastermind/game.js';
import type { Translate } from '../../../src/i18n/translate.js';
import { isComputerToMove, type Match } from '../../../src/match/match.js';
import { controlsOf, offerButtons, toolButtons } from '../../shared/board/controls.js';

export const MASTERMIND_CONTROLS = {
  ...controlsOf(mastermind),
  pad: defineControl('mastermind-pad', 'match'),
};

export function mastermindControls(t: Translate, match: Match): Row[] {
  const fields = { match: match.id };
  if (match.ending !== null) {
    const review = button(t('coach.button.review'), MASTERMIND_CONTROLS.review.id(fields));
    return buttonRows([...offerButtons(t, match), ...(match.moves.length > 0 ? [review] : [])]);
  }
  if (isComputerToMove(match)) return [];
  const pad = MASTERMIND_CONTROLS.pad.id(fields);
  return [
    row(button(t('mastermind.button.guess'), pad, ButtonStyle.Primary), ...toolButtons(t, match)),
  ];
}
