import { columnOf, parseSquare, rowOf, type Square } from '../square.js';

/**
 * Each shape is read in its four rotations, and mirrored too where that gives new squares. The
 * squares that change most come first, so that the fillings of one search share cache lines.
 */
const SHAPES = [
  'c2 b3 c3 c1 a3 b1 a2 b2 a1',
  'c2 b3 c1 d1 a3 a4 b1 a2 b2 a1',
  'c2 d2 e2 c1 d1 e1 b1 a2 b2 a1',
  'c1 d1 e1 f1 b1 g1 b2 g2 a1 h1',
  'c2 d2 e2 f2 a2 h2 b2 g2',
  'b3 g3 c3 d3 e3 f3 a3 h3',
  'c2 d2 e2 f2 d3 e3 c1 d1 e1 f1',
  'c2 g6 d3 e4 f5 b1 h7 g2',
  'd2 g5 f2 g3 e3 f4 c1 h6',
  'e2 g4 f2 g3 f3 d1 h5 e1 h4',
  'c3 d4 e5 f6 b2 g7 a1 h8',
].map((names) => names.split(' ').flatMap((name) => parseSquare(name) ?? []));

/** A side has fewer moves than this. */
const MOBILITIES = 64;

/** Four patterns that the core looks up in one table. The long diagonal needs only the first two. */
export interface PatternGroup {
  readonly patterns: readonly (readonly Square[])[];
  /** Where, among all tables laid end to end, the all-empty pattern stands. */
  readonly middle: number;
}

export interface Layout {
  readonly groups: readonly PatternGroup[];
  /** Where the tables for the mover's and the other side's number of moves start. */
  readonly mobilities: readonly number[];
  /** For each entry of the tables, the number of its weights. Mirror images share theirs. */
  readonly weightOf: Int32Array;
  readonly weightCount: number;
}

type Shape = readonly Square[];

function rotationsOf(shape: Shape): Shape[] {
  const rotations = [shape];
  for (let turned = shape; rotations.length < 4; rotations.push(turned)) {
    turned = turned.map((square) => columnOf(square) * 8 + 7 - rowOf(square));
  }
  return rotations;
}

const mirror = (shape: Shape): Shape => shape.map((square) => square ^ 7);

/** For every filling of `shape`, the number of that filling as `image` reads it. */
function renumber(shape: Shape, image: Shape): Int32Array {
  const numbers = new Int32Array(3 ** shape.length);
  image.forEach((square, digit) => {
    const known = 3 ** digit;
    const placeValue = 3 ** shape.indexOf(square);
    for (let at = known; at < 3 * known; at++)
      numbers[at] = (numbers[at - known] ?? 0) + placeValue;
  });
  return numbers;
}

export function createLayout(): Layout {
  const groups: PatternGroup[] = [];
  const weightOf = new Int32Array(
    SHAPES.reduce((sum, shape) => sum + 3 ** shape.length, 2 * MOBILITIES),
  );
  let start = 0;
  let weightCount = 0;
  for (const shape of SHAPES) {
    const size = 3 ** shape.length;
    const middle = start + (size - 1) / 2;
    const images = [...rotationsOf(shape).slice(1), ...rotationsOf(mirror(shape))]
      .filter((image) => image.every((square) => shape.includes(square)))
      .map((image) => renumber(shape, image));
    groups.push({ patterns: rotationsOf(shape), middle });
    if (images.length === 0) groups.push({ patterns: rotationsOf(mirror(shape)), middle });

    for (let entry = 0; entry < size; entry++) {
      let twin = entry;
      for (const numbers of images) twin = Math.min(twin, numbers[entry] ?? entry);
      weightOf[start + entry] = twin < entry ? (weightOf[start + twin] ?? 0) : weightCount++;
    }
    start += size;
  }
  for (let entry = start; entry < weightOf.length; entry++) weightOf[entry] = weightCount++;
  return { groups, mobilities: [start, start + MOBILITIES], weightOf, weightCount };
}
