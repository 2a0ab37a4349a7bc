import type { games as english } from '../en/games.js';
import type { Translation } from '../translation.js';

export const games: Translation<typeof english> = {
  'command.games': 'Hilfe, Statistiken und deine eigenen Einstellungen',
  'command.games.help': 'Lerne beide Spiele und ihre Befehle kennen',
  'command.games.about': 'Version und Danksagung',
  'command.games.preferences': 'Stelle Zug-Pings und Textbretter ein',

  'help.title': 'So wird gespielt',
  'help.mastermind.alt':
    'Ein Versuch wird mit dem Code verglichen und bekommt schwarze und weiße Stifte.',
  'help.othello.alt': 'Ein neuer Stein schließt eine Reihe der anderen Farbe ein und dreht sie um.',
  'help.mastermind':
    'Finde den verdeckten Code aus vier Steckern in zehn Versuchen. Die Farben sind {{colours}}. Eine Farbe kann mehrmals vorkommen.\nJeder Versuch bekommt einen **schwarzen Stift** für jede richtige Farbe am richtigen Platz und einen **weißen Stift** für jede richtige Farbe am falschen Platz.\nProbier {{guess}} mit `rrgg`, oder nutze {{start}} und die Buttons.',
  'help.othello':
    'Setze einen Stein so, dass eine gerade Reihe der anderen Farbe zwischen zwei deiner Steine liegt. Die eingeschlossenen Steine werden umgedreht. Ohne gültigen Zug musst du passen; kann niemand mehr ziehen, gewinnt, wer mehr Steine hat.\nProbier {{move}} mit `d3`, oder wähle mit {{start}} einen Gegner.',
  'help.commands': 'Alle Befehle',

  'about.title': 'Pinflip {{version}}',
  'about.text': 'Mastermind und Othello für Discord. Freie Software unter der MIT-Lizenz.',
  'about.credits': 'Danksagung',
  'about.credits-text':
    'Mastermind wurde von Mordecai Meirowitz erfunden, und Othello erhielt seine heutigen Regeln von Goro Hasegawa. Beide Namen gehören ihren Inhabern.\nDie Engine wurde mit Stellungen aus den WTHOR-Partien des französischen Othello-Verbands trainiert.\nGebaut mit discord.js, gesetzt in der Inter von Rasmus Andersson.',
  'about.alt': 'Das Pinflip-Logo',

  'preferences.title': 'Deine Einstellungen',
  'preferences.note': 'Sie gelten für dich auf jedem Server.',
  'preferences.turnPings': 'Zug-Pings',
  'preferences.turnPings.about': 'Benachrichtige mich, wenn ich gegen ein Mitglied am Zug bin.',
  'preferences.textBoards': 'Textbretter',
  'preferences.textBoards.about': 'Zeige Bretter als Text statt als Bild, für Screenreader.',
  'preferences.state': '{{name}}: {{state}}',
  'state.on': 'an',
  'state.off': 'aus',
};
