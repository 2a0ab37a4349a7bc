import type { recap as english } from '../en/recap.js';
import type { Translation } from '../translation.js';

export const recap: Translation<typeof english> = {
  'settings.recap': 'Bilan de la semaine',
  'settings.recap.about':
    'Les parties et les meilleurs de la semaine, chaque lundi, dans le salon des résultats du jour',
  'recap.title': 'La semaine du {{first}} au {{last}}',
  'recap.games': 'Parties jouées dans les salons',
  'recap.climb': 'Plus forte progression',
  'recap.upset': 'Plus belle surprise',
  'recap.upset.line': '{{winner}} ({{low}}) a battu {{loser}} ({{high}})',
  'recap.replay': 'Revoir la surprise',
  'recap.puzzles': 'Le plus de problèmes résolus',
  'recap.dailies': 'Le plus de problèmes du jour résolus',
};
