import type { deductions as english } from '../en/deductions.js';
import type { WithoutSingulars } from '../translation.js';

export const deductions: WithoutSingulars<typeof english> = {
  'deduction.absent': '没有{{pegs}}',
  'deduction.all-absent': '没有{{pegs}}',
  'deduction.exactly': '{{peg}}恰好有 {{times}}',
  'deduction.at-least': '{{peg}}至少有 {{times}}',
  'deduction.at-most': '{{peg}}最多有 {{times}}',
  'deduction.times_other': '{{count}} 个',
  'deduction.twice': '2 个',
  'deduction.here': '第 {{place}} 位是{{peg}}',
  'deduction.not-here': '第 {{place}} 位不是{{peg}}',
  'deduction.names': '{{others}}和{{last}}',
  'deduction.clauses': '{{others}}，且{{last}}',

  'deduction.row': '第 {{row}} 行（`{{guess}}`）',
  'deduction.pins_other': '{{row}}共有 {{count}} 枚提示钉，所以{{findings}}。',
  'deduction.no-pins': '{{row}}没有提示钉，所以{{findings}}。',
  'deduction.black_other': '{{row}}有 {{count}} 枚黑钉，所以{{findings}}。',
  'deduction.white_other': '{{row}}有 {{count}} 枚白钉，所以{{findings}}。',
  'deduction.missing': '{{row}}缺少密码中的 {{count}} 颗珠子，所以{{findings}}。',
  'deduction.shares': '{{row}}含有密码中的 {{pins}} 颗珠子，其中 {{black}} 颗位置正确。',
  'deduction.compare-pins':
    '{{row}}共有 {{from}} 枚提示钉，{{other}}有 {{to}} 枚，所以{{findings}}。',
  'deduction.compare-black': '{{row}}有 {{from}} 枚黑钉，{{other}}有 {{to}} 枚，所以{{findings}}。',
  'deduction.compare-pins.same': '{{row}}和{{other}}的提示钉一样多，所以{{findings}}。',
  'deduction.compare-black.same': '{{row}}和{{other}}的黑钉一样多，所以{{findings}}。',
  'deduction.last-colour': '那里放不了别的，所以{{findings}}。',
  'deduction.last-place': '没有别的位置可放，所以{{findings}}。',
  'deduction.fill': '别的都填不满密码，所以{{findings}}。',
  'deduction.suppose': '假设{{supposed}}。那么{{outcome}}。所以{{findings}}。',
  'deduction.by-row': '{{findings}}（第 {{row}} 行）',
  'deduction.fails': '第 {{row}} 行不成立',

  'deduction.contradicts':
    '`{{guess}}` 与第 {{number}} 行（{{row}}）矛盾：如果它是密码，那一行应为 {{black}} 黑 {{white}} 白。',
};
