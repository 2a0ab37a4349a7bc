import type { deductions as english } from '../en/deductions.js';
import type { WithoutSingulars } from '../translation.js';

export const deductions: WithoutSingulars<typeof english> = {
  'deduction.absent': '{{pegs}}は入っていない',
  'deduction.all-absent': '{{pegs}}は入っていない',
  'deduction.exactly': '{{peg}}はちょうど{{times}}',
  'deduction.at-least': '{{peg}}は{{times}}以上',
  'deduction.at-most': '{{peg}}は{{times}}以下',
  'deduction.times_other': '{{count}}個',
  'deduction.twice': '2個',
  'deduction.here': '{{place}}番目は{{peg}}',
  'deduction.not-here': '{{place}}番目は{{peg}}ではない',
  'deduction.names': '{{others}}と{{last}}',
  'deduction.clauses': '{{others}}、{{last}}',

  'deduction.row': '{{row}}回目（`{{guess}}`）',
  'deduction.pins_other': '{{row}}はヒットとブローが合計{{count}}。よって、{{findings}}。',
  'deduction.no-pins': '{{row}}はヒットもブローもない。よって、{{findings}}。',
  'deduction.black_other': '{{row}}は{{count}}ヒット。よって、{{findings}}。',
  'deduction.white_other': '{{row}}は{{count}}ブロー。よって、{{findings}}。',
  'deduction.missing': '{{row}}には答えのペグが{{count}}個足りない。よって、{{findings}}。',
  'deduction.shares': '{{row}}には答えのペグが{{pins}}個あり、そのうち{{black}}個は位置も正しい。',
  'deduction.compare-pins':
    'ヒットとブローの合計は{{row}}が{{from}}、{{other}}が{{to}}。よって、{{findings}}。',
  'deduction.compare-black':
    '{{row}}は{{from}}ヒット、{{other}}は{{to}}ヒット。よって、{{findings}}。',
  'deduction.compare-pins.same':
    '{{row}}と{{other}}はヒットとブローの合計が同じ。よって、{{findings}}。',
  'deduction.compare-black.same': '{{row}}と{{other}}はヒットの数が同じ。よって、{{findings}}。',
  'deduction.last-colour': 'そこに入るものはほかにない。よって、{{findings}}。',
  'deduction.last-place': 'ほかに置ける場所がない。よって、{{findings}}。',
  'deduction.fill': 'ほかのものでは答えが埋まらない。よって、{{findings}}。',
  'deduction.suppose': '「{{supposed}}」と仮定する。すると、{{outcome}}。よって、{{findings}}。',
  'deduction.by-row': '{{findings}}（{{row}}回目）',
  'deduction.fails': '{{row}}回目と矛盾する',

  'deduction.contradicts':
    '`{{guess}}` は{{number}}回目（{{row}}）と矛盾します。それが答えなら、その回は{{black}}ヒット {{white}}ブローになるはずです。',
};
