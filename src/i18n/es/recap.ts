import type { recap as english } from '../en/recap.js';
import type { Translation } from '../translation.js';

export const recap: Translation<typeof english> = {
  'settings.recap': 'Resumen semanal',
  'settings.recap.about':
    'Las partidas y los líderes de la semana, cada lunes, en el canal de resultados diarios',
  'recap.title': 'La semana del {{first}} al {{last}}',
  'recap.games': 'Partidas jugadas en los canales',
  'recap.climb': 'Mayor subida',
  'recap.upset': 'Mayor sorpresa',
  'recap.upset.line': '{{winner}} ({{low}}) venció a {{loser}} ({{high}})',
  'recap.replay': 'Repetir la sorpresa',
  'recap.puzzles': 'Más problemas resueltos',
  'recap.dailies': 'Más retos diarios resueltos',
};
