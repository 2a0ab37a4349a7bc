// The lessons' positions, from the engine's own games. Black is to move in each.

import type { Ask } from './asks.js';
import type { Topic } from './topics.js';

export interface Task {
  readonly ask: Ask;
  /** The transcript that leads to it. */
  readonly game: string;
  /** Every move that does what is asked, best first. */
  readonly answers: string;
}

export const LESSONS: Readonly<Record<Topic, readonly Task[]>> = {
  flipping: [
    { ask: 'any-move', game: '', answers: 'd3 c4 f5 e6' },
    { ask: 'most-flips', game: 'c4e3f6b4e2d6', answers: 'a4' },
    { ask: 'most-directions', game: 'f5f4f3g4h5h4h3c6c4g5g6g3b7f6', answers: 'e6' },
  ],
  skips: [
    { ask: 'force-skip', game: 'c4c3f5c5b4a5b5g5a6a7a4d3a8a3', answers: 'a2' },
    {
      ask: 'force-skip',
      game: 'd3c3c4e3f4g5e2b4f3g3d2e1b5d6c2b3c5f5f1f2d1b2e7a5e6f6h3d7g4d8g1g2h2h4h5g6h7a3h6h8a2a1b1c7c6c1b8e8f8h1f7g7a4g8',
      answers: 'a6',
    },
    { ask: 'wipe-out', game: 'f5f6d3c5b6e3f3g5h5h4h3b5a5e6', answers: 'e7' },
  ],
  corners: [
    { ask: 'take-corner', game: 'f5f4e3d6f3g2e6g4c3c4b3f6d3d2e1a3c2b1c1d1', answers: 'a1' },
    {
      ask: 'deny-corner',
      game: 'c4e3f2e2f4c3d3b5b3g1c2a3f1e1f3d1b1c5e6e7a6d2a4g2f7a5c6g5a2c7e8g8g7c1',
      answers: 'h1',
    },
    { ask: 'win-corner', game: 'e6f6g6d6c6e3c3c4b3g7g8b7e2f2a8h8d3d2g1g2f1f8e1g5', answers: 'f3' },
  ],
  stable: [
    {
      ask: 'most-stable',
      game: 'f5f6e6d6d7d8c5g4c3e3g5f4h4f3c8e7e8c6f2f7f8g6h5c4b6g8h8h6',
      answers: 'h7',
    },
    {
      ask: 'most-stable',
      game: 'd3c5b6d2f5a7d1g5f6e3h5c1d6d7d8e1f3f4e2h6h7e6h4c8f1e8b1e7c2c3b3f2g3c6a6a5b5g1h1h3',
      answers: 'h2',
    },
    {
      ask: 'most-stable',
      game: 'e6f4g3e7d6d7e8f5e3f6c6f8c7c5g8g4h3b6c4b5a5f3g6b8c8h6f7d3f2h2e2h4h5e1g1f1',
      answers: 'h1',
    },
  ],
  'x-squares': [
    { ask: 'avoid-x', game: 'e6f4f3f6c4b4g6e7c3d6g4h4d3e2e3d2', answers: 'c6 d8' },
    {
      ask: 'avoid-x',
      game: 'c4c5b6f3f5c6f4f6g3c3g6a7b4h2b5a4a5a6e6h7b3d6f7e8g8e7f2a2h4g5d8f8',
      answers: 'c7',
    },
    { ask: 'punish-x', game: 'd3e3f2c2c3c6b1b2', answers: 'c4' },
  ],
  edges: [
    { ask: 'avoid-c', game: 'f5f6c4c3f7f4d3g7b3b2g4h4', answers: 'f3 h3 c2' },
    {
      ask: 'avoid-c',
      game: 'e6f6c4c5d6c6f5g5b6d3e2b4d7c3b3a2c7a6e3c8f7c2a3a4f4d2f3g6c1e1h6g4f2g1h7f8',
      answers: 'g3 e8',
    },
    { ask: 'punish-c', game: 'e6f6g6c5c3e3b5e7f7a5d8g8', answers: 'f8' },
  ],
  fewer: [
    { ask: 'fewest-flips', game: 'd3e3f4c5c4b3f6f3d2e6f5d1c1f7e1e2', answers: 'f2' },
    { ask: 'fewest-flips', game: 'd3e3f4c5f3g4f5e2d2f6f1e1d1c1b1c4', answers: 'c3' },
    {
      ask: 'fewest-flips',
      game: 'f5f6d3g5e6d7f7f8g4d6c8c5c4d2c6b5f4e8h5h3h4f3g6h6e3e2d1g3e7e1f1',
      answers: 'c3',
    },
  ],
  mobility: [
    { ask: 'fewest-replies', game: 'd3e3f5e6f3c3f7f2', answers: 'c4' },
    { ask: 'fewest-replies', game: 'd3e3f4c3d2e1d1c1d6g5g3d7h6h2g4h4g2f6', answers: 'g6' },
    {
      ask: 'fewest-replies',
      game: 'e6f6f5d6d7d8c3b2c6b6d3f4b3d2a1a3e7b1c7b8c4e8f7g8b4a4c1e3f3',
      answers: 'a5',
    },
  ],
  quiet: [
    { ask: 'quietest', game: 'c4e3f4c3d3g3e6e7g4c5h2h4f3f2', answers: 'f5' },
    { ask: 'quietest', game: 'f5f6e6d6c5f4d7c6g4b6g6d8b5h4h3h7c8a5a6h2e8a7c4g3', answers: 'g5' },
    {
      ask: 'quietest',
      game: 'd3c3c4e3f6g7d2e1b3a3f5d6e6e7f4g3f7g8d7d8g4h4e8f8h8h7h3g6f3h2',
      answers: 'h6',
    },
  ],
  wedges: [
    { ask: 'wedge', game: 'f5d6c7g5d3b8h5d2c3g6e3f4c5h6h7b5a5b6c1d1e1g4a7c6d7d8', answers: 'c8' },
    { ask: 'wedge', game: 'c4c3d3c5e6f4e3f3e2f5b5f7d6a5b3a3c6d7c2c1a6a7e8f1g6h7', answers: 'a4' },
    {
      ask: 'wedge',
      game: 'd3c5c6c3b5a5d6e3f5b7b6g6f2d7b3d2g5h5e6a3d1f3c8a7a6d8g2b8a4h1h2c1a8e1e8h3c2b1a2g1',
      answers: 'f1',
    },
  ],
  parity: [
    {
      ask: 'odd-region',
      game: 'c4c5c6b5b6e3d6d3c3b4a3a4f6f5a5c2d2c1a6d7e7a7a8c7e8b3b7b8e6f8f7g7g8g5f4g4g3e2h4h3f2c8d8h6g6h5h8b1d1f1e1h7a1g1f3h2h1',
      answers: 'g2',
    },
    {
      ask: 'odd-region',
      game: 'c4e3f6c5c3c6e6b4d3d2b6e2c2b3d1e1d6b5a3c7a5c1d7a4f1g1f2f3c8e8a6f5b2f7f4g4d8b7f8b8e7a1a8a7g8g7h6h8g5g6b1a2h1h4h5',
      answers: 'h7',
    },
    {
      ask: 'odd-region',
      game: 'd3c5f6f5g6e3b5d2d1c1f2h7h6h5b1a5b6f4g5e6g7f8f3c2h8f1h4a7c3d6f7b3c6g8e8e1g1d7d8c4a2c7c8b8g4a3a4a1b2h1a8b4',
      answers: 'e2',
    },
  ],
  counting: [
    {
      ask: 'win',
      game: 'e6f6f5f4g5c6g6d6d3e7e8f7g3h4h5h6c4g4c5f3e3b3f8c2c3d2c1h2h3b4e2b5d7g2h1g7a2f1b7b1a1c8b6a3b2a4h8d8c7a8a7b8h7g8d1e1a6a5',
      answers: 'g1',
    },
    {
      ask: 'win',
      game: 'e6f6d3e7f5f4g4c2d7h4f7f8f3d6c4b4d2e2g5d8e8h5c8b8c5c6e3f2e1d1g6h6b1c3c1b2b5a5h7h8g2h1h3h2g3f1a4a1g8g7g1b3a8a3a2a6a7',
      answers: 'b7',
    },
    {
      ask: 'win',
      game: 'd3c5c6c3c4b5d6e3a6a5a4b4b3a3a2c7c8b7e7d7f4b6c2e2e6f3f2d2b2f8c1g1a7e1f1e8f7a8d1a1b1d8b8g2h1f6f5g5h6g3h2h4g4h3h5g6',
      answers: 'h7',
    },
  ],
};
