// Where a member's discs go, over the games that they have reviewed.

import { phaseOf, type Phase } from '../phases.js';
import type { Review } from '../review.js';
import type { Colour } from '../rules.js';
import { THEMES, topicOf, type Topic } from './topics.js';

/** One side of one game. It is stored. */
export interface Losses {
  readonly moves: Partial<Record<Phase, number>>;
  /** The discs lost in each phase, and by the mistakes that each lesson is about. */
  readonly discs: Partial<Record<Phase, number>>;
  readonly topics: Partial<Record<Topic, number>>;
}

export function lossesOf({ verdicts }: Review, colour: Colour): Losses {
  const losses: Losses = { moves: {}, discs: {}, topics: {} };
  const { moves, discs, topics } = losses;
  for (const { ply, isSet, loss, reason } of verdicts) {
    if (ply.colour !== colour || isSet) continue;
    const [phase, topic] = [phaseOf(ply.before), reason && topicOf(reason)];
    moves[phase] = (moves[phase] ?? 0) + 1;
    discs[phase] = (discs[phase] ?? 0) + loss;
    if (topic !== null) topics[topic] = (topics[topic] ?? 0) + loss;
  }
  return losses;
}

const total = (counts: readonly (number | undefined)[]): number =>
  counts.reduce<number>((sum, count) => sum + (count ?? 0), 0);

/** The discs lost a move in these phases, or null if there was no move in them. */
export function averageIn(games: readonly Losses[], phases: readonly Phase[]): number | null {
  const sumOf = (part: 'moves' | 'discs'): number =>
    total(games.flatMap((game) => phases.map((phase) => game[part][phase])));
  return sumOf('moves') === 0 ? null : sumOf('discs') / sumOf('moves');
}

/** The games in their order, in at most so many runs of nearly equal length. */
export function runsOf(games: readonly Losses[], most: number): Losses[][] {
  const runs = Math.min(most, games.length);
  const startOf = (run: number): number => Math.floor((run * games.length) / runs);
  return Array.from({ length: runs }, (_, run) => games.slice(startOf(run), startOf(run + 1)));
}

export function costliestTopic(games: readonly Losses[]): { topic: Topic; discs: number } | null {
  const [worst] = THEMES.map((topic) => ({
    topic,
    discs: total(games.map(({ topics }) => topics[topic])),
  })).sort((a, b) => b.discs - a.discs);
  return worst && worst.discs > 0 ? worst : null;
}
