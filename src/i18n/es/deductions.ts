import type { deductions as english } from '../en/deductions.js';
import type { Translation } from '../translation.js';

export const deductions: Translation<typeof english> = {
  'deduction.absent': '{{pegs}} no aparece',
  'deduction.all-absent': '{{pegs}} no aparecen',
  'deduction.exactly': '{{peg}} aparece exactamente {{times}}',
  'deduction.at-least': '{{peg}} aparece al menos {{times}}',
  'deduction.at-most': '{{peg}} aparece como mucho {{times}}',
  'deduction.times_one': 'una vez',
  'deduction.times_other': '{{count}} veces',
  'deduction.twice': 'dos veces',
  'deduction.here': '{{peg}} va en la posición {{place}}',
  'deduction.not-here': '{{peg}} no va en la posición {{place}}',
  'deduction.names': '{{others}} y {{last}}',
  'deduction.clauses': '{{others}}, y {{last}}',

  'deduction.row': '{{row}} (`{{guess}}`)',
  'deduction.pins_one': 'La fila {{row}} tiene {{count}} clavija en total, así que {{findings}}.',
  'deduction.pins_other':
    'La fila {{row}} tiene {{count}} clavijas en total, así que {{findings}}.',
  'deduction.no-pins': 'La fila {{row}} no tiene clavijas, así que {{findings}}.',
  'deduction.black_one': 'La fila {{row}} tiene {{count}} clavija negra, así que {{findings}}.',
  'deduction.black_other': 'La fila {{row}} tiene {{count}} clavijas negras, así que {{findings}}.',
  'deduction.white_one': 'La fila {{row}} tiene {{count}} clavija blanca, así que {{findings}}.',
  'deduction.white_other':
    'La fila {{row}} tiene {{count}} clavijas blancas, así que {{findings}}.',
  'deduction.missing':
    'La fila {{row}} carece de {{count}} de las fichas del código, así que {{findings}}.',
  'deduction.shares':
    'La fila {{row}} tiene {{pins}} de las fichas del código, con {{black}} en su sitio.',
  'deduction.compare-pins':
    'De la fila {{row}} a la fila {{other}}, las clavijas pasan de {{from}} a {{to}}, así que {{findings}}.',
  'deduction.compare-black':
    'De la fila {{row}} a la fila {{other}}, las clavijas negras pasan de {{from}} a {{to}}, así que {{findings}}.',
  'deduction.compare-pins.same':
    'Las filas {{row}} y {{other}} tienen el mismo número de clavijas, así que {{findings}}.',
  'deduction.compare-black.same':
    'Las filas {{row}} y {{other}} tienen el mismo número de clavijas negras, así que {{findings}}.',
  'deduction.last-colour': 'Nada más puede ir ahí, así que {{findings}}.',
  'deduction.last-place': 'No queda otra posición, así que {{findings}}.',
  'deduction.fill': 'Nada más puede completar el código, así que {{findings}}.',
  'deduction.suppose': 'Supón que {{supposed}}. Entonces {{outcome}}. Así que {{findings}}.',
  'deduction.by-row': '{{findings}} (fila {{row}})',
  'deduction.fails': 'la fila {{row}} no se cumple',

  'deduction.contradicts':
    '`{{guess}}` contradice la fila {{number}} ({{row}}). Si fuera el código, esa fila mostraría negras: {{black}}, blancas: {{white}}.',
};
