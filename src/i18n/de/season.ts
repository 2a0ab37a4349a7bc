import type { season as english } from '../en/season.js';
import type { Translation } from '../translation.js';

export const season: Translation<typeof english> = {
  'command.othello.season': 'Die Tabelle einer Saison mit ihren Turnieren und Siegen zeigen',
  'command.othello.season.name': 'Welche Saison (ohne Angabe die laufende)',
  'season.title': 'Othello-Saison',
  'season.of': 'Saison: {{season}}',
  'season.key': 'Punkte nach Platz: {{points}}, 1… · 🏆 gewonnene Turniere',
  'season.events_one': '{{count}} Turnier:',
  'season.events_other': '{{count}} Turniere:',
  'season.empty': 'Noch hat niemand Punkte. Es gibt sie am Ende eines Turniers.',
  'season.export': 'Die Tabelle der Saison, mit den Punkten aus jedem Turnier.',
  'season.none':
    'Hier gibt es noch keine Saison. Auf einem Server beginnst du eine mit {{command}} und `season`.',
  'season.unknown': 'Hier gibt es keine Saison namens {{typed}}. Zuletzt: {{seasons}}.',
  'season.refuse.not-yours':
    'Ein Turnier zu {{season}} hinzufügen kann nur, wer die Saison begonnen hat, oder die Moderation. Frag dort nach oder wähle einen anderen Namen.',
  'stats.tournaments': 'Gewonnene Turniere: **{{wins}}**',
};
