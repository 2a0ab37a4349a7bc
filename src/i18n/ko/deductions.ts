import type { deductions as english } from '../en/deductions.js';
import type { WithoutSingulars } from '../translation.js';

export const deductions: WithoutSingulars<typeof english> = {
  'deduction.absent': '{{pegs}} 없음',
  'deduction.all-absent': '{{pegs}} 없음',
  'deduction.exactly': '{{peg}} 정확히 {{times}}',
  'deduction.at-least': '{{peg}} {{times}} 이상',
  'deduction.at-most': '{{peg}} {{times}} 이하',
  'deduction.times_other': '{{count}}개',
  'deduction.twice': '2개',
  'deduction.here': '{{place}}번 자리는 {{peg}}',
  'deduction.not-here': '{{place}}번 자리는 {{peg}} 아님',
  'deduction.names': '{{others}}, {{last}}',
  'deduction.clauses': '{{others}}, {{last}}',

  'deduction.row': '{{row}}번째 줄(`{{guess}}`)',
  'deduction.pins_other': '{{row}}의 핀은 모두 {{count}}개예요. 따라서 {{findings}}.',
  'deduction.no-pins': '{{row}}에는 핀이 없어요. 따라서 {{findings}}.',
  'deduction.black_other': '{{row}}의 검은 핀은 {{count}}개예요. 따라서 {{findings}}.',
  'deduction.white_other': '{{row}}의 흰 핀은 {{count}}개예요. 따라서 {{findings}}.',
  'deduction.missing': '{{row}}에는 암호의 구슬 {{count}}개가 빠져 있어요. 따라서 {{findings}}.',
  'deduction.shares':
    '{{row}}에는 암호의 구슬이 {{pins}}개 있고, 그중 {{black}}개가 제자리에 있어요.',
  'deduction.compare-pins':
    '핀이 {{row}}에는 {{from}}개, {{other}}에는 {{to}}개예요. 따라서 {{findings}}.',
  'deduction.compare-black':
    '검은 핀이 {{row}}에는 {{from}}개, {{other}}에는 {{to}}개예요. 따라서 {{findings}}.',
  'deduction.compare-pins.same': '{{row}}, {{other}}의 핀 수가 같아요. 따라서 {{findings}}.',
  'deduction.compare-black.same': '{{row}}, {{other}}의 검은 핀 수가 같아요. 따라서 {{findings}}.',
  'deduction.last-colour': '그 자리에 올 수 있는 것이 달리 없어요. 따라서 {{findings}}.',
  'deduction.last-place': '남은 자리가 달리 없어요. 따라서 {{findings}}.',
  'deduction.fill': '다른 것으로는 암호를 채울 수 없어요. 따라서 {{findings}}.',
  'deduction.suppose': '가정: {{supposed}}. 그러면 {{outcome}}. 따라서 {{findings}}.',
  'deduction.by-row': '{{findings}}({{row}}번째 줄)',
  'deduction.fails': '{{row}}번째 줄과 어긋나요',

  'deduction.contradicts':
    '`{{guess}}` 추측은 {{number}}번째 줄({{row}})의 결과와 어긋나요. 그게 정답이라면 그 줄은 검은 핀 {{black}}개, 흰 핀 {{white}}개였을 거예요.',
};
