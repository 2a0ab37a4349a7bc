import type { Encounter } from '../../../src/records/rating.js';
import { isTied, resultsOf, type Race, type RacerResult } from './rules.js';

/** With fewer guesses, a loser has hardly tried, and a winner may have been told the code. */
export const EARLY_BEFORE = 3;

/** Whether `rival` would lose to `winner` even if they had been stopped before their time. */
function isBeaten({ entrants, ending }: Race, rival: RacerResult, winner: RacerResult): boolean {
  const wasStopped =
    (rival.outcome === 'out' && entrants[rival.racer]?.left === 'removed') ||
    (rival.outcome === 'unfinished' && ending?.reason !== 'finished');
  // With no guess made, they may never have had their board.
  if (rival.rows.length === 0) return false;
  return !wasStopped || rival.rows.length >= winner.rows.length;
}

/** Each racer who cracked the code, against each who came after. Two who failed have no result. */
export function encountersOf(race: Race): Encounter[] {
  const results = resultsOf(race);
  return results.flatMap((winner, place) =>
    results.slice(place + 1).flatMap((rival): Encounter[] => {
      const [one, other] = [race.entrants[winner.racer]?.id, race.entrants[rival.racer]?.id];
      if (!one || !other || winner.outcome !== 'cracked' || !isBeaten(race, rival, winner))
        return [];
      const isEarly = Math.min(winner.rows.length, rival.rows.length) < EARLY_BEFORE;
      return [{ memberIds: [one, other], points: isTied(winner, rival) ? 0.5 : 1, isEarly }];
    }),
  );
}
