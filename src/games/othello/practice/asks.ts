import type { Count } from './counts.js';

export interface Asking {
  /** What a wrong move and the right one are compared by, beside what the engine says. */
  readonly count?: Count;
  /** The other moves need not be mistakes, so the engine says nothing of them. */
  readonly isPlain?: true;
}

const ASKINGS = {
  'any-move': { isPlain: true },
  'flip-diagonal': { isPlain: true },
  'most-directions': { isPlain: true, count: 'directions' },
  'force-skip': { isPlain: true, count: 'replies' },
  'wipe-out': { isPlain: true, count: 'survivors' },
  'take-corner': {},
  collect: { isPlain: true },
  'deny-corner': {},
  'win-corner': {},
  'most-stable': { count: 'anchored' },
  'avoid-x': {},
  'punish-x': {},
  'avoid-c': {},
  'punish-c': {},
  'from-behind': {},
  'fewest-replies': { count: 'replies' },
  quietest: { count: 'frontier' },
  sound: {},
  tempo: {},
  wedge: {},
  'odd-region': {},
  win: {},
  finish: { isPlain: true },
  'hold-diagonal': {},
  'cut-diagonal': {},
  'attack-five': {},
  'offer-corner': {},
  'spring-trap': {},
} satisfies Record<string, Asking>;

/** What a lesson asks of one move. */
export type Ask = keyof typeof ASKINGS;

export const ASKS: Readonly<Record<Ask, Asking>> = ASKINGS;
