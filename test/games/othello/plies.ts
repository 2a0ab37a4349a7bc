import { unwrap } from '../../../src/core/result.js';
import { play, START, type Ply } from '../../../src/games/othello/rules.js';
import { parseSquare } from '../../../src/games/othello/square.js';

export const squaresOf = (text: string) =>
  (text.match(/[a-h][1-8]/gi) ?? []).map((name) => parseSquare(name)!);

export function pliesOf(squares: string | number[]) {
  const plies: Ply[] = [];
  for (const square of typeof squares === 'string' ? squaresOf(squares) : squares) {
    plies.push(unwrap(play(plies.at(-1)?.after ?? START, square)));
  }
  return plies;
}

export const lastPlyOf = (squares: string | number[]) => pliesOf(squares).at(-1)!;
