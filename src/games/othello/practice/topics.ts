import type { Reason } from '../reasons.js';

/** The lessons, in their order. Progress is stored by these names. */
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
  'openings',
  'wedges',
  'parity',
  'counting',
  'tempo',
  'diagonals',
  'unbalanced',
  'sacrifices',
  'stoner',
] as const;

export type Topic = (typeof TOPICS)[number];

export const isTopic = (name: string | undefined): name is Topic =>
  TOPICS.some((topic) => topic === name);

const WITHOUT_PUZZLES: readonly Topic[] = ['flipping', 'fewer', 'stoner'];

/** What a puzzle may be about. */
export const THEMES = TOPICS.filter((topic) => !WITHOUT_PUZZLES.includes(topic));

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
  sacrifice: 'sacrifices',
  'tempo-sacrifice': 'sacrifices',
  'gives-diagonal': 'diagonals',
  'misses-diagonal': 'diagonals',
  poisoned: 'x-squares',
  'gives-wedge': 'wedges',
  'misses-wedge': 'wedges',
  'gives-stable': 'stable',
  'misses-stable': 'stable',
  'gives-edge': 'edges',
  'misses-edge': 'edges',
  'gives-edge-tempo': 'tempo',
  'misses-edge-tempo': 'tempo',
  unbalanced: 'unbalanced',
  'misses-attack': 'unbalanced',
  'misses-quiet': 'quiet',
  'misses-tempo': 'tempo',
  'gives-tempo': 'tempo',
  'can-wait': 'tempo',
  'gives-access': 'mobility',
  urgent: 'mobility',
  forced: 'mobility',
  none: null,
};

/** The lesson that teaches how to avoid this kind of mistake. */
export const topicOf = ({ code }: Reason): Topic | null => TAUGHT_IN[code];
