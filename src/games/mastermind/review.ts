import type { Code, Pins, Row, Variant } from './rules.js';
import { analyse } from './solver/analysis.js';
import { codeAt, indexOf, outcomeOf, score } from './solver/space.js';

export interface RowReview {
  readonly guess: Code;
  readonly pins: Pins;
  /** The codes that fitted the pins before this row, and after it (1 after the winning row). */
  readonly before: number;
  readonly after: number;
  /** Whether the guess could have been the code. */
  readonly possible: boolean;
  /** Skill: the guesses it costs on average against the best guess. 0 is perfect. */
  readonly lost: number;
  /** The guesses that these pins saved against the guess's average pins. Negative is unlucky. */
  readonly luck: number;
  /** Null where nothing better was found. */
  readonly better: Code | null;
  /** `lost` and `luck` are proved. Otherwise they are estimates. */
  readonly exact: boolean;
  /** The better guess was sought in a sample. */
  readonly sampled: boolean;
}

const ROUNDING = 1e-9;

/** Judges one row by what was known when it was played. */
export function reviewRow(
  variant: Variant,
  rows: readonly Row[],
  index: number,
  onStep?: () => void,
): RowReview {
  const row = rows[index];
  if (!row) throw new RangeError(`There is no row ${index}`);
  const analysis = analyse(variant, rows.slice(0, index), onStep);
  const { space, codes } = analysis;
  const mean = (groups: readonly { total: number }[]): number =>
    groups.reduce((sum, { total }) => sum + total, 0) / codes.length;

  const played = indexOf(space, row.guess);
  const groups = analysis.after(played);
  const outcome = outcomeOf(row.pins);
  const left = groups.find((group) => score(space, played, group.codes[0]!) === outcome);
  const possible = codes.includes(played);
  const won = possible && row.pins.black === variant.pegs;
  if (!left && !won) throw new RangeError('No code gives these pins');

  const best = analysis.best();
  // On the last guess allowed, every possible code is as good as another, and all else is worse.
  const isLastChance = index + 1 >= variant.guesses;
  const gap = isLastChance && possible ? 0 : mean(groups) - mean(analysis.after(best.guess));
  const lost = gap > ROUNDING ? gap : 0;
  return {
    guess: row.guess,
    pins: row.pins,
    before: codes.length,
    after: left?.codes.length ?? 1,
    possible,
    lost,
    luck: mean(groups) - (left ? left.total / left.codes.length : 0),
    better: lost > 0 || (isLastChance && !possible) ? codeAt(space, best.guess) : null,
    exact: analysis.exact,
    sampled: best.sampled,
  };
}
