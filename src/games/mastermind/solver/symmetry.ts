import type { Row } from '../rules.js';
import { colourAt, indexOf, type Codes, type Space } from './space.js';

/** A shuffle of the places and renaming of the colours that changes no guess made so far. */
interface Mirror {
  readonly places: readonly number[];
  /** The new name of each colour that has been guessed. */
  readonly names: readonly number[];
}

/** Guesses that one of these turns into each other are equally good, so one stands for all. */
export interface Symmetry {
  readonly mirrors: readonly Mirror[];
  /** Colours never guessed, in rising order. Any renaming among them is a symmetry too. */
  readonly unused: readonly number[];
}

const UNUSED = -1;

function permutations(items: readonly number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first) =>
    permutations(items.filter((item) => item !== first)).map((rest) => [first, ...rest]),
  );
}

export function symmetryOf(space: Space, rows: readonly Row[]): Symmetry {
  const unused = [...Array(space.colours).keys()];
  const names = unused.map(() => UNUSED);
  const mirrors = permutations([...Array(space.pegs).keys()]).map((places) => ({ places, names }));
  return rows.reduce<Symmetry>(
    (symmetry, { guess }) => narrow(space, symmetry, indexOf(space, guess)),
    { mirrors, unused },
  );
}

const isTrivial = ({ mirrors, unused }: Symmetry): boolean =>
  mirrors.length === 1 && unused.length < 2;

/** What is left of a symmetry once `guess` has been played. */
export function narrow(space: Space, symmetry: Symmetry, guess: number): Symmetry {
  if (isTrivial(symmetry)) return symmetry;
  const mirrors: Mirror[] = [];
  for (const mirror of symmetry.mirrors) {
    const names = mirror.names.slice();
    const keepsGuess = mirror.places.every((source, place) => {
      const from = colourAt(space, guess, source);
      const to = colourAt(space, guess, place);
      if (names[from] === UNUSED && !names.includes(to)) names[from] = to;
      return names[from] === to;
    });
    if (keepsGuess) mirrors.push({ places: mirror.places, names });
  }
  return { mirrors, unused: symmetry.unused.filter((c) => mirrors[0]!.names[c] === UNUSED) };
}

/** Whether the mirror, giving unused colours the lowest names, makes an earlier code of `code`. */
function lowers(space: Space, mirror: Mirror, unused: readonly number[], code: number): boolean {
  // The names given to unused colours so far: three bits a colour, holding the rank plus one.
  let ranks = 0;
  let named = 0;
  for (let place = 0; place < space.pegs; place++) {
    const from = colourAt(space, code, mirror.places[place]!);
    let to = mirror.names[from]!;
    if (to === UNUSED) {
      if (((ranks >> (3 * from)) & 7) === 0) ranks |= ++named << (3 * from);
      to = unused[((ranks >> (3 * from)) & 7) - 1]!;
    }
    const own = colourAt(space, code, place);
    if (to !== own) return to < own;
  }
  return false;
}

const known = new WeakMap<Space, Map<string, Codes>>();

/** The earliest code of each class of equally good guesses. */
export function distinctGuesses(space: Space, symmetry: Symmetry): Codes {
  const { mirrors, unused } = symmetry;
  const lists = known.get(space) ?? new Map<string, Codes>();
  known.set(space, lists);
  const key = isTrivial(symmetry) ? '' : JSON.stringify(mirrors);
  const cached = lists.get(key);
  if (cached) return cached;

  const guesses: number[] = [];
  for (let code = 0; code < space.size; code++) {
    let tried = 0;
    while (tried < mirrors.length && !lowers(space, mirrors[tried]!, unused, code)) tried++;
    if (tried === mirrors.length) guesses.push(code);
  }
  lists.set(key, guesses);
  return guesses;
}

/** As `distinctGuesses`, for hard mode, where only one of the codes left may be guessed. */
export function distinctAmong(space: Space, { mirrors, unused }: Symmetry, codes: Codes): Codes {
  return codes.filter((code) => !mirrors.some((mirror) => lowers(space, mirror, unused, code)));
}

/**
 * Colours that none of `codes` holds are all alike, so guesses need only the first of them.
 * Gives the others as a mask for `space.few`.
 */
export function needlessColours(space: Space, codes: Codes): number {
  if (!space.repeats) return 0;
  let absent = 0o1111111111;
  for (const code of codes) absent &= ~space.few[code]!;
  return absent & (absent - 1);
}
