import type { Budget } from './budget.js';

/** Inputs and outputs are plain data, since they cross between threads. */
export type TaskTable = Readonly<Record<string, (input: never, budget: Budget) => unknown>>;

/** All that a worker can do. A game's task file exports `TASKS`, and adds their types here. */
export interface Tasks {}

export type TaskName = keyof Tasks;
export type TaskInput<Name extends TaskName> = Parameters<Tasks[Name]>[0];
export type TaskOutput<Name extends TaskName> = Awaited<ReturnType<Tasks[Name]>>;
