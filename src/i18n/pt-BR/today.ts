import type { today as english } from '../en/today.js';
import type { Translation } from '../translation.js';

export const today: Translation<typeof english> = {
  'command.games.today': 'Quem resolveu os problemas de hoje neste servidor',
  'today.title': 'Classificação de hoje, {{date}}',
  'today.streak_one': 'Sequência do servidor: **{{count}} dia**',
  'today.streak_other': 'Sequência do servidor: **{{count}} dias**',
  'today.keep-streak': 'Para mantê-la, alguém daqui precisa resolver um problema hoje.',
  'today.no-streak': 'Resolva um problema para começar a sequência deste servidor.',
  'today.nobody': 'Ninguém daqui jogou ainda.',
  'today.missed': 'Sem resolver: {{players}}',
  'today.playing': 'Ainda jogando: {{players}}',
  'today.more_one': 'e mais {{count}}',
  'today.more_other': 'e mais {{count}}',
  'today.play': 'Jogar {{game}}',
  'today.refuse.dm': 'As classificações são de cada servidor. Tente isto em um deles.',
};
