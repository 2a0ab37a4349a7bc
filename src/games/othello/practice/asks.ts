import type { Count } from './counts.js';

export interface Asking {
  /** What a wrong move and the right one are compared by, beside what the engine says. */
  readonly count?: Count;
  /** It is about the rules, so the answer need not be a good move, and the engine says nothing. */
  readonly isDrill?: true;
}

const ASKINGS = {
  'any-move': { isDrill: true },
  'most-flips': { isDrill: true, count: 'flips' },
  'most-directions': { isDrill: true, count: 'directions' },
  'force-skip': { isDrill: true, count: 'replies' },
  'wipe-out': { isDrill: true, count: 'survivors' },
  'take-corner': {},
  'deny-corner': {},
  'win-corner': {},
  'most-stable': { count: 'anchored' },
  'avoid-x': {},
  'punish-x': {},
  'avoid-c': {},
  'punish-c': {},
  'fewest-flips': { count: 'flips' },
  'fewest-replies': { count: 'replies' },
  quietest: { count: 'frontier' },
  wedge: {},
  'odd-region': {},
  win: {},
} satisfies Record<string, Asking>;

/** What a step of a lesson asks for. */
export type Ask = keyof typeof ASKINGS;

export const ASKS: Readonly<Record<Ask, Asking>> = ASKINGS;
