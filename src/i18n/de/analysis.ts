import type { analysis as english } from '../en/analysis.js';
import type { Translation } from '../translation.js';

export const analysis: Translation<typeof english> = {
  'command.othello.analyse':
    'Beide Seiten auf einem privaten Brett ziehen, mit dem Wert jedes Zugs',
  'coach.button.analyse': 'Analysieren',
  'analysis.title': 'Analyse: Zug {{number}}',
  'analysis.title-end': 'Analyse: Spielende',
  'analysis.played': 'Die Partie ging mit {{move}} weiter.',
  'analysis.variation': 'Variante ab Zug {{number}}: {{line}}',
  'analysis.best-line': 'Beste Zugfolge: {{line}}',
  'analysis.button.forward': 'Vor',
  'analysis.button.game': 'Wie gespielt',
  'analysis.jump': 'Zurück zu…',
  'analysis.export': 'Bis zu dieser Stellung:',
  'analysis.name': '{{game}}-Analyse',
  'analysis.no-moves': 'Hier kann keine Seite ziehen. Geh erst einen Zug zurück.',
  'mine.open': 'Offen',
};
