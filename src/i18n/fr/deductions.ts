import type { deductions as english } from '../en/deductions.js';
import type { Translation } from '../translation.js';

export const deductions: Translation<typeof english> = {
  'deduction.absent': '{{pegs}} est absent',
  'deduction.all-absent': '{{pegs}} sont absents',
  'deduction.exactly': '{{peg}} figure exactement {{times}}',
  'deduction.at-least': '{{peg}} figure au moins {{times}}',
  'deduction.at-most': '{{peg}} figure au plus {{times}}',
  'deduction.times_one': 'une fois',
  'deduction.times_other': '{{count}} fois',
  'deduction.twice': 'deux fois',
  'deduction.here': '{{peg}} est en position {{place}}',
  'deduction.not-here': '{{peg}} n’est pas en position {{place}}',
  'deduction.names': '{{others}} et {{last}}',
  'deduction.clauses': '{{others}}, et {{last}}',

  'deduction.row': '{{row}} (`{{guess}}`)',
  'deduction.pins_one': 'La ligne {{row}} a {{count}} témoin en tout, donc {{findings}}.',
  'deduction.pins_other': 'La ligne {{row}} a {{count}} témoins en tout, donc {{findings}}.',
  'deduction.no-pins': 'La ligne {{row}} n’a aucun témoin, donc {{findings}}.',
  'deduction.black_one': 'La ligne {{row}} a {{count}} témoin noir, donc {{findings}}.',
  'deduction.black_other': 'La ligne {{row}} a {{count}} témoins noirs, donc {{findings}}.',
  'deduction.white_one': 'La ligne {{row}} a {{count}} témoin blanc, donc {{findings}}.',
  'deduction.white_other': 'La ligne {{row}} a {{count}} témoins blancs, donc {{findings}}.',
  'deduction.missing':
    'Il manque à la ligne {{row}} {{count}} des pions du code, donc {{findings}}.',
  'deduction.shares':
    'La ligne {{row}} contient {{pins}} des pions du code, dont {{black}} à la bonne place.',
  'deduction.compare-pins':
    'De la ligne {{row}} à la ligne {{other}}, les témoins passent de {{from}} à {{to}}, donc {{findings}}.',
  'deduction.compare-black':
    'De la ligne {{row}} à la ligne {{other}}, les témoins noirs passent de {{from}} à {{to}}, donc {{findings}}.',
  'deduction.compare-pins.same':
    'Les lignes {{row}} et {{other}} ont autant de témoins, donc {{findings}}.',
  'deduction.compare-black.same':
    'Les lignes {{row}} et {{other}} ont autant de témoins noirs, donc {{findings}}.',
  'deduction.last-colour': 'Rien d’autre ne peut y aller, donc {{findings}}.',
  'deduction.last-place': 'Il ne reste pas d’autre position, donc {{findings}}.',
  'deduction.fill': 'Rien d’autre ne peut compléter le code, donc {{findings}}.',
  'deduction.suppose': 'Hypothèse : {{supposed}}. Alors {{outcome}}. Donc {{findings}}.',
  'deduction.by-row': '{{findings}} (ligne {{row}})',
  'deduction.fails': 'la ligne {{row}} est contredite',

  'deduction.contradicts':
    '`{{guess}}` contredit la ligne {{number}} ({{row}}). Si c’était le code, elle indiquerait noirs : {{black}}, blancs : {{white}}.',
};
