import type { season as english } from '../en/season.js';
import type { Translation } from '../translation.js';

export const season: Translation<typeof english> = {
  'command.othello.season':
    'Mostrar la clasificación de una temporada, sus torneos y sus ganadores',
  'command.othello.season.name': 'Qué temporada (la actual si no eliges)',
  'season.title': 'Temporada de Othello',
  'season.of': 'Temporada: {{season}}',
  'season.key': 'Puntos por puesto: {{points}}, 1… · 🏆 torneos ganados',
  'season.events_one': '{{count}} torneo:',
  'season.events_other': '{{count}} torneos:',
  'season.empty': 'Nadie tiene puntos todavía. Se reparten al terminar cada torneo.',
  'season.export': 'La clasificación de la temporada, con los puntos de cada torneo.',
  'season.none':
    'Aquí aún no hay ninguna temporada. Para abrir una en un servidor, usa {{command}} con `season`.',
  'season.unknown':
    'Aquí no hay ninguna temporada llamada {{typed}}. Las más recientes: {{seasons}}.',
  'season.refuse.not-yours':
    'Solo el primer anfitrión de {{season}} o un moderador pueden añadir un torneo a esa temporada. Pídeselo, o elige otro nombre.',
  'stats.tournaments': 'Torneos ganados: **{{wins}}**',
};
