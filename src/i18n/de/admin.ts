import type { admin as english } from '../en/admin.js';
import type { Translation } from '../translation.js';

export const admin: Translation<typeof english> = {
  'command.admin': 'Verwalte die Spiele auf diesem Server',
  'command.admin.settings': 'Lege fest, wie Spiele auf diesem Server ablaufen',
  'command.admin.check': 'Sieh nach, welche Berechtigungen in diesem Kanal fehlen',
  'command.admin.list': 'Liste die laufenden Spiele dieses Servers auf',
  'command.admin.end': 'Beende das Spiel in diesem Kanal ohne Ergebnis',
  'command.admin.end.game': 'Welches Spiel beendet werden soll',

  'admin.refuse.not-in-server': 'Das geht nur auf einem Server, der mich hinzugefügt hat.',
  'admin.refuse.settings':
    'Um die Einstellungen zu ändern, brauchst du die Berechtigung **Server verwalten**.',
  'admin.refuse.moderate':
    'Du brauchst die Berechtigung **Nachrichten verwalten** oder **Server verwalten**.',

  'check.fine': 'Ich habe in diesem Kanal alle Berechtigungen, die ich brauche.',
  'check.missing': 'Diese Berechtigungen fehlen in diesem Kanal:',

  'list.title_one': '{{count}} Spiel läuft',
  'list.title_other': '{{count}} Spiele laufen',
  'list.empty': 'Auf diesem Server läuft kein Spiel.',
  'list.row': '**{{game}}** in {{channel}}: {{players}}, letzter Zug {{time}}',
  'list.more': '… und {{count}} mehr. Was am längsten ruht, steht oben.',
  'list.end': 'Ein Spiel beenden',
  'list.ended': 'Das {{game}}-Spiel in {{channel}} wurde beendet.',
  'list.already-over': 'Dieses Spiel war schon zu Ende.',

  'settings.title': 'Einstellungen für diesen Server',
  'settings.animation': 'Animation',
  'settings.animation.about': 'Wie Züge gezeigt werden',
  'settings.animation.steps': 'schrittweise (wenige schnelle Bilder)',
  'settings.animation.smooth': 'flüssig (ein GIF, das einmal läuft)',
  'settings.animation.off': 'aus',
  'settings.language': 'Sprache',
  'settings.language.about': 'Für Spielbretter und andere öffentliche Nachrichten',
  'settings.language.auto': 'wie der Server',
  'settings.level': 'Standardstufe',
  'settings.level.about': 'Wie gut der Computer Othello spielt, wenn niemand eine Stufe wählt',
  'settings.idle': 'Inaktivitätslimit',
  'settings.idle.about': 'Wie lange ein neues Spiel ohne Zug bleiben darf',
  'settings.threads': 'Threads als Standard',
  'settings.threads.about': 'Jedes Spiel aus einem Startbefehl bekommt einen eigenen Thread',
  'settings.daily': 'Tagesergebnisse',
  'settings.daily.blocked': '⚠️ Ohne **{{permission}}** kann ich dort nichts posten.',
  'settings.daily.about':
    'Ein Kanal für die Ergebnisse von gestern, einmal am Tag. Leere die Auswahl zum Abschalten',
};
