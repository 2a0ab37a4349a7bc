import type { recap as english } from '../en/recap.js';
import type { Translation } from '../translation.js';

export const recap: Translation<typeof english> = {
  'settings.recap': 'Resumo semanal',
  'settings.recap.about':
    'As partidas e os líderes da semana, toda segunda, no canal dos resultados do dia',
  'recap.title': 'A semana de {{first}} a {{last}}',
  'recap.games': 'Partidas jogadas nos canais',
  'recap.climb': 'Maior subida',
  'recap.upset': 'Maior zebra',
  'recap.upset.line': '{{winner}} ({{low}}) venceu {{loser}} ({{high}})',
  'recap.replay': 'Rever a zebra',
  'recap.puzzles': 'Mais problemas resolvidos',
  'recap.dailies': 'Mais problemas do dia resolvidos',
};
