import type { today as english } from '../en/today.js';
import type { Translation } from '../translation.js';

export const today: Translation<typeof english> = {
  'command.games.today': 'Wer auf diesem Server die heutigen Rätsel gelöst hat',
  'today.title': 'Heutiger Stand, {{date}}',
  'today.streak_one': 'Serie des Servers: **{{count}} Tag**',
  'today.streak_other': 'Serie des Servers: **{{count}} Tage**',
  'today.keep-streak': 'Damit sie hält, muss hier heute jemand ein Rätsel lösen.',
  'today.no-streak': 'Löse ein Rätsel, um die Serie dieses Servers zu starten.',
  'today.nobody': 'Hier hat es noch niemand gespielt.',
  'today.missed': 'Nicht gelöst: {{players}}',
  'today.playing': 'Noch nicht fertig: {{players}}',
  'today.more_one': 'und {{count}} weitere Person',
  'today.more_other': 'und {{count}} weitere',
  'today.play': '{{game}} spielen',
  'today.refuse.dm': 'Ranglisten gehören zu Servern. Versuch es auf einem.',
};
