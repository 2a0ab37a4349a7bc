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
import type { Colour, Position } from '../../../src/games/othello/rules.js';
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

/** Replays both lines with the plain rules, and looks for what the sentence says. */
function expectTrue({ position, worse, best, reason }: Case) {
  const mover = position.turn!;
  const opponent = opposite(mover);
  const { line, framed } = reason;
  const [shown, instead] = [end(position, line), end(position, best.slice(0, line.length))];
  expect(reason).toMatchObject({ mover, better: best[0], line: worse.slice(0, line.length) });
  if ('corner' in reason) expect(squaresOf('a1 h1 a8 h8')).toContain(reason.corner);

  const expectCounts = (count: (position: Position) => number[], direction: number) => {
    expect(reason).toMatchObject({ count: framed.length, instead: count(instead).length });
    expect(framed).toEqual(count(shown));
    expect(Math.sign(framed.length - count(instead).length)).toBe(direction);
  };
  switch (reason.code) {
    case 'wipe-out':
      expect(shown.cells).not.toContain(mover);
      expect(end(position, best).cells).toContain(mover);
      return;
    case 'gives-corner':
      expect(shown.cells[reason.corner]).toBe(opponent);
      expect(end(position, best).cells[reason.corner]).not.toBe(opponent);
      expect(framed.map((square) => shown.cells[square])).not.toContain(mover);
      return;
    case 'misses-corner':
    case 'forgoes-corner':
      expect(end(position, 'wins' in reason ? reason.wins : [best[0]]).cells[reason.corner]).toBe(
        mover,
      );
      expect(end(position, worse).cells[reason.corner]).not.toBe(mover);
      return;
    case 'x-square':
    case 'c-square': {
      const named = reason.code === 'x-square' ? 'b2 g2 b7 g7' : 'b1 g1 a2 h2 a7 h7 b8 g8';
      expect(squaresOf(named)).toContain(worse[0]);
      expect(touch(worse[0], reason.corner)).toBe(true);
      expect(position.cells[reason.corner]).toBeNull();
      return;
    }
    case 'parity': {
      const bordering = SQUARES.filter((a) => framed.some((b) => a === b || touch(a, b)));
      expect(bordering.filter((square) => !position.cells[square])).toEqual(framed);
      for (const [moves, side] of [
        [line, opponent],
        [best, mover],
      ] as const) {
        const inside = moves.filter((square) => framed.includes(square));
        expect(inside).toHaveLength(framed.length);
        expect(whoPlays(position, moves, inside.at(-1)!)).toBe(side);
      }
      return;
    }
    case 'miscount':
      expect([shown.turn, end(position, best).turn]).toEqual([null, null]);
      expect(reason.score).toEqual(officialScore(shown.cells));
      expect(2 * reason.score[mover] - 64).toBe(plainValue(position, worse[0]));
      expect(2 * reason.instead[mover] - 64).toBe(plainValue(position, best[0]));
      return;
    case 'wall':
      expect(
        exposed(shown, mover).filter((disc) => position.cells[disc] === opponent).length,
      ).toBeGreaterThan(1);
      return expectCounts((reached) => movesOf(reached, opponent), 1);
    case 'replies':
      return expectCounts((reached) => movesOf(reached, opponent), 1);
    case 'few-moves':
      return expectCounts((reached) => movesOf(reached, mover), -1);
    case 'frontier':
      return expectCounts((reached) => exposed(reached, mover), 1);
    case 'none':
      expect(framed).toEqual([]);
  }
}

describe.each([
  'wipe-out',
  'gives-corner',
  'misses-corner',
  'forgoes-corner',
  'x-square',
  'c-square',
  'parity',
  'miscount',
  'wall',
  'replies',
  'few-moves',
  'frontier',
  'none',
])('the reason %s', (code) => {
  const cases = CASES.filter(({ reason }) => reason.code === code);

  it('is borne out by a replay', () => {
    expect(cases).not.toEqual([]);
    for (const found of cases) expectTrue(found);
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
