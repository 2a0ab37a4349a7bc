import { SEATS } from '../../../src/core/game.js';
import { playerName } from '../../../src/discord/messages/format.js';
import type { Translate } from '../../../src/i18n/translate.js';
import type { Match } from '../../../src/match/match.js';

export const OTHELLO_GREEN = 0x2e8b57;

const DISCS = ['⚫', '⚪'] as const;

export function describeSeats(t: Translate, { seats }: Match): string {
  return SEATS.map((seat) => `${DISCS[seat]} ${playerName(t, seats[seat])}`).join('\u2003');
}
