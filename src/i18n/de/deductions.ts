import type { deductions as english } from '../en/deductions.js';
import type { Translation } from '../translation.js';

export const deductions: Translation<typeof english> = {
  'deduction.absent': '{{pegs}} kommt nicht vor',
  'deduction.all-absent': '{{pegs}} kommen nicht vor',
  'deduction.exactly': '{{peg}} kommt genau {{times}} vor',
  'deduction.at-least': '{{peg}} kommt mindestens {{times}} vor',
  'deduction.at-most': '{{peg}} kommt höchstens {{times}} vor',
  'deduction.times_one': 'einmal',
  'deduction.times_other': '{{count}}-mal',
  'deduction.twice': 'zweimal',
  'deduction.here': '{{peg}} steht auf Platz {{place}}',
  'deduction.not-here': '{{peg}} steht nicht auf Platz {{place}}',
  'deduction.names': '{{others}} und {{last}}',
  'deduction.clauses': '{{others}}, und {{last}}',

  'deduction.row': '{{row}} (`{{guess}}`)',
  'deduction.pins_one': 'Reihe {{row}} hat insgesamt {{count}} Stift, also: {{findings}}.',
  'deduction.pins_other': 'Reihe {{row}} hat insgesamt {{count}} Stifte, also: {{findings}}.',
  'deduction.no-pins': 'Reihe {{row}} hat keine Stifte, also: {{findings}}.',
  'deduction.black_one': 'Reihe {{row}} hat {{count}} schwarzen Stift, also: {{findings}}.',
  'deduction.black_other': 'Reihe {{row}} hat {{count}} schwarze Stifte, also: {{findings}}.',
  'deduction.white_one': 'Reihe {{row}} hat {{count}} weißen Stift, also: {{findings}}.',
  'deduction.white_other': 'Reihe {{row}} hat {{count}} weiße Stifte, also: {{findings}}.',
  'deduction.missing':
    'Reihe {{row}} verfehlt {{count}} der Stecker des Codes, also: {{findings}}.',
  'deduction.shares':
    'Reihe {{row}} enthält {{pins}} der Stecker des Codes, davon {{black}} am richtigen Platz.',
  'deduction.compare-pins':
    'Von Reihe {{row}} zu Reihe {{other}} geht die Zahl der Stifte von {{from}} auf {{to}}, also: {{findings}}.',
  'deduction.compare-black':
    'Von Reihe {{row}} zu Reihe {{other}} geht die Zahl der schwarzen Stifte von {{from}} auf {{to}}, also: {{findings}}.',
  'deduction.compare-pins.same':
    'Die Reihen {{row}} und {{other}} haben gleich viele Stifte, also: {{findings}}.',
  'deduction.compare-black.same':
    'Die Reihen {{row}} und {{other}} haben gleich viele schwarze Stifte, also: {{findings}}.',
  'deduction.last-colour': 'Dort passt nichts anderes mehr, also: {{findings}}.',
  'deduction.last-place': 'Es bleibt kein anderer Platz, also: {{findings}}.',
  'deduction.fill': 'Nichts anderes kann den Code füllen, also: {{findings}}.',
  'deduction.suppose': 'Angenommen, {{supposed}}. Dann gilt: {{outcome}}. Also: {{findings}}.',
  'deduction.by-row': '{{findings}} (Reihe {{row}})',
  'deduction.fails': 'Reihe {{row}} geht nicht auf',

  'deduction.contradicts':
    '`{{guess}}` widerspricht Reihe {{number}} ({{row}}): Wäre es der Code, stünde dort {{black}} schwarz, {{white}} weiß.',
};
