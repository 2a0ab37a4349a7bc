// Rows, turned into the steps that a person would take. The secret is never asked for.

import type { Pinned } from '../game.js';
import type { Code, Peg, Variant } from '../rules.js';
import type { Rule } from './clues.js';
import {
  codeOf,
  colourOf,
  ignorance,
  knows,
  learn,
  type Fact,
  type Knowledge,
} from './knowledge.js';
import { argue, effortOf, shorten, type Inference } from './search.js';

/** An absent colour is there exactly 0 times. */
export type Finding =
  | Fact
  | { readonly kind: 'exactly'; readonly peg: Peg; readonly count: number };

/** It holds given the steps before it. Rows are counted from 0. */
export type Deduction = {
  readonly rows: readonly number[];
  readonly findings: readonly Finding[];
} & (
  | { readonly rule: Rule }
  /** It only spells out a row, and has no findings. */
  | { readonly rule: 'shares' }
  | {
      readonly rule: 'suppose';
      readonly supposed: Fact;
      readonly leadsTo: readonly Deduction[];
      /** The row that could then not have its pins. */
      readonly fails: number;
    }
);

export interface Proof {
  readonly code: Code;
  readonly steps: readonly Deduction[];
  /** How hard the steps are to find, where reading one row's pins is 1. */
  readonly effort: number;
}

/** Says "exactly" where a bound settles a colour's count, and of a fixed place only what it is. */
function findingsOf(facts: readonly Fact[], { fixed, least, most }: Knowledge): Finding[] {
  const worthSaying = facts.filter((fact) => fact.kind !== 'not-here' || fixed[fact.place] === 0);
  const findings = worthSaying.map((fact): Finding => {
    const count = most[colourOf(fact.peg)]!;
    const isSettled = 'count' in fact && least[colourOf(fact.peg)] === count;
    return isSettled ? { kind: 'exactly', peg: fact.peg, count } : fact;
  });
  return [...new Map(findings.map((it) => [JSON.stringify(it), it])).values()];
}

function stepsOf(line: readonly Inference[], known: Knowledge): Deduction[] {
  return line.map((inference): Deduction => {
    const before = known;
    known = learn(before, inference.facts);
    const findings = findingsOf(inference.facts, known);
    if ('clue' in inference) {
      return { rule: inference.clue.rule, rows: inference.clue.rows, findings };
    }
    const { supposed, leadsTo: consequences, fails } = inference.supposition;
    const leadsTo = stepsOf(consequences, learn(before, [supposed]));
    const rows = [...new Set([...leadsTo.flatMap((step) => step.rows), ...fails.rows])];
    return { rule: 'suppose', rows, findings, supposed, leadsTo, fails: fails.rows[0]! };
  });
}

/** Everything that the rules find, whether or not it comes to one code. */
export function deduce(pinned: Pinned): Deduction[] {
  return stepsOf(argue(pinned).line, ignorance(pinned.variant));
}

/** The steps to the code, with none to spare. Null if several codes fit, or the rules fall short. */
export function prove(pinned: Pinned): Proof | null {
  const { line, known } = argue(pinned);
  const code = codeOf(known);
  if (code === null) return null;
  const start = ignorance(pinned.variant);
  const needed = shorten(line, start, (after) => codeOf(after) !== null);
  return { code, steps: stepsOf(needed, start), effort: effortOf(needed) };
}

/** A colour is absent, is there, or has its place: what a player can use at once. */
const isPlain = (fact: Fact): boolean =>
  fact.kind === 'at-most' ? fact.count === 0 : fact.kind !== 'not-here';

const isWeak = (fact: Fact): boolean => fact.kind === 'at-most' && fact.count > 1;

function stepsTo(
  facts: readonly Fact[],
  line: readonly Inference[],
  variant: Variant,
): Deduction[] {
  const start = ignorance(variant);
  const isReached = (known: Knowledge): boolean => facts.every((fact) => knows(known, fact));
  return stepsOf(shorten(line, start, isReached), start);
}

/** The steps that the facts rest on. */
export const explain = (facts: readonly Fact[], pinned: Pinned): Deduction[] =>
  stepsTo(facts, argue(pinned).line, pinned.variant);

/**
 * For a hint: the first thing that the last row has made known, after the steps that it rests on.
 * Failing that, something that was known before, or what the row says. Empty with no rows.
 */
export function nextDeduction({ variant, rows }: Pinned): Deduction[] {
  const earlier = argue({ variant, rows: rows.slice(0, -1) }).known;
  const { line } = argue({ variant, rows });
  const isNew = (fact: Fact): boolean => !knows(earlier, fact);
  const wishes: ((fact: Fact) => boolean)[] = [
    (fact) => isNew(fact) && isPlain(fact),
    (fact) => isNew(fact) && !isWeak(fact),
    isPlain,
  ];
  for (const isWanted of wishes) {
    const at = line.findIndex(({ facts }) => facts.some(isWanted));
    const wanted = line[at]?.facts.filter(isWanted);
    if (wanted) return stepsTo(wanted, line.slice(0, at + 1), variant);
  }
  return rows.length > 0 ? [{ rule: 'shares', rows: [rows.length - 1], findings: [] }] : [];
}
