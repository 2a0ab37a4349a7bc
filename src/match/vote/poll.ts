// The votes of a game that a channel plays together. Only this turn's ballots are kept: each count
// adds them to their voters' totals.

export type Ballot = Readonly<{ by: string; move: string }>;

export interface Voter {
  readonly id: string;
  readonly name?: string;
  /** Their ballots that have been judged, and what those would have cost in all. */
  readonly judged: number;
  readonly loss: number;
  /** The counts since the last that held a ballot of theirs. Null until one has. */
  readonly missed: number | null;
}

export type Score = Readonly<{ move: string; votes: number }>;

export interface Poll {
  /** It is `waiting` once its time has passed with no vote, and `closed` until the move is made. */
  readonly stage: 'open' | 'waiting' | 'closed';
  /** Oldest first. A changed vote is a new one. */
  readonly ballots: readonly Ballot[];
  readonly voters: readonly Voter[];
  /** The channel's last move, `of` how many ballots. A forced move had none. */
  readonly last?: Score & { readonly of: number };
}

/** By move, what it gives away against the best one. */
export type Losses = Readonly<Record<string, number>>;

export const NEW_POLL: Poll = { stage: 'open', ballots: [], voters: [] };

/** Whoever voted on one of this many last moves is waited for. */
const RECENT_COUNTS = 2;

export function withBallot(poll: Poll, ballot: Ballot, name?: string): Poll {
  const { ballots, voters } = poll;
  if (ballots.some(({ by, move }) => by === ballot.by && move === ballot.move)) return poll;
  const known = voters.find(({ id }) => id === ballot.by);
  const voter = known ?? { id: ballot.by, judged: 0, loss: 0, missed: null };
  return {
    ...poll,
    ballots: [...ballots.filter(({ by }) => by !== ballot.by), ballot],
    voters: [...voters.filter((it) => it !== known), name ? { ...voter, name } : voter],
  };
}

export function withoutVoter(poll: Poll, memberId: string): Poll {
  return {
    ...poll,
    ballots: poll.ballots.filter(({ by }) => by !== memberId),
    voters: poll.voters.filter(({ id }) => id !== memberId),
  };
}

/** The leader first. Of moves that are level, that is the one that got there first. */
export function tallyOf({ ballots }: Poll): Score[] {
  const counts = new Map<string, number>();
  for (const { move } of ballots) {
    const votes = (counts.get(move) ?? 0) + 1;
    counts.delete(move);
    counts.set(move, votes);
  }
  return [...counts].map(([move, votes]) => ({ move, votes })).sort((a, b) => b.votes - a.votes);
}

/** Whether all who voted lately have voted now. Never on the first move, when nobody is known. */
export function hasAllRegulars({ ballots, voters }: Poll): boolean {
  const cast = new Set(ballots.map(({ by }) => by));
  const regulars = voters.filter(({ missed }) => missed !== null && missed < RECENT_COUNTS);
  return regulars.length > 0 && regulars.every(({ id }) => cast.has(id));
}

/** The next turn's poll, once this move has been chosen. */
export function afterCount({ ballots, voters }: Poll, chosen: Score, losses: Losses): Poll {
  const moves = new Map(ballots.map(({ by, move }) => [by, move]));
  function counted(voter: Voter): Voter {
    const move = moves.get(voter.id);
    if (move === undefined)
      return { ...voter, missed: voter.missed === null ? null : voter.missed + 1 };
    const loss = losses[move];
    if (loss === undefined) return { ...voter, missed: 0 };
    return { ...voter, missed: 0, judged: voter.judged + 1, loss: voter.loss + loss };
  }
  return {
    ...NEW_POLL,
    voters: ballots.length === 0 ? voters : voters.map(counted),
    last: { ...chosen, of: ballots.length },
  };
}

export const averageLossOf = ({ loss, judged }: Voter): number => loss / judged;

/** Best first. So that one lucky vote tops nothing, it takes half as many as the keenest cast. */
export function bestVoters({ voters }: Poll): Voter[] {
  const most = voters.reduce((count, { judged }) => Math.max(count, judged), 1);
  return voters
    .filter(({ judged }) => 2 * judged >= most)
    .sort((a, b) => averageLossOf(a) - averageLossOf(b) || b.judged - a.judged);
}
