// Deductions in words.

import { joinList } from '../../src/discord/messages/format.js';
import { pinCount } from '../../src/games/mastermind/deduction/clues.js';
import type { Finding, Deduction } from '../../src/games/mastermind/deduction/steps.js';
import type { Pinned } from '../../src/games/mastermind/game.js';
import { formatCode, PEG_EMOJI } from '../../src/games/mastermind/notation.js';
import type { Code, Contradiction, Peg, Variant } from '../../src/games/mastermind/rules.js';
import type { Translate } from '../../src/i18n/translate.js';
import { describeRow } from './board/words.js';

/** With its emoji, or a white peg would read like a white pin. */
const namePeg = (t: Translate, peg: Peg, variant: Variant): string =>
  variant.digits ? `\`${formatCode(peg, variant)}\`` : `${PEG_EMOJI[peg]}\u00A0${t(`peg.${peg}`)}`;

function joinAll(t: Translate, items: readonly string[], key: 'names' | 'clauses'): string {
  const last = items.at(-1) ?? '';
  if (items.length < 2) return last;
  return t(`deduction.${key}`, { others: joinList(t, items.slice(0, -1)), last });
}

const isAbsence = (finding: Finding): boolean => 'count' in finding && finding.count === 0;

function describeFindings(t: Translate, findings: readonly Finding[], variant: Variant): string {
  const absent = findings.filter(isAbsence).map(({ peg }) => namePeg(t, peg, variant));
  const clauses = findings
    .filter((finding) => !isAbsence(finding))
    .map((finding) => {
      const peg = namePeg(t, finding.peg, variant);
      if ('place' in finding) {
        return t(`deduction.${finding.kind}`, { peg, place: finding.place + 1 });
      }
      const { kind, count } = finding;
      const times = count === 2 ? t('deduction.twice') : t('deduction.times', { count });
      return t(`deduction.${kind}`, { peg, times });
    });
  if (absent.length > 0) {
    const key = absent.length > 1 ? 'deduction.all-absent' : 'deduction.absent';
    clauses.unshift(t(key, { pegs: joinAll(t, absent, 'names') }));
  }
  return joinAll(t, clauses, 'clauses');
}

/** The step as a sentence. `pinned` is what it was deduced from. */
export function describeDeduction(
  t: Translate,
  step: Deduction,
  { variant, rows }: Pinned,
): string {
  const findings = describeFindings(t, step.findings, variant);
  if (step.rule === 'suppose') {
    const consequences = step.leadsTo.map((it) => {
      const found = describeFindings(t, it.findings, variant);
      const [row] = it.rows;
      return row === undefined ? found : t('deduction.by-row', { findings: found, row: row + 1 });
    });
    return t('deduction.suppose', {
      supposed: describeFindings(t, [step.supposed], variant),
      outcome: joinAll(
        t,
        [...consequences, t('deduction.fails', { row: step.fails + 1 })],
        'clauses',
      ),
      findings,
    });
  }
  const [one, other] = step.rows.map((index) => {
    const row = rows[index]!;
    const name = t('deduction.row', { row: index + 1, guess: formatCode(row.guess, variant) });
    const pins = pinCount(row);
    const { black, white } = row.pins;
    const counts = { pins, missing: variant.pegs - pins, black, white };
    return { name, ...counts, 'compare-pins': pins, 'compare-black': black };
  });
  switch (step.rule) {
    case 'last-colour':
    case 'last-place':
    case 'fill':
      return t(`deduction.${step.rule}`, { findings });
    case 'shares':
      return t('deduction.shares', { row: one!.name, pins: one!.pins, black: one!.black });
    case 'compare-pins':
    case 'compare-black':
      if (one![step.rule] === other![step.rule]) {
        return t(`deduction.${step.rule}.same`, { row: one!.name, other: other!.name, findings });
      }
      return t(`deduction.${step.rule}`, {
        row: one!.name,
        other: other!.name,
        from: one![step.rule],
        to: other![step.rule],
        findings,
      });
    default:
      if (step.rule === 'pins' && one!.pins === 0)
        return t('deduction.no-pins', { row: one!.name, findings });
      return t(`deduction.${step.rule}`, { row: one!.name, count: one![step.rule], findings });
  }
}

/** A numbered line for each step. */
export const describeDeductions = (
  t: Translate,
  steps: readonly Deduction[],
  pinned: Pinned,
): string[] => steps.map((step, index) => `${index + 1}. ${describeDeduction(t, step, pinned)}`);

/** Why `guess` cannot be the code. `contradictionOf` finds the row. */
export function describeImpossible(
  t: Translate,
  guess: Code,
  contradiction: Contradiction,
  variant: Variant,
): string {
  return t('deduction.contradicts', {
    guess: formatCode(guess, variant),
    number: contradiction.row + 1,
    row: describeRow(t, contradiction, variant),
    ...contradiction.wouldGive,
  });
}
