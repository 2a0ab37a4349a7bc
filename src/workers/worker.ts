import { fail, ok, type Result } from '../core/result.js';
import { YIELD, type Budget } from './budget.js';
import type { TaskName } from './tasks.js';

export interface Request {
  readonly name: TaskName;
  readonly input: unknown;
  /** One number in shared memory: the milliseconds that the pool allows this task just now. */
  readonly allowance: Int32Array;
}

/** A task's exception comes back as a value, so that the pool can tell it from a crash. */
export type Reply = Result<unknown, unknown> | 'yielded';

/** Answers once this file is loaded, after which the thread may be stopped. */
export function ready(): void {}

export default async function perform({ name, input, allowance }: Request): Promise<Reply> {
  // Loaded late, to keep short the start during which a thread must not be stopped.
  const { TASKS } = await import('./tasks.js');
  let yielded = false;
  const budget: Budget = (wantedMs) => {
    const allowedMs = Atomics.load(allowance, 0);
    yielded ||= allowedMs === YIELD;
    return Math.min(wantedMs, allowedMs);
  };
  // `Pool.run` has already matched the input's type to the name.
  const task = TASKS[name] as (input: unknown, budget: Budget) => unknown;
  try {
    const output = await task(input, budget);
    return yielded ? 'yielded' : ok(output);
  } catch (error) {
    return yielded ? 'yielded' : fail(error);
  }
}
