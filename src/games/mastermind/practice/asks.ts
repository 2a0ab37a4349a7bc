// What an exercise can ask for. Each is a test of a guess, so that every right answer passes.

import type { MastermindState, Pinned } from '../game.js';
import {
  contradictionOf,
  paletteOf,
  scoreGuess,
  type Code,
  type Peg,
  type Pins,
} from '../rules.js';
import { codeAt, codesLeft, indexOf, spaceOf, split } from '../solver/space.js';

export type Ask = Readonly<
  /** The one code that fits the rows. */
  | { kind: 'crack' }
  /** Any of those that fit. */
  | { kind: 'fit' }
  /** A guess that earns these pins from a code that is told. */
  | { kind: 'score'; pins: Pins }
  /** A guess with no colour that the rows rule out. */
  | { kind: 'rule-out' }
  /** The code's pegs, in any order. */
  | { kind: 'count' }
  /** The code's peg in this place, counted from 0. */
  | { kind: 'place'; place: number }
  /** A guess that leaves at most so many codes, whatever its pins. */
  | { kind: 'narrow'; most: number }
  /** A guess whose pins tell apart all the codes that fit. */
  | { kind: 'probe' }
>;

export function codesThatFit({ variant, rows }: Pinned): Code[] {
  const space = spaceOf(variant);
  return codesLeft(space, rows).map((code) => codeAt(space, code));
}

export function ruledOut(pinned: Pinned): Peg[] {
  const fitting = codesThatFit(pinned);
  return paletteOf(pinned.variant).filter((peg) => !fitting.some((code) => code.includes(peg)));
}

/** The most codes that would all give `guess` the same pins. */
export function leftAtWorst(guess: Code, { variant, rows }: Pinned): Code[] {
  const space = spaceOf(variant);
  const groups = split(space, codesLeft(space, rows), indexOf(space, guess));
  const largest = groups.reduce((a, b) => (b.length > a.length ? b : a), []);
  return largest.map((code) => codeAt(space, code));
}

/** `state` is the position before the guess. */
export function isAnswer(guess: Code, ask: Ask, state: MastermindState): boolean {
  const { black, white } = scoreGuess(state.secret, guess);
  switch (ask.kind) {
    case 'crack':
    case 'fit':
      return contradictionOf(guess, state.rows) === null;
    case 'score':
      return black === ask.pins.black && white === ask.pins.white;
    case 'rule-out':
      return !ruledOut(state).some((peg) => guess.includes(peg));
    case 'count':
      return black + white === state.variant.pegs;
    case 'place':
      return guess[ask.place] === state.secret[ask.place];
    case 'narrow':
      return leftAtWorst(guess, state).length <= ask.most;
    case 'probe':
      return leftAtWorst(guess, state).length <= 1;
  }
}
