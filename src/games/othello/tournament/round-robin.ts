import type { Pair } from './standings.js';

/** With an odd number, each player sits out one round. */
export const roundRobinLength = (players: number): number => players - 1 + (players % 2);

/** The circle method: the last player stays put, and the others turn one place a round. */
export function pairRoundRobin(players: number, round: number): Pair[] {
  const circle = roundRobinLength(players);
  const at = (step: number): number => (round - 1 + step + circle) % circle;
  return Array.from({ length: (circle + 1) / 2 }, (_, step) => {
    const pair = step === 0 ? [at(0), circle] : [at(step), at(-step)];
    // Each player then alternates colours, but for one repeat at most.
    return (step === 0 ? round : step) % 2 === 1 ? pair : pair.toReversed();
  }).filter((pair) => !pair.includes(players));
}
