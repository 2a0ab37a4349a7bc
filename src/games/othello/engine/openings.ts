import { pick, type Random } from '../../../core/random.js';
import type { Square } from '../square.js';
import { afterMove, movesOf, START_BOARD } from './board.js';
import type { Engine } from './engine.js';
import { bestMove } from './search.js';

const LENGTH = 8;
/** Most random openings are lopsided, and a glance is enough to throw those out. */
const SIEVES = [
  { depth: 4, discs: 3 },
  { depth: 8, discs: 2 },
  { depth: 12, discs: 1.5 },
];

/** Eight random moves, with no pass, after which neither side is ahead. */
export function evenOpening(engine: Engine, random: Random): Square[] {
  const { core } = engine;
  for (;;) {
    const squares: Square[] = [];
    let board = START_BOARD;
    while (squares.length < LENGTH && movesOf(core, board).length > 0) {
      const square = pick(movesOf(core, board), random);
      squares.push(square);
      board = afterMove(core, board, square);
    }
    const isEven = ({ depth, discs }: (typeof SIEVES)[number]): boolean => {
      core.forget();
      return Math.abs(bestMove(engine, board, { depth }).value) <= discs;
    };
    if (movesOf(core, board).length > 0 && SIEVES.every(isEven)) return squares;
  }
}
