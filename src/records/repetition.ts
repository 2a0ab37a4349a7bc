import { DAY, MINUTE } from '../core/time.js';

/** The wait after none, one, two and three right answers in a row. */
const WAITS = [10 * MINUTE, DAY, 3 * DAY, 7 * DAY];

export type Repetition = Readonly<{ streak: number; dueAt: number }>;

/** When a mistake comes back after a try, or null once it is learnt. */
export function repetitionAfter(before: number, solved: boolean, now: number): Repetition | null {
  const streak = solved ? before + 1 : 0;
  const wait = WAITS[streak];
  return wait === undefined ? null : { streak, dueAt: now + wait };
}
