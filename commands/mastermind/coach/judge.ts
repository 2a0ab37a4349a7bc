import type { Proof } from '../../../src/games/mastermind/deduction/steps.js';
import {
  BREAKER,
  isCracked,
  mastermind,
  type MastermindSetup,
  type Pinned,
} from '../../../src/games/mastermind/game.js';
import { certainAfter, type RowReview } from '../../../src/games/mastermind/review.js';
import { scoreGuess, type Row, type Variant } from '../../../src/games/mastermind/rules.js';
import { stateOf, type Match } from '../../../src/match/match.js';
import type { Pool } from '../../../src/workers/pool.js';
import { isRevealed } from '../board/result.js';

export interface Judged {
  readonly variant: Variant;
  readonly rows: readonly RowReview[];
  /** The bot's own rows against the same code. None while that is covered, or if the bot played. */
  readonly bots: readonly Row[];
  /** From the rows that first left one code. Null while that is covered. */
  readonly proof: Proof | null;
}

const ANALYSIS = { lane: 'analysis' } as const;

/** The secret stays here: the solver is told only the pins. */
async function playOut(pool: Pool, { variant, secret }: MastermindSetup): Promise<Row[]> {
  const rows: Row[] = [];
  while (!isCracked({ variant, rows }) && rows.length < variant.guesses) {
    const guess = await pool.run('mastermindBestGuess', { variant, rows }, ANALYSIS);
    rows.push({ guess, pins: scoreGuess(secret, guess) });
  }
  return rows;
}

export async function judgeRows(pool: Pool, { variant, rows }: Pinned): Promise<RowReview[]> {
  const judged: RowReview[] = [];
  for (const index of rows.keys()) {
    judged.push(await pool.run('mastermindReviewRow', { variant, rows, index }, ANALYSIS));
  }
  return judged;
}

export async function judge(pool: Pool, match: Match<MastermindSetup>): Promise<Judged> {
  const state = stateOf(mastermind, match);
  const { variant } = state;
  const rows = await judgeRows(pool, state);
  if (!isRevealed(match, state)) return { variant, rows, bots: [], proof: null };
  const clues = state.rows.slice(0, certainAfter(rows) + 1);
  return {
    variant,
    rows,
    bots: match.seats[BREAKER].kind === 'computer' ? [] : await playOut(pool, match.setup),
    proof:
      clues.length > 0
        ? await pool.run('mastermindProof', { variant, rows: clues }, ANALYSIS)
        : null,
  };
}
