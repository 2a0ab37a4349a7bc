import type { Position } from './rules.js';

export const PHASES = ['opening', 'middle', 'ending'] as const;

export type Phase = (typeof PHASES)[number];

/** The opening is the first sixteen moves, and the ending the last twenty. */
export function phaseOf({ cells }: Position): Phase {
  const empties = cells.filter((cell) => cell === null).length;
  return empties > 44 ? 'opening' : empties > 20 ? 'middle' : 'ending';
}
