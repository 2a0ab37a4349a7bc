import { describe, expect, it } from 'vitest';
import { describeReason, reasonPicture } from '../../../commands/othello/coach/reason.js';
import { reasonScene } from '../../../src/games/othello/animation.js';
import { boardOf } from '../../../src/games/othello/engine/board.js';
import { createEngine } from '../../../src/games/othello/engine/engine.js';
import { judgeSome } from '../../../src/games/othello/engine/judge.js';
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
  engine.core.forget();
  const { moves, exact } = moveValues(engine, board, { depth: emptiesIn(position) > 9 ? 3 : 9 });
  const [best, ...others] = moves
    .filter(({ value }, rank) => rank === 0 || value <= moves[0]!.value - 4)
    .map((move) => lineAfter(engine.core, board, move, exact));
  return others.map((worse) => ({
    position,
    worse,
    best: best!,
    reason: reasonFor(position, worse, best!, moves),
  }));
}

const emptiesIn = ({ cells }: Position) => cells.filter((cell) => cell === null).length;
const CASES = [
  ...Array.from({ length: 135 }, (_, seed) => randomPosition(seed, 4 + (seed % 45))),
  // The rarer reasons.
  randomPosition(267, 17),
  randomPosition(506, 16),
  randomPosition(528, 14),
  randomPosition(592, 18),
  replay(squaresOf('f5f6e6f4g5e7e3d6d3g4g6h5h6h7h4h3c4f3c5b5c6c3f7e8d7b3d2e2b4a4')),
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
  square: number;
  edge: keyof typeof EDGES;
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

const CORNERS = squaresOf('a1 h1 a8 h8');
const EDGES = {
  top: squaresOf('a1 b1 c1 d1 e1 f1 g1 h1'),
  bottom: squaresOf('a8 b8 c8 d8 e8 f8 g8 h8'),
  left: squaresOf('a1 a2 a3 a4 a5 a6 a7 a8'),
  right: squaresOf('h1 h2 h3 h4 h5 h6 h7 h8'),
};
const DIAGONALS = ['a1 b2 c3 d4 e5 f6 g7 h8', 'h1 g2 f3 e4 d5 c6 b7 a8'].map(squaresOf);
const LETTERS = { black: 'x', white: 'o' };

const spell = ({ cells }: Position, squares: readonly number[], own: Colour) =>
  squares.map((it) => (cells[it] ? LETTERS[cells[it] === own ? 'black' : 'white'] : '.')).join('');
const wouldHave = ({ cells }: Position, turn: Colour) => legalMoves({ cells, turn });
const flips = (before: Position, square: number) =>
  SQUARES.filter((it) => before.cells[it] && before.cells[it] !== after(before, square).cells[it]);
const opened = (before: Position, square: number) =>
  wouldHave(after(before, square), opposite(before.turn!)).filter(
    (it) => !wouldHave(before, opposite(before.turn!)).includes(it),
  );
const isXSquare = ({ cells }: Position, square: number) =>
  squaresOf('b2 g2 b7 g7').includes(square) &&
  CORNERS.some((it) => touch(it, square) && !cells[it]);
function safelyOpened(before: Position, square: number) {
  const next = { ...after(before, square), turn: opposite(before.turn!) };
  return opened(before, square).filter(
    (it) => !isXSquare(next, it) && !opened(next, it).some((reply) => CORNERS.includes(reply)),
  );
}
const isQuiet = (before: Position, square: number) =>
  !flips(before, square).some((it) => exposed(after(before, square), before.turn!).includes(it));

type Facts = Parameters<Check>[0];
/** A move, which is the last of the opponent's line or of the better one. */
type Gain = (before: Position, square: number, facts: Facts) => void;

const lastOf =
  (gain: Gain, side: 'mover' | 'opponent'): Check =>
  (facts) => {
    const { position, best, line, wins = [best[0]] } = facts;
    const moves = side === 'mover' ? wins : line;
    const before = end(position, moves.slice(0, -1));
    expect(before.turn).toBe(facts[side]);
    gain(before, moves.at(-1)!, facts);
  };

const wedge: Gain = (before, square, { edge, framed }) => {
  expect(EDGES[edge].filter((it) => touch(it, square))).toEqual(framed);
  expect(spell(after(before, square), framed, before.turn!)).toBe('oo');
};

const stable: Gain = (before, square, { edge, framed }) => {
  const row = spell(after(before, square), EDGES[edge], before.turn!);
  const safe = row.includes('.') ? row.match(/^x+|x+$/g)! : row.match(/x/g)!;
  expect(framed).toHaveLength(safe.join('').length);
};

const capture: Gain = (before, square, { edge }) => {
  expect(EDGES[edge]).toContain(square);
  expect(flips(before, square).filter((it) => EDGES[edge].includes(it))).not.toEqual([]);
};

const captureWithTempo: Gain = (before, square, facts) => {
  capture(before, square, facts);
  expect(safelyOpened(before, square)).toEqual([]);
};

const diagonal: Gain = (before, square, { corner }) => {
  const next = after(before, square);
  const row = spell(
    next,
    DIAGONALS.find((it) => it.includes(corner))!,
    before.turn!,
  );
  expect(row).not.toContain('o');
  expect(next.cells[corner]).toBeNull();
  expect(wouldHave(next, opposite(before.turn!))).not.toContain(corner);
};

function expectFive(position: Position, owner: Colour, { edge, square }: Facts) {
  const row = touch(EDGES[edge][0]!, square) ? EDGES[edge] : EDGES[edge].toReversed();
  expect(spell(position, row, owner)).toBe('..xxxxx.');
  expect(isXSquare(position, square) && touch(row[0]!, square)).toBe(true);
}

const FATES: Record<NonNullable<Reason['fate']>, Check> = {
  taken: ({ line, best }) => expect(line[1]).toBe(best[0]),
  'cut-off': ({ shown, mover, best }) => expect(wouldHave(shown, mover)).not.toContain(best[0]),
  poisoned({ position, shown, mover, best }) {
    const late = flips({ ...shown, turn: mover }, best[0]);
    expect(late.filter((it) => !flips(position, best[0]).includes(it))).not.toEqual([]);
  },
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
  forced({ position, line, framed, mover }) {
    for (const square of framed) {
      expect(movesOf(end(position, line.slice(0, line.indexOf(square))), mover)).toEqual([square]);
    }
  },
  poisoned({ position, worse, square, corner, opponent }) {
    expect(flips(position, worse[0])).toContain(square);
    expect(touch(square, corner)).toBe(true);
    expect(whoPlays(position, worse, corner)).toBe(opponent);
  },
  sacrifice({ position, wins, corner, square, mover, opponent }) {
    const takers = [corner, square].map((it) => whoPlays(position, wins!, it));
    expect(takers).toEqual([opponent, mover]);
  },
  'tempo-sacrifice'({ position, best, corner, opponent }) {
    expect(whoPlays(position, best, corner)).toBe(opponent);
    expect(safelyOpened(position, best[0]).filter((it) => it !== corner)).toEqual([]);
  },
  'gives-diagonal': lastOf(diagonal, 'opponent'),
  'misses-diagonal': lastOf(diagonal, 'mover'),
  'gives-wedge': lastOf(wedge, 'opponent'),
  'misses-wedge': lastOf(wedge, 'mover'),
  'gives-stable': lastOf(stable, 'opponent'),
  'misses-stable': lastOf(stable, 'mover'),
  'gives-edge': lastOf(capture, 'opponent'),
  'misses-edge': lastOf(capture, 'mover'),
  'gives-edge-tempo': lastOf(captureWithTempo, 'opponent'),
  'misses-edge-tempo': lastOf(captureWithTempo, 'mover'),
  unbalanced: (facts) => expectFive(after(facts.position, facts.worse[0]), facts.mover, facts),
  'misses-attack': (facts) => expectFive(facts.position, facts.opponent, facts),
  'misses-quiet': ({ position, best, worse }) =>
    expect([best[0], worse[0]].map((it) => isQuiet(position, it))).toEqual([true, false]),
  'misses-tempo'({ position, best, worse, framed }) {
    expect(safelyOpened(position, best[0])).toEqual([]);
    expect(opened(position, worse[0])).toEqual(expect.arrayContaining([framed[0], ...framed]));
  },
  'gives-tempo'({ position, best, line, square, opponent }) {
    const before = after(position, line[0]!);
    expect(isQuiet(before, square) || safelyOpened(before, square).length === 0).toBe(true);
    const otherwise = { ...after(position, best[0]), turn: opponent };
    const isInner = !Object.values(EDGES).flat().includes(square);
    expect(legalMoves(otherwise).includes(square) && isInner && isQuiet(otherwise, square)).toBe(
      false,
    );
  },
  'gives-access'({ position, best, line, square, opponent }) {
    expect(line[1]).toBe(square);
    expect(wouldHave(after(position, best[0]), opponent)).not.toContain(square);
  },
  'can-wait'({ position, best, worse, mover }) {
    const isLeft = wouldHave(end(position, best), mover).includes(worse[0]);
    expect(isLeft || whoPlays(position, best, worse[0]) === mover).toBe(true);
  },
  urgent: ({ fate }) => expect(fate).toBeDefined(),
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
      const facts = replayed(found) as Facts;
      check(facts);
      if (reason.fate) FATES[reason.fate](facts);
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
    expect(alt).toContain(`in yellow: ${formatSquare(reason.better)}`);
    expect(alt).toContain(reason.line.map(formatSquare).join(', '));
    expect(alt).toContain(reason.framed.map(formatSquare).join(', '));
  });
});

it('shows the better move in yellow, even under a numbered disc', () => {
  const pieces = CASES.map(({ position, reason }) =>
    pieceOn(reasonScene(position, reason), reason.better),
  );
  const looks = pieces.map((it) => (it.kind === 'numbered' && it.isOnBest ? 'under' : it.kind));
  expect(new Set(looks)).toEqual(new Set(['best', 'under']));
});

it.each([
  [
    'f5f6c4f4g5c3g4d6c5b4a4e3d7e6g6c6e2e7b6f7f8d8c7b5a5d3c2b3a2a3c8b8b7a1a6a8f2d2e8a7h3h4c1g2',
    'It misses the wedge at `b1`, between `a1` and `c1`.',
  ],
  [
    'f5f6c4f4g5c3g4d6c5b4a4e3d7e6g6c6e2e7b6f7f8d8c7b5a5d3c2b3a2a3c8b8b7a1a6a8f2',
    'It gives Black 6 stable discs on the bottom edge, by `f2 e8`.',
  ],
  [
    'f5d6c4g5f6f4f3e3c6d3g4g6e6c5e2b4b3c3h5d2h6a3c1e1d1f1b6g3g1d7c8b5a5a4a2e7d8f8f7a7c7e8g8h4h3',
    'Black runs out of moves: in `h3 c2 b1 b2 f2 a1`, `b1` and `f2` are forced.',
  ],
  [
    'f5d6c4d3c5f4e3f3g4g6g5h5h3h6g3f6e6c3d2c2f7h4e2e7h7d7f2b3b5b4a3a6c1g2e8g1a4f1d1e1c7a5',
    /^It misses `b1`, which takes the top edge.* After `a5`, `b2` poisons `b1`.$/,
  ],
  [
    'f5d6c4g5f6f4f3e3c6d3g4g6e6c5e2b4b3c3h5d2h6a3c1e1d1f1b6g3',
    'It misses `b1`, which takes the top edge with tempo',
  ],
])('gives the point of the last move of %s', (transcript, point) => {
  const moves = squaresOf(transcript);
  const question = { position: replay(moves.slice(0, -1)), played: moves.at(-1)! };
  const { reason } = judgeSome(engine, [question], () => {})[0]!;
  expect(describeReason(translator('en'), reason!)).toMatch(point);
});
