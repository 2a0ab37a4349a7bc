import { fail, ok, type Result } from '../core/result.js';
import type { Match } from './match.js';

/** Why a change was refused, and the match as it then stood. */
export interface Refused<Setup, Problem> {
  readonly cause: Problem;
  readonly match: Match<Setup>;
}

export type Change = <Setup, Problem>(
  match: Match<Setup>,
  step: (match: Match<Setup>, now: number) => Result<Match<Setup>, Problem>,
) => Promise<Result<Match<Setup>, Refused<Setup, Problem>>>;

interface Waiting {
  readonly match: Match;
  readonly step: (match: Match, now: number) => Result<Match, unknown>;
  readonly resolve: (outcome: Result<Match, Refused<unknown, unknown>>) => void;
  readonly reject: (error: unknown) => void;
}

/** A crowd would lose race after race for one row, so the steps that come during a save share the next. */
export function together(change: Change): Change {
  const queues = new Map<string, Waiting[]>();

  async function save(loaded: Match, batch: readonly Waiting[]): Promise<Match> {
    let outcomes: Result<Match, unknown>[] = [];
    const changed = await change(loaded, (before, now) => {
      let match = before;
      outcomes = batch.map(({ step }) => {
        const outcome = step(match, now);
        if (outcome.ok) match = outcome.value;
        return outcome;
      });
      return match === before ? fail(null) : ok(match);
    });
    const match = changed.ok ? changed.value : changed.problem.match;
    for (const [place, outcome] of outcomes.entries())
      batch[place]?.resolve(outcome.ok ? ok(match) : fail({ cause: outcome.problem, match }));
    return match;
  }

  async function drain(first: Match, queue: Waiting[]): Promise<void> {
    for (let newest = first; queue.length > 0;) {
      const batch = queue.splice(0);
      for (const { match } of batch) if (match.revision > newest.revision) newest = match;
      try {
        newest = await save(newest, batch);
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
    }
    queues.delete(first.id);
  }

  const join = (match: Match, step: Waiting['step']): ReturnType<Change> =>
    new Promise((resolve, reject) => {
      const queue = queues.get(match.id) ?? [];
      queue.push({ match, step, resolve, reject });
      if (queues.has(match.id)) return;
      queues.set(match.id, queue);
      void drain(match, queue);
    });
  return join as Change;
}
