import type { APIButtonComponentWithCustomId } from 'discord.js';
import type { Game } from '../../../src/core/game.js';
import { isStrength, strengthOf } from '../../../src/core/levels.js';
import { button, defineControl, type Control } from '../../../src/discord/interactions/control.js';
import type { Translate } from '../../../src/i18n/translate.js';
import { skillOf, type Match } from '../../../src/match/match.js';
import { rulesOf } from '../../../src/match/modes.js';

/** Starts a finished game again, at another strength. */
export const againAt = (game: Game['name']): Control<'match' | 'strength'> =>
  defineControl(`${game}-again`, 'match', 'strength');

const STEPS = [
  { label: 'button.easier', by: -1 },
  { label: 'button.harder', by: 1 },
] as const;

/** Easier and Harder, after a game at a fixed level, as far as the ladder goes. */
export function stepButtons(t: Translate, match: Match): APIButtonComponentWithCustomId[] {
  const computer = match.seats.find((player) => player.kind === 'computer');
  const skill = computer === undefined || computer.level === 'auto' ? null : skillOf(computer);
  if (skill === null || !rulesOf(match).offers.includes('rematch')) return [];
  return STEPS.flatMap(({ label, by }) => {
    const strength = strengthOf(skill) + by;
    const id = againAt(match.game).id({ match: match.id, strength });
    return isStrength(strength) ? [button(t(label), id)] : [];
  });
}
