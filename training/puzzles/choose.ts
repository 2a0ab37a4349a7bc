import type { RatedPuzzle } from '../../src/games/othello/practice/puzzle-file.js';
import { THEMES, type Topic } from '../../src/games/othello/practice/topics.js';
import { playLine, START } from '../../src/games/othello/rules.js';
import { orient } from '../../src/games/othello/engine/book.js';
import type { Find } from './find.js';

export type Candidate = Find & { readonly themes: readonly Topic[] };

/** Puzzles are alike if they fall within the same so many moves and points of difficulty. */
const KIND = { moves: 11, points: 250 };

/** One of each kind in turn, so that the rare kinds, such as hard middle games, are all taken. */
function spread(candidates: readonly Candidate[]): Candidate[] {
  const counts = new Map<string, number>();
  return candidates
    .map((candidate) => {
      const { moves, difficulty } = candidate;
      const kind = [moves.length / KIND.moves, difficulty / KIND.points].map(Math.floor).join();
      const turn = (counts.get(kind) ?? 0) + 1;
      counts.set(kind, turn);
      return { candidate, turn };
    })
    .sort((a, b) => a.turn - b.turn)
    .map(({ candidate }) => candidate);
}

/** Up to `each` of every theme, and no position twice. The scarcest theme chooses first. */
export function choosePuzzles(candidates: readonly Candidate[], each: number): RatedPuzzle[] {
  const keyOf = ({ moves }: Find): string =>
    orient(playLine(START, moves).at(-1)?.after ?? START).key;
  const left = new Set(new Map(candidates.map((it) => [keyOf(it), it])).values());
  const fitting = (theme: Topic): Candidate[] =>
    [...left].filter(({ themes }) => themes.includes(theme));
  return THEMES.toSorted((a, b) => fitting(a).length - fitting(b).length).flatMap((theme) => {
    const chosen = spread(fitting(theme)).slice(0, each);
    for (const puzzle of chosen) left.delete(puzzle);
    return chosen.map((puzzle) => ({ ...puzzle, theme }));
  });
}
