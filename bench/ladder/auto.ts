import type { Points } from '../../src/records/rating.js';
import { afterResult, NEWCOMER, stepOf } from '../../src/records/strength.js';
import type { Game, Player } from '../engine/match.js';

/** The first game that should be close, and the last that is played. */
export const SETTLED = { from: 7, to: 100 };

/** Where the opponent stands after these games against `auto`. */
export function stepAfter(games: readonly Game[]): number {
  const points = games.map(({ lead }) => ((Math.sign(lead) + 1) / 2) as Points);
  return stepOf(points.reduce(afterResult, NEWCOMER).strength);
}

/** As the second player, it meets a new member every hundred games. */
export function autoPlayer(playerAt: (strength: number) => Player): Player {
  return {
    name: 'auto',
    sit(table) {
      const { length } = table.games;
      return playerAt(stepAfter(table.games.slice(length - (length % SETTLED.to)))).sit(table);
    },
  };
}

/** The games of a match against `autoPlayer`, member by member. */
export function careersIn(games: readonly Game[]): Game[][] {
  return Array.from({ length: games.length / SETTLED.to }, (_, member) =>
    games.slice(member * SETTLED.to, (member + 1) * SETTLED.to),
  );
}
