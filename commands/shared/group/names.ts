import { MOST_DESCRIPTION } from '../../../src/discord/messages/message.js';
import { plainName, playerName } from '../../../src/discord/messages/format.js';
import type { Translate } from '../../../src/i18n/translate.js';
import { playerAt, type Group } from '../../../src/match/groups/group.js';

const NAME_LENGTHS = [32, 20, 12, 6, 2];

export function entrantName(t: Translate, group: Group, entrant: number, most = Infinity): string {
  const player = playerAt(group, entrant);
  if (player.kind !== 'member') return playerName(t, player);
  const letters = Array.from(player.name ?? '');
  const name = letters.length > most ? `${letters.slice(0, most - 1).join('')}…` : player.name;
  return playerName(t, { ...player, name });
}

/** For where there is no markdown, as in a thread's name or a menu. */
export const plainEntrantName = ({ entrants }: Group, entrant: number): string =>
  plainName(entrants[entrant]?.name) || `#${entrant + 1}`;

/** An embed's description, with the entrants' names cut as short as it takes to fit. */
export function fitNames(
  t: Translate,
  group: Group,
  describe: (nameOf: (entrant: number) => string) => string,
): string {
  let text = '';
  for (const most of NAME_LENGTHS) {
    text = describe((entrant) => entrantName(t, group, entrant, most));
    if (text.length <= MOST_DESCRIPTION) break;
  }
  return text.slice(0, MOST_DESCRIPTION);
}
