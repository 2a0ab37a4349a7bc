import type { recap as english } from '../en/recap.js';
import type { Translation } from '../translation.js';

export const recap: Translation<typeof english> = {
  'settings.recap': 'Wochenrückblick',
  'settings.recap.about':
    'Die Spiele und Besten der Vorwoche, jeden Montag im Kanal für Tagesergebnisse',
  'recap.title': 'Die Woche vom {{first}} bis {{last}}',
  'recap.games': 'Spiele in den Kanälen',
  'recap.climb': 'Größter Aufstieg',
  'recap.upset': 'Größte Überraschung',
  'recap.upset.line': '{{winner}} ({{low}}) schlug {{loser}} ({{high}})',
  'recap.replay': 'Überraschung abspielen',
  'recap.puzzles': 'Die meisten Rätsel gelöst',
  'recap.dailies': 'Die meisten Tagesrätsel gelöst',
};
