// The lessons' positions, from the engine's own games.

import type { Ask } from './asks.js';
import type { Topic } from './topics.js';

export interface Task {
  /** The transcript that leads to it. */
  readonly game: string;
  /** One for each of the learner's moves. */
  readonly asks: readonly [Ask, ...Ask[]];
  /** Move by move, the replies included: every move that does what is asked. */
  readonly answers: string;
  /** Another way to the end, which is counted out for the learner. */
  readonly worked?: string;
}

/** Progress is stored as a number of tasks, so a lesson that grew would be unfinished again. */
export const LESSONS: Readonly<Record<Topic, readonly Task[]>> = {
  flipping: [
    { game: '', asks: ['any-move'], answers: 'd3 c4 f5 e6' },
    { game: 'f5', asks: ['flip-diagonal'], answers: 'f6' },
    { game: 'f5f4f3g4h5h4h3c6c4g5g6g3b7f6', asks: ['most-directions'], answers: 'e6' },
  ],
  skips: [
    {
      game: 'c4c3f5c5b4a5b5g5a6a7a4d3a8a3',
      asks: ['force-skip', 'any-move'],
      answers: 'a2, d2 e2 f4 h5 c6 d6',
    },
    {
      game: 'f5f6e6f4g3f3g6h3e3d3g5h6h5h4c3c4e2c6c2d2b5e7g4c5d6e1d1c7f1d7f2a5e8d8g7b4b6b3f8h7c8a6a3a4a7b1a2h8g2h1c1g1h2b7a8b8g8',
      asks: ['force-skip', 'finish'],
      answers: 'f7, b2',
    },
    { game: 'f5f6d3c5b6e3f3g5h5h4h3b5a5e6', asks: ['wipe-out'], answers: 'e7' },
  ],
  corners: [
    { game: 'f5f4e3d6f3g2e6g4c3c4b3f6d3d2e1a3c2b1c1d1', asks: ['take-corner'], answers: 'a1' },
    {
      game: 'c4e3f2e2f4c3d3b5b3g1c2a3f1e1f3d1b1c5e6e7a6d2a4g2f7a5c6g5a2c7e8g8g7c1',
      asks: ['deny-corner'],
      answers: 'h1',
    },
    {
      game: 'f5d6c5f4e3c4d3c3f3b6d7e6c6c8b5b3b4c7f6d2c1a6a5d1e7f2c2g5a2g6e1',
      asks: ['win-corner', 'collect'],
      answers: 'a3, e2, a1',
    },
  ],
  stable: [
    {
      game: 'f5f6e6d6d7d8c5g4c3e3g5f4h4f3c8e7e8c6f2f7f8g6h5c4b6g8h8h6',
      asks: ['most-stable'],
      answers: 'h7',
    },
    {
      game: 'f5d6c3d3c4b5e3c2b3d2e1d1b4f1a6c5e2a4a3a2b6c6b1f2b7c1g1g5e7a8f6f3a5',
      asks: ['most-stable'],
      answers: 'a7',
    },
    {
      game: 'f5f6e6f4g3f3g6e7g5f7d6h3g4h6h4h7h2e3f2c4e8g7f8c7',
      asks: ['take-corner', 'most-stable'],
      answers: 'h8, d8, h5',
    },
  ],
  'x-squares': [
    { game: 'e6f4f3f6c4b4g6e7c3d6g4h4d3e2e3d2', asks: ['avoid-x'], answers: 'c6 d8' },
    {
      game: 'c4c5b6f3f5c6f4f6g3c3g6a7b4h2b5a4a5a6e6h7b3d6f7e8g8e7f2a2h4g5d8f8',
      asks: ['avoid-x'],
      answers: 'c7',
    },
    {
      game: 'f5f6d3f4e6d7g3f3f7h3c8f8g5h6g6e7e8d6c6e3g8b6g7',
      asks: ['punish-x', 'collect'],
      answers: 'd8, c7, h8',
    },
  ],
  edges: [
    { game: 'f5f6c4c3f7f4d3g7b3b2g4h4', asks: ['avoid-c'], answers: 'f3 h3 c2' },
    {
      game: 'e6f6c4c5d6c6f5g5b6d3e2b4d7c3b3a2c7a6e3c8f7c2a3a4f4d2f3g6c1e1h6g4f2g1h7f8',
      asks: ['avoid-c'],
      answers: 'g3 e8',
    },
    {
      game: 'f5d6c3d3c4f4f3e3f2g3d2g5g4c5e2h4b6f1g6e1f6e6h3h7',
      asks: ['punish-c', 'collect'],
      answers: 'h6, h5, h8',
    },
  ],
  fewer: [
    {
      game: 'f5d6c5f4e3d3e6f6c4f3d2d1g4b6f2h4c3e2f1c2e7f8b1e1',
      asks: ['fewest-replies'],
      answers: 'c1',
    },
    {
      game: 'f5d6c5f4e3d3e6f6g4f3c4b6g6h4d7c8c6h6g5b3h3h5h7b5f7f8',
      asks: ['win-corner', 'collect'],
      answers: 'g3, h2, h1',
    },
    {
      game: 'f5d6c5f4e3c6e6d3c4f3d7b4a3g6g5e8c8b6g3h3b5a6c3a4b3d2c1e1d1b1c2e2g2h6h5h4g4c7a5h1a7d8f8e7f1g1b8f2h2f6f7g7h7h8g8b7',
      asks: ['from-behind', 'win', 'finish'],
      answers: 'a8, a2, b2, a1',
    },
  ],
  mobility: [
    { game: 'd3e3f5e6f3c3f7f2', asks: ['fewest-replies'], answers: 'c4' },
    {
      game: 'f5f6e6f4e3c5c4d6g5d3c6g3e7f3f2g6g4h4h3h6c2f7f8d8h5',
      asks: ['fewest-replies', 'fewest-replies'],
      answers: 'h2, e8, g8',
    },
    {
      game: 'f5d6c3d3c4f4e6g6g5b3g3c6c5f7d7d8c8e8f8e7h5g4f6b6f3h7h6h4e3h3',
      asks: ['fewest-replies', 'win-corner', 'collect'],
      answers: 'c7, g7, a6, g8, h8',
    },
  ],
  quiet: [
    { game: 'c4e3f4c3d3g3e6e7g4c5h2h4f3f2', asks: ['quietest'], answers: 'f5' },
    { game: 'f5f6e6d6c5f4d7c6g4b6g6d8b5h4h3h7c8a5a6h2e8a7c4g3', asks: ['quietest'], answers: 'g5' },
    {
      game: 'f5f6d3f4e6d6d7e3f3c6g5d8c7c8f7g3g4',
      asks: ['quietest', 'quietest'],
      answers: 'e7, e8, f8',
    },
  ],
  openings: [
    { game: 'f5', asks: ['sound'], answers: 'd6 f6' },
    { game: 'f5d6c3d3', asks: ['sound', 'sound'], answers: 'c4, f4, c5 f6 e6 e3' },
    { game: 'f5d6c5', asks: ['sound', 'sound'], answers: 'f4, e3, c6' },
  ],
  wedges: [
    {
      game: 'f5d6c7g5d3b8h5d2c3g6e3f4c5h6h7b5a5b6c1d1e1g4a7c6d7d8',
      asks: ['wedge'],
      answers: 'c8',
    },
    {
      game: 'f5d6c5f4e3d3f3g3e7f6f2e2g4h3c2c4c3b3a4c1d1e1e6c6g6g5f1g1d7a3b6b5h5d2f7f8e8d8b4a5c8b8g7h8',
      asks: ['wedge', 'collect'],
      answers: 'g8, b1, a8',
    },
    {
      game: 'f5f6e6f4e3c5c6d6g4f3e2f2g6e7d8h6g5h5f1g3d7f7h3e8f8c8h4g8h7c7b5c4b4d3d2e1c2d1c1g1h1',
      asks: ['wedge', 'collect'],
      answers: 'h2, c3, h8',
    },
  ],
  parity: [
    {
      game: 'c4c5c6b5b6e3d6d3c3b4a3a4f6f5a5c2d2c1a6d7e7a7a8c7e8b3b7b8e6f8f7g7g8g5f4g4g3e2h4h3f2c8d8h6g6h5h8b1d1f1e1h7a1g1f3h2h1',
      asks: ['odd-region'],
      answers: 'g2',
    },
    {
      game: 'f5d6c3d3c4f4e6f6e3c5d7b4g4c6f3g5h6e2b5b6c2d2e7c1c7f7a3a4a6d8d1c8a5f1e8g6f8e1h5h3f2h4g3b7a8h7b3h2b8a7g2b2g7h1g1',
      asks: ['odd-region', 'win'],
      answers: 'a2, a1, b1',
    },
    {
      game: 'f5f6e6f4g5c6f7d6f3g4c3g6c7d7h4g8f8e8e7d3e3g3b5b6h5b8h6h3h2a4c5b4a6e2f1a5d2a7c4d1c8d8c2g2a3a2c1b1e1g1h1f2g7b2a1',
      asks: ['odd-region', 'win', 'finish'],
      answers: 'b3, a8, h8, b7, h7',
    },
  ],
  counting: [
    {
      game: 'f5d6c5f4e3c4g5b5d3f3c7f6e7d7a6f2c3h6b6f8e2d1e1f1c6f7d8c2d2b3c1e6a3b4a4b1g6h7e8c8g2g7g3g1b7a2a1b2h8g8b8h1g4a8a7a5h5',
      asks: ['win', 'finish'],
      answers: 'h3, h2, h4',
      worked: 'h4h3h2',
    },
    {
      game: 'e6f6d3e7f5f4g4c2d7h4f7f8f3d6c4b4d2e2g5d8e8h5c8b8c5c6e3f2e1d1g6h6b1c3c1b2b5a5h7h8g2h1h3h2g3f1a4a1g8g7g1b3a8a3a2a6a7',
      asks: ['win', 'finish'],
      answers: 'b7, c7, b6',
    },
    {
      game: 'f5d6c3d3c4f4f6g5e3f3g3f7d7h2g6h5g4e2d2e6f8e7e1e8d8c2f2f1g1b5h6d1c1h7c5c7a6c6g8b3a3a4h4h3b4a2c8b2g2b8a8b6g7h8a7',
      asks: ['win', 'win', 'finish'],
      answers: 'h1, b7, a5, a1, b1',
    },
  ],
  tempo: [
    { game: 'f5f6e6f4g7h8e3f2e2c5c4e1g5d6f3h4f1d3c3d2c2g4', asks: ['tempo'], answers: 'd1' },
    {
      game: 'f5f6e6f4g5e7f7f8f3e3g4h5e8d8c4f2e2d6f1e1d1g3h4h3g6b4b3c6a4h6d7',
      asks: ['tempo', 'tempo'],
      answers: 'c8, c5, d3',
    },
    {
      game: 'f5f4e3f2g4d6e2d2c6f6e6f3d3c2c3h4d1c1b1c4c5b3e1b5b6f1g1e7a6a5b4a4a3d7g3c7b7b2c8h2',
      asks: ['tempo', 'collect'],
      answers: 'd8, a2, a1',
    },
  ],
  diagonals: [
    {
      game: 'f5d6c3d3c4b3d7d8c2f4a4e3c5a3d2b4a5a6b5e6f2e1d1c1e7b6e2f3g3e8f8f1f6f7g6g8',
      asks: ['hold-diagonal'],
      answers: 'b2',
    },
    {
      game: 'f5f6e6f4g4e7d7d6c5c6e8g5h5g6c3d3b5c8g3d8b8f3c7h6f8h4h3h2f7b3c2e3a4a3a2d1c4b4c1d2e1a6b2',
      asks: ['cut-diagonal', 'collect'],
      answers: 'b6, a5, a1',
    },
    {
      game: 'f5d6c4g5f6f4e6c5g6f7e7c3h4h6c6c7d7d8e8f8b5e3b3a5d3c2f3d2c1b4e2g3a6a3h3f2g4d1a4a7h5h2e1b6f1g2',
      asks: ['hold-diagonal', 'collect'],
      answers: 'g7, g8, h8',
    },
  ],
  unbalanced: [
    {
      game: 'f5f6e6f4g3d7f3d3g5f2f7h5e3h2h3h4c4d2f1e1d1c2e2c1b1c3g4g6c8',
      asks: ['attack-five'],
      answers: 'g2',
    },
    {
      game: 'f5f6e6f4e3d6g5g4e7d3h3e8c3g6c5h6f3g3c7f2h5c4f1h4h7g2f8d7b4a4a3a2c8g8c6e1b3d2c1e2d1f7b5a5b6a6',
      asks: ['attack-five', 'wedge', 'collect'],
      answers: 'b7, a8, a7, b8, a1',
    },
    {
      game: 'f5d6c5f4e3f6f3d2e2c4d3e6c3c2d1b5g4h3a6e1c1b1h5g3c6h4h2b6f1g1f2b3a3a5a4b4a7',
      asks: ['attack-five', 'wedge', 'collect'],
      answers: 'b2, a1, a2, h1, a8',
    },
  ],
  sacrifices: [
    {
      game: 'f5d6c3d3c4f4e6b3c6b5f3f6a4e3b4c5e2a3a2d2b6f1c1e1c2a5a6g3g4e7h3h4h5g6d1b1e8d7d8c8c7f8g5b8b7b2',
      asks: ['offer-corner', 'wedge'],
      answers: 'g7, h8, g8',
    },
    {
      game: 'f5f6e6f4c3e7f3d3e3d2d1c5g5g3h3h5g6e2h6g4h4c1b1c2e1c4b4b5b3a4c6b6f1d6e8a3c7c8f7g7b7d8a5g8d7f8h8a8a6a7f2g1h1',
      asks: ['offer-corner', 'win', 'win'],
      answers: 'b2, a1, a2, b8, h7',
    },
    {
      game: 'f5d6c3d3c4b5b4f4e6g6c6c5f6e3b6a3a4a5a6a7d2f7f2e7d7c8d8e8f8g8',
      asks: ['offer-corner', 'wedge', 'collect'],
      answers: 'b7, a8, b8, c7, h8',
    },
  ],
  stoner: [
    {
      game: 'f5f6e6f4e3d7g4f3g5d3f2g6e7h5h4h6h7c5f7g2e2',
      asks: ['spring-trap', 'collect'],
      answers: 'h3, h1, h8',
    },
    {
      game: 'f5f6e6f4e3d3f3c5c6d2e2d7c3d6c1c7c4b4b5a4a6b6e7d8e8f8c8b8a3a2g3f7g5h4h6b3g6c2b1e1f2g2g4h5h3',
      asks: ['spring-trap', 'collect'],
      answers: 'd1, f1, h1',
    },
    {
      game: 'f5d6c3d3c4f4f6f3e6f7g5g6e7c5b6h6d2e8c6d7h5b5a6h4c8d8e3e2f1c1e1b8',
      asks: ['hold-diagonal', 'spring-trap', 'collect'],
      answers: 'g7, b4, f8, h8, a8',
    },
  ],
};
