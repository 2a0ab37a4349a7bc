import { forGame, otherSeat, SEATS, type Game, type Seat } from '../core/game.js';
import {
  hasResult,
  isBetweenMembers,
  loserOf,
  memberAt,
  skillOf,
  type Ending,
  type Match,
} from '../match/match.js';
import { rulesOf } from '../match/modes.js';
import { isSolved, wasTried } from '../match/solo.js';
import type { Graded } from './puzzles.js';
import { repetitionAfter, type Repetition } from './repetition.js';
import type { Encounter, Points } from './rating.js';

/** One way in which a finished match counts. */
export type Credit =
  /** Its members are in the order of their seats. */
  | ({ readonly kind: 'duel' } & Encounter)
  | {
      readonly kind: 'level';
      readonly memberId: string;
      readonly level: string;
      readonly points: Points;
    }
  | { readonly kind: 'strength'; readonly memberId: string; readonly points: Points }
  /** `solved` is null for a puzzle that was seen but not tried. */
  | {
      readonly kind: 'puzzle';
      readonly memberId: string;
      readonly puzzle: Graded;
      readonly solved: boolean | null;
    }
  | {
      readonly kind: 'lesson';
      readonly memberId: string;
      readonly lesson: string;
      readonly steps: number;
    }
  /** `next` is null for one that is now learnt. */
  | {
      readonly kind: 'mistake';
      readonly memberId: string;
      readonly task: string;
      readonly next: Repetition | null;
    }
  /** Any lost game, after which a newcomer is told of the lessons. */
  | { readonly kind: 'loss'; readonly memberId: string }
  /** A task to do in the fewest `moves`, which are null for a failure. */
  | {
      readonly kind: 'solve';
      readonly memberId: string;
      readonly moves: number | null;
      readonly isShared: boolean;
    }
  | {
      readonly kind: 'daily';
      readonly memberId: string;
      readonly day: number;
      readonly solved: boolean;
    };

export type CreditOf<Kind> = Extract<Credit, { kind: Kind }>;

/** What one game's results count for. */
export interface Scoring<Setup = unknown> {
  readonly game: Game<Setup>;
  credits(match: Match<Setup>, ending: Ending): Credit[];
}

export type Exclusion = 'custom' | 'assisted' | 'undone' | 'too-short';

const pointsFor = (seat: Seat, { winner }: Ending): Points =>
  winner === null ? 0.5 : winner === seat ? 1 : 0;

/** Why a duel is left out of ratings and records, if it is. */
export function exclusionOf(match: Match): Exclusion | null {
  const { assisted, undone, moves } = match;
  if (!rulesOf(match).counts) return 'custom';
  if (assisted) return 'assisted';
  if (undone) return 'undone';
  return SEATS.every((seat) => moves.some((move) => move.seat === seat)) ? null : 'too-short';
}

/** Whether it is a running duel whose result would count, so that nobody may simply walk away. */
export function isAtStake(match: Match): boolean {
  return match.turn !== null && isBetweenMembers(match) && exclusionOf(match) === null;
}

/** A duel that ends before this move is early, however it ends. */
export const EARLY_BEFORE = 20;

/** The one tally for all strengths that were chosen by number. */
export const CHOSEN_STRENGTHS = 'chosen';

/** A rating between members, a tally against each of the computer's levels, and `auto`'s strength. */
export function duelCredits(match: Match, ending: Ending, earlyBefore = EARLY_BEFORE): Credit[] {
  if (exclusionOf(match) !== null) return [];
  const [black, white] = [memberAt(match, 0), memberAt(match, 1)];
  if (black !== null && white !== null) {
    const [points, isEarly] = [pointsFor(0, ending), match.moves.length < earlyBefore];
    return match.place.guildId === null
      ? []
      : [{ kind: 'duel', memberIds: [black, white], points, isEarly }];
  }
  return SEATS.flatMap((seat): Credit[] => {
    const memberId = memberAt(match, seat);
    const other = match.seats[otherSeat(seat)];
    if (memberId === null || other.kind !== 'computer' || skillOf(other) === null) return [];
    const result = { memberId, points: pointsFor(seat, ending) };
    const tally: Credit = { ...result, kind: 'level', level: other.level ?? CHOSEN_STRENGTHS };
    return other.level === 'auto' ? [tally, { ...result, kind: 'strength' }] : [tally];
  });
}

/** For a game with lessons, which a newcomer is told of after their first loss. */
export function lossCredits(match: Match): Credit[] {
  const memberId = loserOf(match);
  return memberId === null ? [] : [{ kind: 'loss', memberId }];
}

/** What a mode counts for by itself, in any game. */
function modeCredits(match: Match, { at }: Ending, memberId: string): Credit[] {
  const { mode } = match;
  const solved = isSolved(match);
  switch (mode.kind) {
    case 'daily':
      return [{ kind: 'daily', memberId, day: mode.day, solved }];
    case 'puzzle':
      return [{ kind: 'puzzle', memberId, puzzle: mode, solved: wasTried(match) ? solved : null }];
    case 'lesson':
      return solved ? [{ kind: 'lesson', memberId, lesson: mode.topic, steps: mode.step + 1 }] : [];
    case 'mistake': {
      const next = repetitionAfter(mode.streak, solved, at);
      return wasTried(match) ? [{ kind: 'mistake', memberId, task: mode.task, next }] : [];
    }
    default:
      return [];
  }
}

/** A server has a strength of its own, under its id. Only a game that was played out moves it. */
function serverCredits({ seats, place }: Match, ending: Ending): Credit[] {
  const [channel, computer] = seats;
  const isFollowed =
    channel.kind === 'channel' && computer.kind === 'computer' && computer.level === 'auto';
  if (!isFollowed || ending.reason !== 'rules' || place.guildId === null) return [];
  return [{ kind: 'strength', memberId: place.guildId, points: pointsFor(0, ending) }];
}

export function creditsFor(games: readonly Scoring[], match: Match): Credit[] {
  const { ending, hostId } = match;
  if (ending === null || !hasResult(ending)) return [];
  return [
    ...(rulesOf(match).counts ? forGame(games, match.game).credits(match, ending) : []),
    ...(hostId === null ? [] : modeCredits(match, ending, hostId)),
    ...serverCredits(match, ending),
  ];
}
