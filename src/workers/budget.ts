/**
 * Given the milliseconds that a task would like in all, tells how many it may have. The answer
 * falls when other tasks arrive, even while this one runs, so a long search should keep asking.
 */
export type Budget = (wantedMs: number) => number;

/** An allowance that asks a task to give up its thread, and be run again later. */
export const YIELD = 0;

/** For work that cannot be cut short, only begun again: throws if its thread is wanted. */
export function giveWay(budget: Budget): void {
  if (budget(Infinity) === YIELD) throw new Error('The thread is wanted for a live task');
}

export type Lane = 'live' | 'analysis';

/** How long after it is asked for a task should be done: a move within 2 s, a review in 10. */
export const PATIENCE_MS: Readonly<Record<Lane, number>> = { live: 1800, analysis: 10_000 };
const LEAST_MS: Readonly<Record<Lane, number>> = { live: 2, analysis: 10 };
/** What a live move keeps when it hurries only so that overdue analysis gets its turn. */
const LEAST_MS_FOR_ANALYSIS_SAKE = 100;

export interface Deadline {
  readonly due: number;
}

export interface Load {
  readonly now: number;
  readonly workers: number;
  /** Oldest first. */
  readonly waiting: Readonly<Record<Lane, readonly Deadline[]>>;
}

/** An even share of the time until the last of `queue` is due, which keeps the first on time too. */
function shareBeside(queue: readonly Deadline[], { now, workers }: Load): number {
  const first = queue[0]?.due ?? Infinity;
  const last = queue.at(-1)?.due ?? Infinity;
  return Math.min(first - now, (last - now) / (1 + queue.length / workers));
}

/** The milliseconds that a task may take in all, if it has `ownMs` from its start until it is due. */
export function allowance(lane: Lane, ownMs: number, load: Load): number {
  const { live, analysis } = load.waiting;
  const besideAnalysis =
    lane === 'analysis'
      ? shareBeside(analysis, load)
      : Math.max(LEAST_MS_FOR_ANALYSIS_SAKE, (analysis[0]?.due ?? Infinity) - load.now);
  return Math.max(LEAST_MS[lane], Math.min(ownMs, shareBeside(live, load), besideAnalysis));
}
