// An opening drill, planned ahead: every sound move of the learner's, and one reply to each.

import { pick, type Random } from '../../../core/random.js';
import { unwrap } from '../../../core/result.js';
import type { Solutions } from '../practice/exercise.js';
import { play, type Colour, type Position } from '../rules.js';
import type { Square } from '../square.js';
import { lookUp } from './book.js';
import type { Engine } from './engine.js';
import { soundMoves } from './refute.js';

/** The learner's moves. Outside the book each costs a search, so a drill stops sooner there. */
const MOVES = { inBook: 5, anywhere: 2 };

const after = (position: Position, square: Square): Position =>
  unwrap(play(position, square)).after;

const isInBook = ({ book }: Engine, position: Position): boolean =>
  position.turn !== null && lookUp(book, position) !== null;

/** Any sound move, but one that stays in the book where there is one. */
function chooseReply(engine: Engine, position: Position, random: Random): Square {
  const sound = soundMoves(engine, position);
  const known = sound.filter((square) => isInBook(engine, after(position, square)));
  return pick(known.length > 0 ? known : sound, random);
}

function solutionsFrom(
  engine: Engine,
  position: Position,
  move: number,
  random: Random,
): Solutions {
  const goesOn = (next: Position): boolean =>
    move < (isInBook(engine, next) ? MOVES.inBook : MOVES.anywhere);
  return soundMoves(engine, position).flatMap((square) => {
    const played = after(position, square);
    if (played.turn === null || played.turn === position.turn || !goesOn(played)) return [[square]];
    const reply = chooseReply(engine, played, random);
    const next = after(played, reply);
    if (next.turn !== position.turn || !goesOn(next)) return [[square]];
    return solutionsFrom(engine, next, move + 1, random).map((rest) => [square, reply, ...rest]);
  });
}

export interface Drill {
  /** The other side's move, if the opening leaves the turn with it. */
  readonly lead: readonly Square[];
  readonly solutions: Solutions;
}

export function planDrill(engine: Engine, start: Position, learner: Colour, random: Random): Drill {
  const lead = start.turn === learner ? [] : [chooseReply(engine, start, random)];
  return { lead, solutions: solutionsFrom(engine, lead.reduce(after, start), 1, random) };
}
