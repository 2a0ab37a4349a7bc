import type { analysis as english } from '../en/analysis.js';
import type { Translation } from '../translation.js';

export const analysis: Translation<typeof english> = {
  'command.othello.analyse':
    'Jouer les deux camps sur un plateau privé, avec la valeur de chaque coup',
  'coach.button.analyse': 'Analyser',
  'analysis.title': 'Analyse : coup {{number}}',
  'analysis.title-end': 'Analyse : fin de partie',
  'analysis.played': 'La partie a continué par {{move}}.',
  'analysis.variation': 'Variante depuis le coup {{number}} : {{line}}',
  'analysis.best-line': 'Meilleure suite : {{line}}',
  'analysis.button.forward': 'Avancer',
  'analysis.button.game': 'Partie jouée',
  'analysis.jump': 'Revenir au…',
  'analysis.export': 'Jusqu’à cette position :',
  'analysis.name': 'Analyse ({{game}})',
  'analysis.no-moves': 'Aucun camp ne peut jouer ici. Reviens d’abord d’un coup.',
  'mine.open': 'En cours',
};
