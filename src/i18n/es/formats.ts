import type { formats as english } from '../en/formats.js';
import type { Translation } from '../translation.js';

export const formats: Translation<typeof english> = {
  'command.othello.review.find':
    'Buscar partidas por nombre, primeras jugadas o resultado, como 33-31',
  'coach.pick.matching': 'Las que coinciden con {{text}}: **{{number}}**.',
  'coach.pick.find':
    'Para acotar la lista, indica en `find` un nombre, las primeras jugadas o un resultado como `33-31`.',
  'coach.file.bare-link':
    'Ese enlace no contiene jugadas y nunca abro enlaces. Pega las jugadas o adjunta la partida.',
  'coach.file.broken-json':
    'Ese JSON está dañado o no es una partida de Othello Quest ni de Egaroucid. Guárdalo de nuevo.',
  'coach.file.broken-wthor':
    'Ese archivo WTHOR está cortado o no contiene partidas de 8×8. Envía un archivo `.wtb` completo.',
  'coach.file.too-deep':
    'Hay demasiados paréntesis anidados para ser una partida. Guárdala de nuevo o pega las jugadas.',
  'coach.fault-without-line':
    'Me detuve en la **jugada {{move}}** de la partida {{game}}. {{reason}}',
  'coach.fault.misnumbered':
    '{{text}} debe figurar en una sola casilla de la cuadrícula, alineado con su columna.',
  'coach.fault.too-deep': 'Hay demasiadas variantes anidadas en {{text}}.',
  'coach.pick.unfitting':
    'Esa partida no coincide con {{text}}. Para analizarla de todos modos, quita `find`.',
  'client.twice': '«{{name}}» aparece dos veces.',
};
