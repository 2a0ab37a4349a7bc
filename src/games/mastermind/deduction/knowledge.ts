// What a person has pencilled in about the code.

import { paletteOf, PEGS, type Code, type Peg, type Variant } from '../rules.js';

/** Places are counted from 0. */
export interface PlaceFact {
  readonly kind: 'here' | 'not-here';
  readonly peg: Peg;
  readonly place: number;
}

export interface CountFact {
  readonly kind: 'at-least' | 'at-most';
  readonly peg: Peg;
  readonly count: number;
}

export type Fact = PlaceFact | CountFact;

/** Colours are numbered in palette order. */
export interface Knowledge {
  /** For each place, a bit for each colour that may stand there. */
  readonly open: readonly number[];
  /** For each place, its colour's bit once a step has said so, and otherwise 0. */
  readonly fixed: readonly number[];
  /** For each colour, how often it stands in the code. */
  readonly least: readonly number[];
  readonly most: readonly number[];
}

const COLOURS = new Map(PEGS.map((peg, colour) => [peg, colour]));

export const colourOf = (peg: Peg): number => COLOURS.get(peg)!;

export const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

/** How many of the places have the colour's bit. */
export function placesWith(places: readonly number[], colour: number): number {
  let count = 0;
  for (let place = 0; place < places.length; place++) count += (places[place]! >> colour) & 1;
  return count;
}

export function ignorance(variant: Variant): Knowledge {
  const palette = paletteOf(variant);
  return {
    open: Array.from({ length: variant.pegs }, () => 2 ** variant.colours - 1),
    fixed: Array.from({ length: variant.pegs }, () => 0),
    least: palette.map(() => 0),
    most: palette.map(() => (variant.repeats ? variant.pegs : 1)),
  };
}

export function opposite(fact: Fact): Fact {
  const { kind, peg } = fact;
  if ('place' in fact)
    return { kind: kind === 'here' ? 'not-here' : 'here', peg, place: fact.place };
  return kind === 'at-least'
    ? { kind: 'at-most', peg, count: fact.count - 1 }
    : { kind: 'at-least', peg, count: fact.count + 1 };
}

export function knows({ open, fixed, least, most }: Knowledge, fact: Fact): boolean {
  const colour = colourOf(fact.peg);
  switch (fact.kind) {
    case 'here':
      return fixed[fact.place] === 1 << colour;
    case 'not-here':
      return (open[fact.place]! & (1 << colour)) === 0;
    case 'at-least':
      return least[colour]! >= fact.count;
    case 'at-most':
      return most[colour]! <= fact.count;
  }
}

export const isUndecided = (known: Knowledge, fact: Fact): boolean =>
  !knows(known, fact) && !knows(known, opposite(fact));

/** Adds the facts, and what goes without saying: an absent colour is in no place, for instance. */
export function learn(known: Knowledge, facts: readonly Fact[]): Knowledge {
  const [open, fixed] = [known.open.slice(), known.fixed.slice()];
  const [least, most] = [known.least.slice(), known.most.slice()];
  for (const fact of facts) {
    const colour = colourOf(fact.peg);
    switch (fact.kind) {
      case 'here':
        open[fact.place] = fixed[fact.place] = 1 << colour;
        least[colour] = Math.max(least[colour]!, placesWith(fixed, colour));
        break;
      case 'not-here':
        open[fact.place]! &= ~(1 << colour);
        break;
      case 'at-least':
        least[colour] = Math.max(least[colour]!, fact.count);
        break;
      case 'at-most':
        most[colour] = Math.min(most[colour]!, fact.count);
    }
  }
  const spare = open.length - sum(least);
  for (let colour = 0; colour < most.length; colour++) {
    most[colour] = Math.min(most[colour]!, least[colour]! + spare, placesWith(open, colour));
    if (most[colour]! > placesWith(fixed, colour)) continue;
    for (let place = 0; place < open.length; place++) {
      if (fixed[place] === 0) open[place]! &= ~(1 << colour);
    }
  }
  return { open, fixed, least, most };
}

/** Null until every place is fixed. */
export function codeOf({ fixed }: Knowledge): Code | null {
  return fixed.includes(0) ? null : fixed.map((bit) => PEGS[Math.log2(bit)]).join('');
}
