import type { Judgement, Question } from './engine/judge.js';
import { NOISE } from './engine/values.js';
import type { Reason } from './reasons.js';
import type { ReviewedGame } from './reviewed-game.js';
import { officialScore, playLine, type Colour, type Ply, type Position } from './rules.js';

export interface Verdict extends Judgement {
  /** Counted from 0, without passes. */
  readonly index: number;
  readonly ply: Ply;
  /** A move that was made for the player is not judged. */
  readonly isSet: boolean;
}

export type Mistake = Verdict & { readonly reason: Reason };

export interface Lead {
  readonly value: number;
  readonly exact: boolean;
}

export interface Review {
  readonly game: ReviewedGame;
  readonly verdicts: readonly Verdict[];
  /** Black's lead at the start, and after each move. */
  readonly leads: readonly Lead[];
  readonly end: Position;
}

/** Answers the first question, and perhaps more. */
export type Judge = (questions: readonly Question[]) => Promise<readonly Judgement[]>;

const forSide = (colour: Colour, blacksLead: number): number =>
  colour === 'black' ? blacksLead : 0 - blacksLead;

function leadAt({ cells, turn }: Position, judgement: Judgement | undefined): Lead {
  if (turn !== null && judgement) {
    return { value: forSide(turn, judgement.best.value), exact: judgement.exact };
  }
  const { black, white } = officialScore(cells);
  return { value: black - white, exact: true };
}

/** Works from the last move back, so that each search finds the later ones in the table. */
export async function reviewGame(game: ReviewedGame, judge: Judge): Promise<Review> {
  const { start, moves, opening } = game;
  const plies = playLine(start, moves);
  const positions = [start, ...plies.map(({ after }) => after)];
  const questions = positions
    .map((position, index) => ({
      position,
      played: index < opening ? null : (moves[index] ?? null),
    }))
    .filter(({ position }) => position.turn !== null)
    .reverse();
  const judgements: Judgement[] = [];
  while (judgements.length < questions.length) {
    judgements.push(...(await judge(questions.slice(judgements.length))));
  }
  judgements.reverse();

  return {
    game,
    verdicts: judgements.flatMap((judgement, index) => {
      const ply = plies[index];
      return ply ? { ...judgement, index, ply, isSet: index < opening } : [];
    }),
    leads: positions.map((position, index) => leadAt(position, judgements[index])),
    end: plies.at(-1)?.after ?? start,
  };
}

/** Null for a side that chose no move. */
export function averageLoss({ verdicts }: Review, colour: Colour): number | null {
  const own = verdicts.filter(({ ply, isSet }) => ply.colour === colour && !isSet);
  return own.length === 0 ? null : own.reduce((sum, { loss }) => sum + loss, 0) / own.length;
}

/** In the order of play: one side's, or both. */
export function mistakesOf({ verdicts }: Review, colour: Colour | null = null): Mistake[] {
  return verdicts
    .filter((verdict): verdict is Mistake => verdict.reason !== null)
    .filter(({ ply }) => colour === null || ply.colour === colour);
}

/** 1 for ahead, -1 for behind, and 0 for level or too close to call. */
const standing = (value: number, exact: boolean): number =>
  exact || Math.abs(value) >= NOISE ? Math.sign(value) : 0;

/** The last mistake that gave away a lead or a level game, which its player never had again. */
export function turningMove(review: Review): Mistake | undefined {
  return mistakesOf(review).findLast(({ index, ply, best, loss, exact }) => {
    const after = standing(best.value - loss, exact);
    const later = review.leads
      .slice(index + 1)
      .map((lead) => standing(forSide(ply.colour, lead.value), lead.exact));
    return after < standing(best.value, exact) && !later.includes(1) && later.at(-1) === after;
  });
}
