import { otherSeat, SEATS, type Seat } from '../core/game.js';
import { BREAKER, mastermind, SETTER, type MastermindSetup } from '../games/mastermind/game.js';
import { CLASSIC } from '../games/mastermind/rules.js';
import { hasResult, isOf, memberAt, seatOf, type Ending, type Match } from '../match/match.js';
import type { Points } from './rating.js';

/** One way in which a finished match counts. */
export type Credit =
  | {
      readonly kind: 'duel';
      readonly guildId: string;
      /** By seat. `points` are the first one's. */
      readonly memberIds: readonly [string, string];
      readonly points: Points;
    }
  | {
      readonly kind: 'level';
      readonly memberId: string;
      readonly level: string;
      readonly points: Points;
    }
  /** `guesses` is null for a code that was not cracked. */
  | { readonly kind: 'code'; readonly memberId: string; readonly guesses: number | null }
  | {
      readonly kind: 'daily';
      readonly memberId: string;
      readonly day: number;
      readonly solved: boolean;
    };

export type Exclusion = 'assisted' | 'undone' | 'too-short';

const pointsFor = (seat: Seat, { winner }: Ending): Points =>
  winner === null ? 0.5 : winner === seat ? 1 : 0;

/** Why a game of Othello is left out of ratings and records, if it is. */
export function exclusionOf({ assisted, undone, moves }: Match): Exclusion | null {
  if (assisted) return 'assisted';
  if (undone) return 'undone';
  return SEATS.every((seat) => moves.some((move) => move.seat === seat)) ? null : 'too-short';
}

function othelloCredits(match: Match, ending: Ending): Credit[] {
  if (exclusionOf(match) !== null) return [];
  const { guildId } = match.place;
  const [black, white] = [memberAt(match, 0), memberAt(match, 1)];
  if (black !== null && white !== null) {
    const points = pointsFor(0, ending);
    return guildId === null ? [] : [{ kind: 'duel', guildId, memberIds: [black, white], points }];
  }
  return SEATS.flatMap((seat) => {
    const memberId = memberAt(match, seat);
    const other = match.seats[otherSeat(seat)];
    if (memberId === null || other.kind !== 'computer' || other.level === undefined) return [];
    return [{ kind: 'level', memberId, level: other.level, points: pointsFor(seat, ending) }];
  });
}

/** Only like compares with like: the classic size, a code that nobody chose, and no hints. */
function mastermindCredits(match: Match<MastermindSetup>, ending: Ending): Credit[] {
  const { pegs, colours, repeats } = match.setup.variant;
  const isClassic = pegs === CLASSIC.pegs && colours === CLASSIC.colours && repeats;
  if (!isClassic || match.assisted || match.seats[SETTER].kind !== 'computer') return [];
  const guesses = ending.winner === BREAKER ? match.moves.length : null;
  // The channel plays together, so everyone who guessed shares the result.
  const guessers = new Set(match.moves.map(({ by }) => by).filter((by) => by !== null));
  return [...guessers].sort().map((memberId) => ({ kind: 'code', memberId, guesses }));
}

function dailyCredits(match: Match, ending: Ending): Credit[] {
  const { day, hostId: memberId } = match;
  if (day === null || memberId === null) return [];
  return [{ kind: 'daily', memberId, day, solved: ending.winner === seatOf(match, memberId) }];
}

export function creditsFor(match: Match): Credit[] {
  const { ending } = match;
  if (ending === null || !hasResult(ending)) return [];
  const played = isOf(mastermind, match)
    ? mastermindCredits(match, ending)
    : othelloCredits(match, ending);
  return [...played, ...dailyCredits(match, ending)];
}
