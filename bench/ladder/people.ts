// Scripted players who follow the rules of thumb that people learn first.

import { pick } from '../../src/core/random.js';
import { unwrap } from '../../src/core/result.js';
import { legalMoves, play, type Ply } from '../../src/games/othello/rules.js';
import type { Player } from '../engine/match.js';
import { inProcess, randomPlayer } from '../engine/players.js';

const CORNERS = [0, 7, 56, 63];
const X_SQUARES = [9, 14, 49, 54];

function byRuleOfThumb(name: string, merit: (ply: Ply) => number): Player {
  return inProcess(name, (position, random) => {
    const moves = legalMoves(position);
    const merits = moves.map((square) => merit(unwrap(play(position, square))));
    const most = Math.max(...merits);
    return pick(
      moves.filter((_, index) => merits[index] === most),
      random,
    );
  });
}

const cornerSense = ({ square }: Ply): number =>
  Number(CORNERS.includes(square)) - Number(X_SQUARES.includes(square));
const replies = ({ colour, after }: Ply): number =>
  after.turn === colour ? 0 : legalMoves(after).length;

export const PEOPLE: readonly Player[] = [
  randomPlayer,
  byRuleOfThumb('takes corners', cornerSense),
  byRuleOfThumb('minds mobility', (ply) => 64 * cornerSense(ply) - replies(ply)),
];
