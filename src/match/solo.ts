import type { Game } from '../core/game.js';
import { HOUR, MINUTE } from '../core/time.js';
import { seatOf, type Match, type Player, type Terms } from './match.js';
import { isAnalysis, MODES, type Mode } from './modes.js';

/** A daily outlasts its midnight for as long as no pause is longer than a sitting's. */
const idleMsOf = ({ kind }: Mode): number =>
  MODES[kind].closesAt === 'midnight' ? 30 * MINUTE : HOUR;

/** For a daily or an exercise. The member takes the side that is to move. */
export function soloTerms<Setup>(
  game: Game<Setup>,
  mode: Mode,
  setup: Setup,
  memberId: string,
): Terms<Setup> {
  const member: Player = { kind: 'member', id: memberId };
  const computer: Player = { kind: 'computer' };
  const isFirst = isAnalysis({ mode }) || game.turn(game.start(setup)) === 0;
  return {
    mode,
    setup,
    seats: isFirst ? [member, computer] : [computer, member],
    hostId: memberId,
    timeLimit: { kind: 'idle', ms: idleMsOf(mode) },
  };
}

export function isSolved(match: Match): boolean {
  return match.hostId !== null && match.ending?.winner === seatOf(match, match.hostId);
}

/** One that was merely left open is neither solved nor missed. */
export const wasTried = ({ ending }: Match): boolean =>
  ending?.reason === 'rules' || ending?.reason === 'resigned';
