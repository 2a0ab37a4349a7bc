// Finds a line of argument, and cuts it down to what its conclusion needs.

import type { Pinned } from '../game.js';
import { paletteOf, type Variant } from '../rules.js';
import { countBits } from '../solver/space.js';
import { cluesOf, EFFORT, placesOf, type Clue } from './clues.js';
import {
  ignorance,
  isUndecided,
  learn,
  opposite,
  sum,
  type Fact,
  type Knowledge,
} from './knowledge.js';

/** The facts follow from the clue, or else from a supposition that fails. */
export type Inference =
  | { readonly clue: Clue; readonly facts: readonly Fact[] }
  | { readonly supposition: Supposition; readonly facts: readonly Fact[] };

export interface Supposition {
  readonly supposed: Fact;
  readonly leadsTo: readonly Inference[];
  readonly fails: Clue;
}

/** Inferences in order, and what is known after them. */
interface Argument {
  readonly line: readonly Inference[];
  readonly known: Knowledge;
}

type Aim = (known: Knowledge) => boolean;

/** A supposition is followed this far, and must then need no more than a person can hold in mind. */
const MOST_FOLLOWED = 5;
const MOST_HELD = 3;

/** With more doubt than this there is too much to suppose. The classic game begins with 52. */
const MOST_DOUBT = 55;

const BEAM_WIDTH = 6;

const doubt = ({ open, fixed, least, most }: Knowledge): number =>
  sum(open.map(countBits)) + fixed.filter((bit) => bit === 0).length + sum(most) - sum(least);

const SUPPOSING_EFFORT = 5;

/** How hard the line is to find, where reading a row's pins is 1. */
export const effortOf = (line: readonly Inference[]): number =>
  sum(
    line.map((it) =>
      'clue' in it ? EFFORT[it.clue.rule] : SUPPOSING_EFFORT + effortOf(it.supposition.leadsTo),
    ),
  );

/** The clue's news, read again until it has no more. A fact that a stronger one says is left out. */
function read(clue: Clue, known: Knowledge, about = clue.about): Fact[] {
  const facts: Fact[] = [];
  let learned = known;
  for (const fact of about) {
    if (!isUndecided(learned, fact) || clue.holds(learn(known, [opposite(fact)]))) continue;
    facts.push(fact);
    learned = learn(learned, [fact]);
  }
  return facts.length > 0 ? [...facts, ...read(clue, learned, about)] : [];
}

/** Makes each inference again from `known`: for all that its clue gives, or only for its own facts. */
function replay(line: readonly Inference[], known: Knowledge, scope: 'all' | 'own'): Argument {
  const made: Inference[] = [];
  for (const inference of line) {
    const facts =
      'clue' in inference
        ? read(inference.clue, known, scope === 'all' ? undefined : inference.facts)
        : inference.facts.filter(() => stillFails(inference.supposition, known));
    if (facts.length === 0) continue;
    made.push({ ...inference, facts });
    known = learn(known, facts);
  }
  return { line: made, known };
}

function stillFails({ supposed, leadsTo, fails }: Supposition, known: Knowledge): boolean {
  if (!isUndecided(known, supposed)) return false;
  const after = replay(leadsTo, learn(known, [supposed]), 'own');
  return !fails.holds(after.known);
}

/** A colour's two bounds stay or go together, so that "exactly" is never cut to "at least". */
const goesWith = (fact: Fact, other: Fact): boolean =>
  fact === other || ('count' in fact && 'count' in other && fact.peg === other.peg);

/** Drops every inference that the aim can do without, and then every such fact. */
export function shorten(
  whole: readonly Inference[],
  known: Knowledge,
  aim: Aim,
): readonly Inference[] {
  let line = whole;
  for (let at = line.length - 1; at >= 0; at--) {
    const without = replay(line.toSpliced(at, 1), known, 'all');
    if (aim(without.known)) line = without.line;
  }
  for (const spare of line.flatMap(({ facts }) => facts).reverse()) {
    const fewer = line.map((it) =>
      it.facts.includes(spare)
        ? { ...it, facts: it.facts.filter((fact) => !goesWith(spare, fact)) }
        : it,
    );
    const without = replay(fewer, known, 'own');
    if (aim(without.known)) line = without.line;
  }
  return line;
}

/** Every way to go on by one clue. */
const inferFrom = (clues: readonly Clue[], known: Knowledge): Inference[] =>
  clues.map((clue) => ({ clue, facts: read(clue, known) })).filter(({ facts }) => facts.length > 0);

const extend = ({ line, known }: Argument, next: readonly Inference[]): Argument[] =>
  next.map((inference) => ({ line: [...line, inference], known: learn(known, inference.facts) }));

/** Those that leave the least doubt for the least effort come first. */
function ranked(candidates: readonly Argument[]): Argument[] {
  return candidates
    .map((argument) => ({ argument, cost: doubt(argument.known) + effortOf(argument.line) }))
    .sort((a, b) => a.cost - b.cost)
    .map(({ argument }) => argument);
}

function refute(supposed: Fact, clues: readonly Clue[], known: Knowledge): Supposition | null {
  const start = learn(known, [supposed]);
  let now: Argument | undefined = { line: [], known: start };
  while (now && now.line.length <= MOST_FOLLOWED) {
    const { line, known: after }: Argument = now;
    const broken = clues.filter((clue) => !clue.holds(after));
    const fails = broken.find(({ rows }) => rows.length > 0);
    if (fails) {
      const leadsTo = shorten(line, start, (it) => !fails.holds(it));
      return leadsTo.length <= MOST_HELD ? { supposed, leadsTo, fails } : null;
    }
    if (broken.length > 0) return null;
    now = ranked(extend(now, inferFrom(clues, after)))[0];
  }
  return null;
}

function suppose(variant: Variant, clues: readonly Clue[], known: Knowledge): Inference[] {
  if (doubt(known) > MOST_DOUBT) return [];
  const simple = clues.filter(({ rows }) => rows.length < 2);
  return paletteOf(variant)
    .flatMap((peg): Fact[] => [
      { kind: 'at-most', peg, count: 0 },
      { kind: 'at-least', peg, count: 1 },
      { kind: 'at-least', peg, count: 2 },
      ...placesOf(variant).map((place): Fact => ({ kind: 'here', peg, place })),
    ])
    .filter((supposed) => isUndecided(known, supposed))
    .flatMap((supposed) => refute(supposed, simple, known) ?? [])
    .map((supposition) => ({ supposition, facts: [opposite(supposition.supposed)] }));
}

/** All that can be inferred, by a beam search. It supposes only when no clue has more to say. */
export function argue(pinned: Pinned): Argument {
  const clues = cluesOf(pinned);
  let best: Argument = { line: [], known: ignorance(pinned.variant) };
  let rivals: Argument[] = [];
  for (;;) {
    const direct = inferFrom(clues, best.known);
    const next = direct.length > 0 ? direct : suppose(pinned.variant, clues, best.known);
    if (next.length === 0) return best;
    const longer = ranked([
      ...extend(best, next),
      ...rivals.flatMap((rival) => extend(rival, inferFrom(clues, rival.known))),
    ]);
    const keys = longer.map(({ known }) => JSON.stringify(known));
    best = longer[0]!;
    rivals = longer.filter((_, at) => keys.indexOf(keys[at]!) === at).slice(1, BEAM_WIDTH);
  }
}
