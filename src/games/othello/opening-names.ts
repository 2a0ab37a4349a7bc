import { OPENING_LIST } from './opening-list.js';
import { playLine, START, type Ply, type Position } from './rules.js';
import { parseSquare, SQUARES, type Square } from './square.js';
import { SYMMETRIES } from './symmetry.js';

export interface NamedOpening {
  readonly name: string;
  /** The English name again, where Japanese has none. */
  readonly japanese: string;
  /** From the standard start, turned to begin with f5. */
  readonly moves: readonly Square[];
}

export const NAMED_OPENINGS: readonly NamedOpening[] = OPENING_LIST.map(
  ([moves, name, japanese = name]) => ({
    name,
    japanese,
    moves: moves.match(/../g)?.flatMap((move) => parseSquare(move) ?? []) ?? [],
  }),
);

/** No opening is named after more moves than this. */
export const LONGEST_OPENING = Math.max(...NAMED_OPENINGS.map(({ moves }) => moves.length));

const keyOf = ({ cells, turn }: Position): string => `${turn} ${cells.join()}`;

const BY_POSITION = new Map(
  NAMED_OPENINGS.flatMap((opening) => {
    const { cells, turn } = playLine(START, opening.moves).at(-1)?.after ?? START;
    return SYMMETRIES.map((turned): [string, NamedOpening] => [
      keyOf({ cells: SQUARES.map((square) => cells[turned(square)] ?? null), turn }),
      opening,
    ]);
  }),
);

/** By the discs alone, so that the order of the moves and the first move's side do not matter. */
export function openingAt(position: Position): NamedOpening | null {
  return BY_POSITION.get(keyOf(position)) ?? null;
}

/** The last named position that a game passed through, which may be the one that it began from. */
export function openingOf(plies: readonly Ply[]): NamedOpening | null {
  const early = plies.slice(0, LONGEST_OPENING);
  const positions = [early[0]?.before ?? START, ...early.map(({ after }) => after)];
  return positions.map(openingAt).findLast((opening) => opening !== null) ?? null;
}

/** Letter case, width, punctuation and the word for "opening" are not part of a name. */
const plain = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/^\s*the\b|\b(opening|variation)\b|定石|[^\p{L}\p{N}]/gu, '');

const spellingsOf = ({ name, japanese }: NamedOpening): string[] =>
  [name, japanese].flatMap((names) => [names, ...names.split('/')]).map(plain);

/** The opening that goes by this name, in English or Japanese. */
export function openingNamed(text: string): NamedOpening | null {
  return NAMED_OPENINGS.find((opening) => spellingsOf(opening).includes(plain(text))) ?? null;
}

/** For autocomplete: the openings with `text` in a name, those with the shortest such name first. */
export function openingsLike(
  text: string,
  shownAs = ({ name }: NamedOpening): string => name,
): NamedOpening[] {
  const typed = plain(text);
  const shortest = (opening: NamedOpening): number =>
    Math.min(
      ...[...spellingsOf(opening), plain(shownAs(opening))].flatMap((name) =>
        name.includes(typed) ? name.length : [],
      ),
    );
  return NAMED_OPENINGS.filter((opening) => shortest(opening) < Infinity).sort(
    (a, b) => shortest(a) - shortest(b),
  );
}
