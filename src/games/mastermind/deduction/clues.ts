// The things that a person looks at, one at a time: a row's pins, two rows side by side, a place.

import type { Pinned } from '../game.js';
import { paletteOf, pegsOf, type Peg, type Row, type Variant } from '../rules.js';
import { colourOf, placesWith, sum, type Fact, type Knowledge } from './knowledge.js';

/** The rules, and how hard each is to see. */
export const EFFORT = {
  /** A row's pins, black and white together, count the pegs that it shares with the code. */
  pins: 1,
  black: 1,
  /** One colour is left for a place. */
  'last-colour': 0.5,
  /** A colour has only as many places left as it needs. */
  'last-place': 0.5,
  /** The colours that are left only just fill the code. */
  fill: 1,
  /** The pegs of the code that a row has no pin for lie outside that row. */
  missing: 2,
  white: 2,
  /** The pegs in which two rows differ explain the difference in their pins. */
  'compare-pins': 3,
  'compare-black': 3,
} as const;
export type Rule = keyof typeof EFFORT;

export interface Clue {
  readonly rule: Rule;
  /** Counted from 0. */
  readonly rows: readonly number[];
  /** The facts that it might prove, strongest first. */
  readonly about: readonly Fact[];
  /** False only if no code that agrees with what is known can satisfy it. */
  holds(known: Knowledge): boolean;
}

/** The least and the most that one colour or place can add to a total. */
type Term = (known: Knowledge) => readonly [least: number, most: number];

const addsUpTo =
  (total: number, terms: readonly Term[]): Clue['holds'] =>
  (known) => {
    let [least, most] = [0, 0];
    for (const term of terms) {
      const range = term(known);
      least += range[0];
      most += range[1];
    }
    return least <= total && total <= most;
  };

/** For a share that only rises, or only falls, with the colour's count. */
function byCount(peg: Peg, share: (count: number) => number): Term {
  const colour = colourOf(peg);
  return ({ least, most }) => {
    const [few, many] = [share(least[colour]!), share(most[colour]!)];
    return few < many ? [few, many] : [many, few];
  };
}

/** 1 if `peg` stands in the place, and -1 if `rival` does. */
function byPlace(place: number, peg: Peg, rival?: Peg): Term {
  const [plus, minus] = [1 << colourOf(peg), rival ? 1 << colourOf(rival) : 0];
  return ({ open }) => {
    const bits = open[place]!;
    if (bits === plus) return [1, 1];
    if (bits === minus) return [-1, -1];
    return [bits & minus ? -1 : 0, bits & plus ? 1 : 0];
  };
}

const placeFacts = (peg: Peg, place: number): Fact[] => [
  { kind: 'here', peg, place },
  { kind: 'not-here', peg, place },
];

const lowerBounds = (peg: Peg, most: number): Fact[] =>
  Array.from({ length: most }, (_, fewer) => ({ kind: 'at-least', peg, count: most - fewer }));

/** Bounds on a colour's count, up to so many `times`. */
const countFacts = (peg: Peg, times: number): Fact[] => [
  ...Array.from({ length: times }, (_, count): Fact => ({ kind: 'at-most', peg, count })),
  ...lowerBounds(peg, times),
];

export const placesOf = ({ pegs }: Variant): number[] => [...Array(pegs).keys()];

export const pinCount = ({ pins }: Row): number => pins.black + pins.white;

const timesIn = ({ guess }: Row, peg: Peg): number => guess.split(peg).length - 1;

function cluesOfRow(row: Row, index: number, variant: Variant): Clue[] {
  const pegs = pegsOf(row.guess);
  const colours = [...new Set(pegs)];
  const counts = colours.flatMap((peg) => countFacts(peg, timesIn(row, peg)));
  const places = pegs.flatMap(placeFacts);
  const blacks = pegs.map((peg, place) => byPlace(place, peg));
  const shared = colours.map((peg) => {
    const times = timesIn(row, peg);
    return byCount(peg, (count) => Math.min(count, times));
  });
  const missing = paletteOf(variant).map((peg) => {
    const times = timesIn(row, peg);
    return byCount(peg, (count) => Math.max(0, count - times));
  });
  const whites = colours.map((peg, at): Term => {
    const own = blacks.filter((_, place) => pegs[place] === peg);
    return (known) => {
      const [least, most] = shared[at]!(known);
      const placed = own.map((black) => black(known));
      return [
        Math.max(0, least - sum(placed.map(([, atMost]) => atMost))),
        most - sum(placed.map(([atLeast]) => atLeast)),
      ];
    };
  });
  const outside = paletteOf(variant).flatMap((peg) =>
    countFacts(peg, Math.min(variant.pegs, timesIn(row, peg) + 2)),
  );
  const rows = [index];
  return [
    { rule: 'pins', rows, about: counts, holds: addsUpTo(pinCount(row), shared) },
    { rule: 'black', rows, about: places, holds: addsUpTo(row.pins.black, blacks) },
    {
      rule: 'missing',
      rows,
      about: pinCount(row) < variant.pegs ? outside : [],
      holds: addsUpTo(variant.pegs - pinCount(row), missing),
    },
    { rule: 'white', rows, about: [...places, ...counts], holds: addsUpTo(row.pins.white, whites) },
  ];
}

function cluesOfPair(one: Row, other: Row, rows: readonly number[], variant: Variant): Clue[] {
  const colours = paletteOf(variant).filter((peg) => timesIn(one, peg) !== timesIn(other, peg));
  const gains = colours.map((peg) => {
    const [times, otherTimes] = [timesIn(one, peg), timesIn(other, peg)];
    return byCount(peg, (count) => Math.min(count, times) - Math.min(count, otherTimes));
  });
  const changes = pegsOf(one.guess)
    .map((peg, place) => ({ place, peg, rival: pegsOf(other.guess)[place]! }))
    .filter(({ peg, rival }) => peg !== rival);
  const clues: Clue[] = [
    {
      rule: 'compare-pins',
      rows,
      about: colours.flatMap((peg) =>
        countFacts(peg, Math.max(timesIn(one, peg), timesIn(other, peg))),
      ),
      holds: addsUpTo(pinCount(one) - pinCount(other), gains),
    },
    {
      rule: 'compare-black',
      rows,
      about: changes.flatMap(({ place, peg, rival }) => [
        ...placeFacts(peg, place),
        ...placeFacts(rival, place),
      ]),
      holds: addsUpTo(
        one.pins.black - other.pins.black,
        changes.map(({ place, peg, rival }) => byPlace(place, peg, rival)),
      ),
    },
  ];
  // Nobody compares rows that have no colour in common, or with a row that has nothing to count.
  const isAlike = pegsOf(one.guess).some((peg) => other.guess.includes(peg));
  const countFor = (rule: Rule, row: Row): number =>
    rule === 'compare-pins' ? pinCount(row) : row.pins.black;
  return clues.filter(
    ({ rule }) => isAlike && countFor(rule, one) > 0 && countFor(rule, other) > 0,
  );
}

/** What is true of any code, whatever the rows. */
function cluesOfShape(variant: Variant): Clue[] {
  const palette = paletteOf(variant);
  const fixes = placesOf(variant).flatMap((place) =>
    palette.map((peg): Fact => ({ kind: 'here', peg, place })),
  );
  return [
    { rule: 'last-colour', rows: [], about: fixes, holds: ({ open }) => !open.includes(0) },
    {
      rule: 'last-place',
      rows: [],
      about: fixes,
      holds: ({ open, least }) => least.every((count, colour) => placesWith(open, colour) >= count),
    },
    {
      rule: 'fill',
      rows: [],
      about: palette.flatMap((peg) => lowerBounds(peg, variant.pegs)),
      holds: ({ most }) => sum(most) >= variant.pegs,
    },
  ];
}

export function cluesOf({ variant, rows }: Pinned): Clue[] {
  return [
    ...cluesOfShape(variant),
    ...rows.flatMap((row, index) => [
      ...cluesOfRow(row, index, variant),
      ...rows.slice(0, index).flatMap((other, at) => cluesOfPair(other, row, [at, index], variant)),
    ]),
  ];
}
