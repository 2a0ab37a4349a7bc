import type { Code, Row, Variant } from './rules.js';
import { analyse } from './solver/analysis.js';
import { probeOf, type Probe } from './solver/probe.js';
import { codeAt, indexOf, outcomeOf, score, split } from './solver/space.js';

/** One way in which the pins could have fallen. */
interface Fortune {
  /** The guesses that it saves against the average. Negative is unlucky. */
  readonly saved: number;
  readonly chance: number;
}

/** Both from 0 to 99, and higher is better. */
export interface Scores {
  readonly skill: number;
  readonly luck: number;
}

export interface RowReview extends Row, Scores {
  /** The codes that fitted the pins before this row, and after it (1 after the winning row). */
  readonly before: number;
  readonly after: number;
  /** Whether the guess could have been the code. */
  readonly possible: boolean;
  /** The guesses that it costs on average against the best guess. */
  readonly lost: number;
  /** The guesses that its pins saved, and all that they might have. */
  readonly saved: number;
  readonly fortunes: readonly Fortune[];
  /** Null where nothing is better by a point of skill. */
  readonly better: Code | null;
  /** What `better` settles, if it cannot be the code. */
  readonly probe: Probe | null;
  /** The figures are proved. Otherwise they are estimates. */
  readonly exact: boolean;
  /** The better guess was sought in a sample. */
  readonly sampled: boolean;
}

export interface GameReview extends Scores {
  readonly lost: number;
  readonly saved: number;
  /** What did most to make the game longer or shorter than best play's average. */
  readonly cause: 'guesses' | 'good-luck' | 'bad-luck' | null;
}

const TOP_SCORE = 99;

export type Grade = 'best' | 'good' | 'loose' | 'wasted';

export function gradeOf(skill: number): Grade {
  if (skill === TOP_SCORE) return 'best';
  if (skill >= 80) return 'good';
  return skill >= 30 ? 'loose' : 'wasted';
}

export const isWeak = ({ skill }: Scores): boolean => ['loose', 'wasted'].includes(gradeOf(skill));

/** Guesses lost or saved over a game. */
const NOTABLE = 0.5;

/** Fortunes are told apart to a hundredth of a guess. */
const centsOf = (guesses: number): number => Math.round(guesses * 100);

const sum = (values: readonly number[]): number => values.reduce((all, it) => all + it, 0);

/** Where the pins of these rows rank among all that they might have got. A tie counts half. */
function luckOf(rows: readonly Pick<RowReview, 'saved' | 'fortunes'>[]): number {
  let chances = new Map([[0, 1]]);
  for (const { saved, fortunes } of rows) {
    const next = new Map<number, number>();
    for (const [lead, chance] of chances) {
      for (const other of fortunes) {
        const further = lead + centsOf(saved - other.saved);
        next.set(further, (next.get(further) ?? 0) + chance * other.chance);
      }
    }
    chances = next;
  }
  const beaten = [...chances].map(([lead, chance]) => (chance * (Math.sign(lead) + 1)) / 2);
  return Math.round(TOP_SCORE * sum(beaten));
}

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
    sum(groups.map(({ total }) => total)) / codes.length;

  const played = indexOf(space, row.guess);
  const possible = codes.includes(played);
  // The last guess allowed wins or loses: every possible code is as good, and any miss as bad.
  const isLastChance = index + 1 >= variant.guesses;
  const misses = isLastChance
    ? split(space, codes, played).map((left) => ({ codes: left, total: left.length }))
    : analysis.after(played);
  const groups = possible ? [...misses, { codes: [played], total: 0 }] : misses;
  const outcome = outcomeOf(row.pins);
  const met = groups.findIndex((group) => score(space, played, group.codes[0]!) === outcome);
  if (met < 0) throw new RangeError('No code gives these pins');

  const best = analysis.best();
  const gap = isLastChance ? Number(!possible) : mean(groups) - mean(analysis.after(best.guess));
  // A guess whose pins were foregone wastes its turn exactly, whatever an estimate says.
  const lost = groups.length === 1 && !possible ? 1 : Math.max(0, gap);
  const skill = Math.round(TOP_SCORE * Math.max(0, 1 - lost));
  const fortunes = groups.map(({ codes: left, total }) => ({
    saved: mean(groups) - total / left.length,
    chance: left.length / codes.length,
  }));
  const { saved } = fortunes[met]!;
  return {
    ...row,
    before: codes.length,
    after: groups[met]!.codes.length,
    possible,
    lost,
    skill,
    saved,
    fortunes,
    luck: luckOf([{ saved, fortunes }]),
    better: skill < TOP_SCORE ? codeAt(space, best.guess) : null,
    probe: skill < TOP_SCORE ? probeOf(space, codes, best.guess) : null,
    exact: analysis.exact,
    sampled: best.sampled,
  };
}

/** The first row that left one code without being it, or -1. */
export const certainAfter = (rows: readonly RowReview[]): number =>
  rows.findIndex(({ after, guess, pins }) => after === 1 && pins.black < guess.length);

export function reviewGame(rows: readonly RowReview[]): GameReview {
  const lost = sum(rows.map((row) => row.lost));
  const saved = sum(rows.map((row) => row.saved));
  const skill = Math.round(sum(rows.map((row) => row.skill)) / rows.length);
  const isLuck = Math.abs(saved) >= NOTABLE && Math.abs(saved) > lost;
  const byGuesses = lost >= NOTABLE || rows.some(isWeak) ? 'guesses' : null;
  const byLuck = saved > 0 ? 'good-luck' : 'bad-luck';
  return { lost, saved, skill, luck: luckOf(rows), cause: isLuck ? byLuck : byGuesses };
}
