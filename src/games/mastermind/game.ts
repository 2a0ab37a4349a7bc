import type { Game, Seat } from '../../core/game.js';
import { fail, ok, type Result } from '../../core/result.js';
import type { Deduction } from './deduction/steps.js';
import { parseCode, type CodeProblem } from './notation.js';
import { isAnswer, type Ask } from './practice/asks.js';
import {
  contradictionOf,
  LIMITS,
  scoreGuess,
  type Code,
  type Contradiction,
  type Row,
  type Variant,
} from './rules.js';

export const BREAKER: Seat = 0;
export const SETTER: Seat = 1;

/** A puzzle, or a step of a lesson: some rows, and one guess to do what is asked. */
export interface Exercise {
  readonly given: readonly Code[];
  readonly ask: Ask;
  /** One right answer, and the steps that lead to it. */
  readonly answer: Code;
  readonly steps: readonly Deduction[];
}

export interface MastermindSetup {
  readonly variant: Variant;
  readonly secret: Code;
  readonly exercise?: Exercise;
}

export interface MastermindState extends MastermindSetup {
  readonly rows: readonly Row[];
}

/** All that a code-breaker may know. */
export type Pinned = Pick<MastermindState, 'variant' | 'rows'>;

export const pinnedOf = ({ variant, rows }: MastermindState): Pinned => ({ variant, rows });

export type GuessProblem =
  | CodeProblem
  | { readonly code: 'already-guessed'; readonly row: number }
  | ({ readonly code: 'contradicts' } & Contradiction);

export type VariantProblem =
  | { readonly code: 'out-of-range'; readonly setting: keyof typeof LIMITS }
  | { readonly code: 'too-few-colours' };

export function checkVariant(variant: Variant): Result<Variant, VariantProblem> {
  for (const setting of ['pegs', 'colours', 'guesses'] as const) {
    const { min, max } = LIMITS[setting];
    const value = variant[setting];
    if (!Number.isInteger(value) || value < min || value > max) {
      return fail({ code: 'out-of-range', setting });
    }
  }
  if (!variant.repeats && variant.colours < variant.pegs) return fail({ code: 'too-few-colours' });
  return ok(variant);
}

export function isCracked({ rows, variant }: Pinned): boolean {
  return rows.at(-1)?.pins.black === variant.pegs;
}

export const rowsFor = (secret: Code, guesses: readonly Code[]): Row[] =>
  guesses.map((guess) => ({ guess, pins: scoreGuess(secret, guess) }));

function hasWon(state: MastermindState): boolean {
  const { exercise, rows } = state;
  if (exercise === undefined) return isCracked(state);
  return isAnswer(rows.at(-1)!.guess, exercise.ask, { ...state, rows: rows.slice(0, -1) });
}

export const mastermind: Game<MastermindSetup, MastermindState, GuessProblem> = {
  name: 'mastermind',
  isAcceptedByMove: true,
  start: (setup) => ({ ...setup, rows: rowsFor(setup.secret, setup.exercise?.given ?? []) }),
  play(state, move) {
    const parsed = parseCode(move, state.variant);
    if (!parsed.ok) return parsed;
    const guess = parsed.value;
    const earlier = state.rows.findIndex((row) => row.guess === guess);
    // In a lesson, a row that is given may be a right answer too.
    const mayRepeat = state.exercise && state.exercise.ask.kind !== 'crack';
    if (earlier >= 0 && !mayRepeat) return fail({ code: 'already-guessed', row: earlier + 1 });
    const contradiction = state.variant.hard && contradictionOf(guess, state.rows);
    if (contradiction) return fail({ code: 'contradicts', ...contradiction });
    return ok({ ...state, rows: [...state.rows, ...rowsFor(state.secret, [guess])] });
  },
  turn: (state) =>
    isCracked(state) || state.rows.length >= state.variant.guesses ? null : BREAKER,
  winner: (state) => (hasWon(state) ? BREAKER : SETTER),
};
