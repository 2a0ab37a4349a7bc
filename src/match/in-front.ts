// Which game a typed command is for: the board that is in front of the member.

import { MINUTE } from '../core/time.js';
import {
  isBetweenMembers,
  isChallenge,
  isPlaying,
  membersOf,
  seatOf,
  type Match,
} from './match.js';
import { isAnalysis, isExercise, isPrivate } from './modes.js';

/** When a member last opened, tapped or typed into a match in one channel. */
export interface Use<Setup = unknown> {
  readonly match: Match<Setup>;
  readonly usedAt: number;
}

/** Why a typed move is played nowhere until the member says where. */
export interface Doubt<Setup = unknown> {
  readonly cause: 'just-ended' | 'group-goes-on' | 'other-turn' | 'left-alone';
  readonly match: Match<Setup>;
}

export interface InFront<Setup> {
  readonly memberId: string;
  /** The latest first, and only of games that they play in. */
  readonly uses: readonly Use<Setup>[];
  /** Their running games here, the one in front first, and then the channel's. */
  readonly running: readonly Match<Setup>[];
  /** Whether the first of `uses` belongs to a group that is still running. */
  readonly isGroupOn: boolean;
}

/** Longer than it takes to type a move. */
const TYPING_TIME = 2 * MINUTE;
/** For this long a member is taken to have a private game in mind, running or ended. */
const ATTENTION_SPAN = 10 * MINUTE;

/** Whether someone or something else ended the member's game while they may have been typing. */
function endedUnderThem({ match, usedAt }: Use, memberId: string, now: number): boolean {
  const { ending, seats, moves } = match;
  const seat = seatOf(match, memberId);
  if (ending === null || seat === null) return false;
  if (now - ending.at > TYPING_TIME || usedAt > ending.at) return false;
  const isShared = seats[seat].kind !== 'member' && membersOf(match).length > 1;
  switch (ending.reason) {
    case 'rules':
      return isShared && moves.at(-1)?.by !== memberId;
    case 'resigned':
      return isShared || ending.winner === seat;
    default:
      return ending.reason !== 'idle' && ending.reason !== 'closed';
  }
}

function doubtAfterEnd<Setup>(
  { memberId, uses: [last], isGroupOn }: InFront<Setup>,
  now: number,
): Doubt<Setup> | null {
  if (!last?.match.ending) return null;
  const { match } = last;
  const { reason, at } = last.match.ending;
  // Its last move may be a secret, and is no opening for a game that all can see.
  if (isPrivate(match) && isGroupOn) return { cause: 'group-goes-on', match };
  const isInMind = isPrivate(match) && reason !== 'closed' && now - at < ATTENTION_SPAN;
  return isInMind || endedUnderThem(last, memberId, now) ? { cause: 'just-ended', match } : null;
}

export function doubtOf<Setup>(inFront: InFront<Setup>, now: number): Doubt<Setup> | null {
  const { memberId, uses, running } = inFront;
  const afterEnd = doubtAfterEnd(inFront, now);
  const front = uses.find(({ match }) => match.ending === null);
  if (afterEnd !== null || front === undefined) return afterEnd;

  // A seat that is open to anyone is never handed the turn, since it always has it.
  const calling = running.find(({ id, turn, seats, movedAt }) => {
    const mover = turn === null ? null : seats[turn];
    const isTheirs = mover?.kind === 'member' && mover.id === memberId;
    return id !== front.match.id && isTheirs && movedAt > front.usedAt;
  });
  if (calling !== undefined) return { cause: 'other-turn', match: calling };
  const isLeft = isPrivate(front.match) && now - front.usedAt >= ATTENTION_SPAN;
  return isLeft ? { cause: 'left-alone', match: front.match } : null;
}

/** Their game in front, ended or not, but no exercise. With none, the channel's running duel. */
export function studiedAmong<Setup>(
  { memberId, uses, running }: InFront<Setup>,
  takesAnalysis = false,
): Match<Setup> | null {
  const theirs = [...uses.map(({ match }) => match), ...running];
  const isTaken = (it: Match): boolean => takesAnalysis && isAnalysis(it) && it.ending === null;
  const own = theirs.find((it) => (!isExercise(it) || isTaken(it)) && isPlaying(it, memberId));
  // Others' game against the computer is theirs to ask about, since a review would mark it.
  return own ?? running.find((it) => !isChallenge(it) && isBetweenMembers(it)) ?? null;
}
