import { ButtonStyle } from 'discord.js';
import { button, buttonRows, defineControl } from '../../../src/discord/interactions/control.js';
import { row, type Row } from '../../../src/discord/messages/message.js';
import type { Style } from '../../../src/discord/messages/style.js';
import { mastermind, type Pinned } from '../../../src/games/mastermind/game.js';
import { isComputerToMove, type Match } from '../../../src/match/match.js';
import { controlsOf, offerButtons, toolButtons } from '../../shared/board/controls.js';
import { hasOneGuesser, keyRows, typeButton } from './keys.js';

export const MASTERMIND_CONTROLS = {
  ...controlsOf(mastermind),
  pad: defineControl('mastermind-open-pad', 'match'),
};

export function mastermindControls({ t, draft = '' }: Style, match: Match, pinned: Pinned): Row[] {
  const fields = { match: match.id };
  if (match.ending !== null) {
    const review = button(t('coach.button.review'), MASTERMIND_CONTROLS.review.id(fields));
    return buttonRows([...offerButtons(t, match), ...(match.moves.length > 0 ? [review] : [])]);
  }
  if (isComputerToMove(match)) return [];
  const tools = toolButtons(t, match);
  if (hasOneGuesser(match)) return keyRows(t, match, pinned, draft, tools);
  const pad = MASTERMIND_CONTROLS.pad.id(fields);
  return [
    row(
      button(t('mastermind.button.guess'), pad, ButtonStyle.Primary),
      typeButton(t, match),
      ...tools,
    ),
  ];
}
