import type { deductions as english } from '../en/deductions.js';
import type { Translation } from '../translation.js';

export const deductions: Translation<typeof english> = {
  'deduction.absent': '{{pegs}} não aparece',
  'deduction.all-absent': '{{pegs}} não aparecem',
  'deduction.exactly': '{{peg}} aparece exatamente {{times}}',
  'deduction.at-least': '{{peg}} aparece pelo menos {{times}}',
  'deduction.at-most': '{{peg}} aparece no máximo {{times}}',
  'deduction.times_one': 'uma vez',
  'deduction.times_other': '{{count}} vezes',
  'deduction.twice': 'duas vezes',
  'deduction.here': '{{peg}} fica na posição {{place}}',
  'deduction.not-here': '{{peg}} não fica na posição {{place}}',
  'deduction.names': '{{others}} e {{last}}',
  'deduction.clauses': '{{others}}, e {{last}}',

  'deduction.row': '{{row}} (`{{guess}}`)',
  'deduction.pins_one':
    'A linha {{row}} tem um total de {{count}} em marcadores, então {{findings}}.',
  'deduction.pins_other':
    'A linha {{row}} tem um total de {{count}} em marcadores, então {{findings}}.',
  'deduction.no-pins': 'A linha {{row}} não tem marcadores, então {{findings}}.',
  'deduction.black_one': 'A linha {{row}} tem {{count}} em preto, então {{findings}}.',
  'deduction.black_other': 'A linha {{row}} tem {{count}} em preto, então {{findings}}.',
  'deduction.white_one': 'A linha {{row}} tem {{count}} em branco, então {{findings}}.',
  'deduction.white_other': 'A linha {{row}} tem {{count}} em branco, então {{findings}}.',
  'deduction.missing':
    'A linha {{row}} deixa de fora {{count}} dos pinos do código, então {{findings}}.',
  'deduction.shares':
    'A linha {{row}} tem {{pins}} dos pinos do código, com {{black}} no lugar certo.',
  'deduction.compare-pins':
    'Da linha {{row}} para a linha {{other}}, os marcadores vão de {{from}} para {{to}}, então {{findings}}.',
  'deduction.compare-black':
    'Da linha {{row}} para a linha {{other}}, os marcadores pretos vão de {{from}} para {{to}}, então {{findings}}.',
  'deduction.compare-pins.same':
    'As linhas {{row}} e {{other}} têm o mesmo número de marcadores, então {{findings}}.',
  'deduction.compare-black.same':
    'As linhas {{row}} e {{other}} têm o mesmo número de marcadores pretos, então {{findings}}.',
  'deduction.last-colour': 'Nada mais cabe ali, então {{findings}}.',
  'deduction.last-place': 'Não sobra outra posição, então {{findings}}.',
  'deduction.fill': 'Nada mais pode completar o código, então {{findings}}.',
  'deduction.suppose': 'Hipótese: {{supposed}}. Então {{outcome}}. Logo, {{findings}}.',
  'deduction.by-row': '{{findings}} (linha {{row}})',
  'deduction.fails': 'a linha {{row}} não fecha',

  'deduction.contradicts':
    '`{{guess}}` contradiz a linha {{number}} ({{row}}): se fosse o código, essa linha mostraria {{black}} em preto, {{white}} em branco.',
};
