import { unwrap } from '../../core/result.js';
import { legalMoves, play, type Position } from './rules.js';
import { isOnEdge, type Square } from './square.js';

/** The move that flips most. Among equals, the first on a corner or edge, or else the first. */
export function classicMove(position: Position): Square {
  const flipCount = (square: Square): number => unwrap(play(position, square)).lines.flat().length;
  const moves = legalMoves(position);
  const most = Math.max(...moves.map(flipCount));
  const greediest = moves.filter((square) => flipCount(square) === most);
  const move = greediest.find(isOnEdge) ?? greediest[0];
  if (move === undefined) throw new RangeError('The game is over');
  return move;
}
