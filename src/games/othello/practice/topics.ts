import type { Reason } from '../reasons.js';

/** The lessons, in their order. A puzzle's theme is one of them. */
export const TOPICS = [
  'flipping',
  'skips',
  'corners',
  'stable',
  'x-squares',
  'edges',
  'fewer',
  'mobility',
  'quiet',
  'wedges',
  'parity',
  'counting',
] as const;

export type Topic = (typeof TOPICS)[number];

export const isTopic = (name: string | undefined): name is Topic =>
  TOPICS.some((topic) => topic === name);

const TAUGHT_IN: Readonly<Record<Reason['code'], Topic | null>> = {
  'wipe-out': 'skips',
  'gives-corner': 'corners',
  'misses-corner': 'corners',
  'forgoes-corner': 'corners',
  'x-square': 'x-squares',
  'c-square': 'edges',
  wall: 'quiet',
  frontier: 'quiet',
  replies: 'mobility',
  'few-moves': 'mobility',
  parity: 'parity',
  miscount: 'counting',
  sacrifice: 'corners',
  'tempo-sacrifice': 'corners',
  'gives-diagonal': 'x-squares',
  'misses-diagonal': 'x-squares',
  poisoned: 'x-squares',
  'gives-wedge': 'wedges',
  'misses-wedge': 'wedges',
  'gives-stable': 'stable',
  'misses-stable': 'stable',
  'gives-edge': 'edges',
  'misses-edge': 'edges',
  'gives-edge-tempo': 'edges',
  'misses-edge-tempo': 'edges',
  unbalanced: 'edges',
  'misses-attack': 'edges',
  'misses-quiet': 'quiet',
  'misses-tempo': 'mobility',
  'gives-tempo': 'mobility',
  'gives-access': 'mobility',
  'can-wait': 'mobility',
  urgent: 'mobility',
  forced: 'mobility',
  none: null,
};

/** The lesson that teaches how to avoid this kind of mistake. */
export const topicOf = ({ code }: Reason): Topic | null => TAUGHT_IN[code];
