import type { today as english } from '../en/today.js';
import type { Translation } from '../translation.js';

export const today: Translation<typeof english> = {
  'command.games.today': 'Quién ha resuelto los retos de hoy en este servidor',
  'today.title': 'Clasificación de hoy, {{date}}',
  'today.streak_one': 'Racha del servidor: **{{count}} día**',
  'today.streak_other': 'Racha del servidor: **{{count}} días**',
  'today.keep-streak': 'Para mantenerla, alguien debe resolver hoy un reto aquí.',
  'today.no-streak': 'Resuelve un reto para empezar la racha del servidor.',
  'today.nobody': 'Nadie lo ha jugado aquí todavía.',
  'today.missed': 'Sin resolver: {{players}}',
  'today.playing': 'Por terminar: {{players}}',
  'today.more_one': 'y {{count}} más',
  'today.more_other': 'y {{count}} más',
  'today.play': 'Jugar a {{game}}',
  'today.refuse.dm': 'Las clasificaciones son de cada servidor. Prueba en uno.',
};
