import type { analysis as english } from '../en/analysis.js';
import type { Translation } from '../translation.js';

export const analysis: Translation<typeof english> = {
  'command.othello.analyse':
    'Mueve ambos bandos en un tablero privado, con el valor de cada jugada',
  'coach.button.analyse': 'Analizar',
  'analysis.title': 'Análisis: jugada {{number}}',
  'analysis.title-end': 'Análisis: final de la partida',
  'analysis.played': 'La partida siguió con {{move}}.',
  'analysis.variation': 'Variante desde la jugada {{number}}: {{line}}',
  'analysis.best-line': 'Mejor línea: {{line}}',
  'analysis.button.forward': 'Adelante',
  'analysis.button.game': 'Partida jugada',
  'analysis.jump': 'Volver a…',
  'analysis.export': 'Hasta esta posición:',
  'analysis.name': 'Análisis de {{game}}',
  'analysis.no-moves': 'Ningún bando puede jugar aquí. Retrocede antes una jugada.',
  'mine.open': 'Abierto',
};
