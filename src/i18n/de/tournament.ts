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
  'command.othello.tournament.name': 'Der Name des Turniers',
  'command.othello.tournament.season': 'Die Saison, für die es zählt. Ein neuer Name beginnt eine',
  'command.othello.tournament.starts':
    'Wann es von selbst beginnt, etwa: in 2h oder 2027-01-09 19:00 +01:00',
  'command.othello.tournament.games': 'Partien je Paarung: 1, oder 2 für eine mit jeder Farbe',
  'command.othello.tournament.opening':
    'Jede Paarung beginnt mit einer zufälligen, ausgeglichenen Stellung',
  'command.othello.tournament.pause':
    'Statt einer kurzen Pause warten, bis die Turnierleitung jede Runde startet',
  'tournament.double': 'Eine Partie mit jeder Farbe',
  'tournament.openings': 'Zufällige, ausgeglichene Eröffnungen',
  'tournament.pauses': 'Die Turnierleitung startet jede Runde',
  'tournament.break': 'Kurze Pause. Runde {{next}} von {{rounds}} beginnt {{time}}.',
  'tournament.break.held':
    'Pause. Runde {{next}} von {{rounds}} wartet, bis die Turnierleitung sie startet.',
  'tournament.late': 'Du kannst noch einsteigen und ab der nächsten Runde spielen.',
  'tournament.reminder': 'Zur Erinnerung: Es beginnt {{time}}.',
  'tournament.missed-start':
    'Es hat nicht pünktlich begonnen, denn {{cause}}. Die Anmeldung bleibt offen, und die Turnierleitung kann es starten.',
  'tournament.missed-start.too-few': 'es braucht mindestens {{least}} Personen',
  'tournament.missed-start.away': 'ich war offline',
  'tournament.correct': 'Ergebnis korrigieren',
  'tournament.correct.ask': 'Welche Partie? Schwarz steht vorn.',
  'tournament.correct.rule':
    'Wie soll sie zählen? Ein Sieg zählt 64–0, und die Wertungen bleiben, wie sie sind. In der Tabelle steht dann, dass du korrigiert hast.',
  'tournament.correct.win': '{{player}} gewinnt',
  'tournament.correct.draw': 'Unentschieden',
  'tournament.correct.neither': 'Niemand punktet',
  'tournament.correct.done': 'Das Ergebnis ist korrigiert.',
  'tournament.correct.unchanged': 'So lautet das Ergebnis schon, also hat sich nichts geändert.',
  'tournament.correct.too-late':
    'Ein Ergebnis lässt sich nur korrigieren, bis die nächste Runde gepaart ist, oder einen Tag lang nach der letzten.',
  'tournament.correct.not-yours':
    'Ein Ergebnis korrigieren kann nur die Moderation oder eine Turnierleitung, die nicht mitspielt.',
  'tournament.corrections_one': '{{count}} korrigiertes Ergebnis',
  'tournament.corrections_other': '{{count}} korrigierte Ergebnisse',
  'tournament.corrected': 'Runde {{round}}: {{game}}, korrigiert von {{member}}',
  'tournament.corrected.news': 'Ein Ergebnis wurde korrigiert, und das ändert den ersten Platz.',
  'tournament.refuse.long-name':
    'Der Name eines Turniers oder einer Saison darf höchstens {{most}} Zeichen haben. Wähle einen kürzeren.',
  'starts.forms':
    'Gib eine Wartezeit wie `in 1h 30m` an oder eine Uhrzeit mit Zeitzone, etwa `2027-01-09 19:00 +01:00` oder `tomorrow 7pm America/Chicago`.',
  'starts.unreadable': 'Ich kann {{typed}} weder als Uhrzeit noch als Wartezeit lesen.',
  'starts.no-zone':
    '{{typed}} ist mehrdeutig: Die Zeitzone fehlt, und Discord nennt mir deine nicht.',
  'starts.unknown-zone':
    'Die Zeitzone in {{typed}} ist unklar. Ein Kürzel kann mehrdeutig sein, gib also eine Abweichung von UTC oder einen Ort an.',
  'starts.date-order':
    '{{typed}} ist mehrdeutig: Tag und Monat stehen je nach Land anders. Schreib zuerst das Jahr, dann den Monat.',
  'starts.no-such-time': 'Das Datum oder die Uhrzeit {{typed}} gibt es nicht.',
  'starts.clocks-change':
    '{{typed}} ist mehrdeutig: Wegen der Zeitumstellung kommt diese Zeit zweimal oder gar nicht vor. Gib statt des Orts die Abweichung von UTC an.',
  'starts.past': '{{typed}} liegt in der Vergangenheit.',
  'starts.too-far': '{{typed}} ist mehr als ein Jahr entfernt, und das ist die Grenze.',
  'tournament.correct.own-gain':
    'Du kannst keine Partie zu deinen Gunsten korrigieren. Frag jemand anderen aus der Moderation.',
};
