import type { tournament as english } from '../en/tournament.js';
import type { Translation } from '../translation.js';

export const tournament: Translation<typeof english> = {
  'command.othello.tournament': 'Veranstalte ein Turnier in diesem Kanal',
  'command.othello.tournament.format': 'Wie gepaart wird (Standard: Rundenturnier)',
  'command.othello.tournament.rounds':
    'Für Schweizer System: wie viele Runden (Standard: passend zur Teilnehmerzahl)',
  'command.othello.tournament.time':
    'Minuten pro Person für eine ganze Partie (20, wenn du kein Limit setzt)',
  'tournament.option.round-robin': 'Rundenturnier (2 bis 12 Personen)',
  'tournament.option.swiss': 'Schweizer System (4 bis 64 Personen)',
  'tournament.title': 'Othello-Turnier',
  'tournament.round-robin': 'Rundenturnier',
  'tournament.swiss': 'Schweizer System',
  'tournament.rounds_one': '{{count}} Runde',
  'tournament.rounds_other': '{{count}} Runden',
  'tournament.round': 'Runde {{round}} von {{rounds}}',
  'tournament.thread': 'Runde {{round}}: {{black}} – {{white}}',
  'tournament.standings': 'Tabelle',
  'tournament.final-standings': 'Abschlusstabelle',
  'tournament.key': 'Punkte · Brightwell-Quotient · Steine',
  'tournament.withdrawn': 'ausgestiegen',
  'tournament.live': 'Laufende Partien',
  'tournament.winner': '{{players}} gewinnt das Turnier.',
  'tournament.winners': '{{players}} teilen sich den ersten Platz.',
  'tournament.cut-short':
    'Es endete nach Runde {{round}} von {{rounds}}, weil sich keine weitere Runde paaren ließ.',
  'tournament.blocked': 'Partien ohne Thread warten, und ich versuche es eine Woche lang weiter.',
  'tournament.alt.round-robin':
    'Kreuztabelle. Je Zeile Siege (+), Niederlagen (−) und Remis (=), mit der Zeile des Gegners und den Steinen. {{rows}}',
  'tournament.alt.swiss':
    'Kreuztabelle. Je Zeile Siege (+), Niederlagen (−) und Remis (=) nach Runden, mit der Zeile des Gegners. {{rows}}',
  'tournament.alt.long': 'Kreuztabelle. Der Button „{{button}}“ liefert alle Ergebnisse als Text.',
  'tournament.button.games': 'Alle Partien',
  'tournament.button.table': 'Tabelle als CSV',
  'tournament.export.games': 'Alle gespielten Partien, als GGF.',
  'tournament.export.table': 'Die Tabelle, mit den Ergebnissen jeder Runde.',
  'tournament.refuse.rounds':
    'Im Rundenturnier treffen alle einmal aufeinander, damit steht die Rundenzahl fest. Lass `rounds` weg oder wähle das Schweizer System.',
  'tournament.refuse.no-threads':
    'Jede Partie braucht einen Thread, und hier kann ich keinen öffnen. Nutze einen Textkanal, in dem ich **{{permission}}** habe, auf einem Server, der mich hinzugefügt hat.',
  'tournament.refuse.permission':
    'Für ein Turnier brauche ich hier **{{permissions}}**. Frag einen Admin oder nutze einen anderen Kanal.',
  'tournament.refuse.no-attach':
    'Um eine Datei zu senden, brauche ich hier **Dateien anhängen**. Frag einen Admin.',
  'tournament.refuse.no-games':
    'In diesem Turnier wurde kein Zug gespielt, also gibt es keine Partien zu senden.',
  'tournament.key.row': '#: Zeile in der Kreuztabelle',
  'tournament.no-winner': 'Es ist vorbei, ohne eindeutigen Sieg.',
};
