import { describe, expect, it } from 'vitest';
import { describeReason, reasonPicture } from '../../../commands/othello/coach/reason.js';
import { reasonScene } from '../../../src/games/othello/animation.js';
import { boardOf } from '../../../src/games/othello/engine/board.js';
import { createEngine } from '../../../src/games/othello/engine/engine.js';
import { lineAfter } from '../../../src/games/othello/engine/lines.js';
import { moveValues } from '../../../src/games/othello/engine/search.js';
import { pieceOn } from '../../../src/games/othello/picture.js';
import { reasonFor, type Line, type Reason } from '../../../src/games/othello/reasons.js';
import { legalMoves, officialScore, opposite } from '../../../src/games/othello/rules.js';
import type { Colour, Position, Score } from '../../../src/games/othello/rules.js';
import { formatSquare, SQUARES } from '../../../src/games/othello/square.js';
import { LANGUAGES } from '../../../src/i18n/languages.js';
import { translator } from '../../../src/i18n/translate.js';
import { after, plainValue, randomPosition, replay } from './engine/support.js';
import { squaresOf } from './plies.js';
import { WIPEOUT } from './transcript/sample-games.js';

interface Case {
  position: Position;
  worse: Line;
  best: Line;
  reason: Reason;
}

const engine = createEngine();

/** Each worse move of a position against its best one. */
function casesIn(position: Position): Case[] {
  const board = boardOf(position);
  const { moves, exact } = moveValues(engine, board, { depth: emptiesIn(position) > 9 ? 3 : 9 });
  const [best, ...others] = moves
    .filter(({ value }, rank) => rank === 0 || value <= moves[0]!.value - 4)
    .map((move) => lineAfter(engine.core, board, move, exact));
  return others.map((worse) => ({
    position,
    worse,
    best: best!,
    reason: reasonFor(position, worse, best!),
  }));
}

const emptiesIn = ({ cells }: Position) => cells.filter((cell) => cell === null).length;
const CASES = [
  ...Array.from({ length: 90 }, (_, seed) => randomPosition(seed, 4 + (seed % 45))),
  replay(squaresOf(WIPEOUT).slice(0, 7)),
].flatMap(casesIn);

const end = (position: Position, line: readonly number[]) => line.reduce(after, position);
const whoPlays = (position: Position, line: readonly number[], square: number) =>
  line.includes(square) ? end(position, line.slice(0, line.indexOf(square))).turn : null;
const movesOf = (position: Position, turn: Colour) =>
  position.turn === turn ? legalMoves(position) : [];
const touch = (a: number, b: number) =>
  a !== b && Math.abs((a % 8) - (b % 8)) <= 1 && Math.abs((a >> 3) - (b >> 3)) <= 1;
const exposed = ({ cells }: Position, colour: Colour) =>
  SQUARES.filter((a) => cells[a] === colour && SQUARES.some((b) => touch(a, b) && !cells[b]));

/** Both lines replayed with the plain rules, as far as the reason's own goes. */
function replayed({ position, worse, best, reason }: Case) {
  const mover = position.turn!;
  const shown = end(position, reason.line);
  const instead = end(position, best.slice(0, reason.line.length));
  return {
    ...reason,
    position,
    worse,
    best,
    mover,
    opponent: opposite(mover),
    shown,
    otherwise: instead,
  };
}

interface Particulars {
  corner: number;
  wins?: readonly number[];
  count: number;
  instead: number & Score;
  score: Score;
}

type Check = (facts: ReturnType<typeof replayed> & Particulars) => void;

const wins: Check = ({ position, worse, best, corner, mover, wins = [best[0]] }) => {
  expect(squaresOf('a1 h1 a8 h8')).toContain(corner);
  expect(end(position, wins).cells[corner]).toBe(mover);
  expect(end(position, worse).cells[corner]).not.toBe(mover);
};

const isAmong =
  (squares: string): Check =>
  ({ position, worse, corner }) => {
    expect(squaresOf(squares)).toContain(worse[0]);
    expect(squaresOf('a1 h1 a8 h8').filter((it) => touch(it, worse[0]))).toEqual([corner]);
    expect(position.cells[corner]).toBeNull();
  };

const counts =
  (find: typeof exposed, side: 'mover' | 'opponent', direction: number): Check =>
  (facts) => {
    const { shown, otherwise, framed, count, instead } = facts;
    expect(framed).toEqual(find(shown, facts[side]));
    expect([count, instead]).toEqual([framed.length, find(otherwise, facts[side]).length]);
    expect(Math.sign(count - instead)).toBe(direction);
  };

/** What each sentence says. */
const CHECKS: Record<Reason['code'], Check> = {
  'wipe-out'({ position, best, shown, mover }) {
    expect(shown.cells).not.toContain(mover);
    expect(end(position, best).cells).toContain(mover);
  },
  'gives-corner'({ position, best, shown, corner, framed, opponent }) {
    expect(squaresOf('a1 h1 a8 h8')).toContain(corner);
    expect(framed).toContain(corner);
    expect(framed.filter((square) => shown.cells[square] !== opponent)).toEqual([]);
    expect(end(position, best).cells[corner]).not.toBe(opponent);
  },
  'misses-corner': wins,
  'forgoes-corner': wins,
  'x-square': isAmong('b2 g2 b7 g7'),
  'c-square': isAmong('b1 g1 a2 h2 a7 h7 b8 g8'),
  parity({ position, line, best, framed, mover, opponent }) {
    const bordering = SQUARES.filter((a) => framed.some((b) => a === b || touch(a, b)));
    expect(bordering.filter((square) => !position.cells[square])).toEqual(framed);
    const lastIn = (moves: readonly number[]) =>
      whoPlays(position, moves, moves.filter((it) => framed.includes(it))[framed.length - 1]!);
    expect([lastIn(line), lastIn(best)]).toEqual([opponent, mover]);
  },
  miscount({ position, worse, best, shown, score, instead, mover }) {
    expect(shown.turn).toBeNull();
    expect(score).toEqual(officialScore(shown.cells));
    expect(2 * score[mover] - 64).toBe(plainValue(position, worse[0]));
    expect(2 * instead[mover] - 64).toBe(plainValue(position, best[0]));
  },
  wall(facts) {
    const { position, shown, mover, opponent } = facts;
    const flipped = exposed(shown, mover).filter((disc) => position.cells[disc] === opponent);
    expect(flipped.length).toBeGreaterThan(1);
    CHECKS.replies(facts);
  },
  replies: counts(movesOf, 'opponent', 1),
  'few-moves': counts(movesOf, 'mover', -1),
  frontier: counts(exposed, 'mover', 1),
  none: ({ framed }) => expect(framed).toEqual([]),
};

describe.each(Object.entries(CHECKS))('the reason %s', (code, check) => {
  const cases = CASES.filter(({ reason }) => reason.code === code);

  it('is borne out by a replay', () => {
    expect(cases).not.toEqual([]);
    for (const found of cases) {
      const { position, worse, best, reason } = found;
      const line = worse.slice(0, reason.line.length);
      expect(reason).toMatchObject({ mover: position.turn, better: best[0], line });
      check(replayed(found) as Parameters<Check>[0]);
    }
  });

  it('is a whole sentence in every language, and is drawn', () => {
    const { position, reason } = cases[0]!;
    const sentences = LANGUAGES.map((language) => describeReason(translator(language), reason));
    expect(new Set(sentences).size).toBe(LANGUAGES.length);
    for (const sentence of sentences) expect(sentence).not.toMatch(/[{}]|``|undefined|reason\./);

    const scene = reasonScene(position, reason);
    expect(reason.line.map((square) => pieceOn(scene, square))).toMatchObject(
      reason.line.map((_, index) => ({ kind: 'numbered', number: index + 1 })),
    );
    const { alt } = reasonPicture(translator('en'), position, reason);
    expect(alt).toContain(reason.line.map(formatSquare).join(', '));
    expect(alt).toContain(reason.framed.map(formatSquare).join(', '));
  });
});
