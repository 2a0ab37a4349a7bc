import { fail, ok, type Result } from '../core/result.js';
import type { Budget } from './budget.js';
import { TASKS, type TaskName } from './tasks.js';

export interface Request {
  readonly name: TaskName;
  readonly input: unknown;
  /** One number in shared memory: the milliseconds that the pool allows this task just now. */
  readonly allowance: Int32Array;
}

/** A task's exception comes back as a value, so that the pool can tell it from a crash. */
export type Reply = Result<unknown, unknown>;

export default async function perform({ name, input, allowance }: Request): Promise<Reply> {
  const budget: Budget = (wantedMs) => Math.min(wantedMs, Atomics.load(allowance, 0));
  // `Pool.run` has already matched the input's type to the name.
  const task = TASKS[name] as (input: unknown, budget: Budget) => unknown;
  try {
    return ok(await task(input, budget));
  } catch (error) {
    return fail(error);
  }
}
