import { pathToFileURL } from 'node:url';
import { fail, ok, type Result } from '../core/result.js';
import { YIELD, type Budget } from './budget.js';
import type { TaskName, TaskTable } from './tasks.js';

export interface TaskCall {
  /** The built files in which to look for the task. */
  readonly files: readonly string[];
  readonly name: TaskName;
  readonly input: unknown;
  /** One number in shared memory: the milliseconds that the pool allows this task just now. */
  readonly allowance: Int32Array;
}

/** A task's exception comes back as a value, so that the pool can tell it from a crash. */
export type Reply = Result<unknown, unknown> | 'yielded';

/** Answers once this file is loaded, after which the thread may be stopped. */
export function ready(): void {}

/** Loaded late, to keep short the start during which a thread must not be stopped. */
async function load({ files, name }: TaskCall): Promise<TaskTable[string]> {
  for (const file of files) {
    const { TASKS } = (await import(pathToFileURL(file).href)) as { TASKS: TaskTable };
    if (TASKS[name] !== undefined) return TASKS[name];
  }
  throw new Error(`No game has a task called ${name}`);
}

export default async function run(call: TaskCall): Promise<Reply> {
  const task = await load(call);
  let yielded = false;
  const budget: Budget = (wantedMs) => {
    const allowedMs = Atomics.load(call.allowance, 0);
    yielded ||= allowedMs === YIELD;
    return Math.min(wantedMs, allowedMs);
  };
  try {
    // `Pool.run` has already matched the input's type to the name.
    const output = await task(call.input as never, budget);
    return yielded ? 'yielded' : ok(output);
  } catch (error) {
    return yielded ? 'yielded' : fail(error);
  }
}
