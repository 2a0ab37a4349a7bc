export const deductions = {
  'deduction.absent': '{{pegs}} is absent',
  'deduction.all-absent': '{{pegs}} are absent',
  'deduction.exactly': '{{peg}} is there exactly {{times}}',
  'deduction.at-least': '{{peg}} is there at least {{times}}',
  'deduction.at-most': '{{peg}} is there at most {{times}}',
  'deduction.times_one': 'once',
  'deduction.times_other': '{{count}} times',
  'deduction.twice': 'twice',
  'deduction.here': 'place {{place}} is {{peg}}',
  'deduction.not-here': 'place {{place}} is not {{peg}}',
  'deduction.names': '{{others}} and {{last}}',
  'deduction.clauses': '{{others}}, and {{last}}',

  'deduction.row': '{{row}} (`{{guess}}`)',
  'deduction.pins_one': 'Row {{row}} has {{count}} pin in all, so {{findings}}.',
  'deduction.pins_other': 'Row {{row}} has {{count}} pins in all, so {{findings}}.',
  'deduction.no-pins': 'Row {{row}} has no pins, so {{findings}}.',
  'deduction.black_one': 'Row {{row}} has {{count}} black pin, so {{findings}}.',
  'deduction.black_other': 'Row {{row}} has {{count}} black pins, so {{findings}}.',
  'deduction.white_one': 'Row {{row}} has {{count}} white pin, so {{findings}}.',
  'deduction.white_other': 'Row {{row}} has {{count}} white pins, so {{findings}}.',
  'deduction.missing': 'Row {{row}} lacks {{count}} of the code’s pegs, so {{findings}}.',
  'deduction.shares': 'Row {{row}} has {{pins}} of the code’s pegs, with {{black}} in place.',
  'deduction.compare-pins':
    'From row {{row}} to row {{other}} the pins go from {{from}} to {{to}}, so {{findings}}.',
  'deduction.compare-black':
    'From row {{row}} to row {{other}} the black pins go from {{from}} to {{to}}, so {{findings}}.',
  'deduction.compare-pins.same':
    'Rows {{row}} and {{other}} have equally many pins, so {{findings}}.',
  'deduction.compare-black.same':
    'Rows {{row}} and {{other}} have equally many black pins, so {{findings}}.',
  'deduction.last-colour': 'Nothing else can stand there, so {{findings}}.',
  'deduction.last-place': 'No other place is left, so {{findings}}.',
  'deduction.fill': 'Nothing else can fill the code, so {{findings}}.',
  'deduction.suppose': 'Suppose {{supposed}}. Then {{outcome}}. So {{findings}}.',
  'deduction.by-row': '{{findings}} (row {{row}})',
  'deduction.fails': 'row {{row}} fails',

  'deduction.contradicts':
    '`{{guess}}` contradicts row {{number}} ({{row}}): if it were the code, that row would show {{black}} black, {{white}} white.',
} as const;
