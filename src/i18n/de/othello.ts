import type { othello as english } from '../en/othello.js';
import type { Translation } from '../translation.js';

export const othello: Translation<typeof english> = {
  'command.othello': 'Schließe Steine ein und drehe sie um, gegen Freunde oder den Computer',
  'command.othello.move':
    'Mach einen Zug. Startet eine Partie gegen den Computer, wenn keine läuft',
  'command.othello.move.square': 'Das Feld, etwa d3',
  'command.othello.start': 'Starte eine Partie Othello, gegen ein Mitglied oder den Computer',
  'command.othello.start.opening': 'In einer zufälligen, ausgeglichenen Stellung beginnen',
  'command.othello.board': 'Hol das Othello-Brett ans Ende des Kanals',
  'command.othello.resign': 'Gib die Partie auf',

  'othello.black': 'Schwarz',
  'othello.white': 'Weiß',
  'othello.title-daily': 'Othello des Tages',
  'othello.score': 'Schwarz {{black}} – {{white}} Weiß',
  'othello.to-move': '**{{colour}} ist am Zug.**',
  'othello.member-to-move': '**{{colour}} ist am Zug:** {{player}}',
  'othello.thinking': '**{{colour}} denkt nach …**',
  'othello.last-move': '{{colour}} hat `{{square}}` gespielt.',
  'othello.named-opening': 'Eröffnung: {{name}}',
  // Which list to take openings' names from: `english` or `japanese`.
  'othello.opening-names': 'english',
  'othello.text-key': '`X` Schwarz, `O` Weiß, `*` ein gültiger Zug',
  'othello.no-move-yet': 'Noch kein Zug.',
  'othello.button.squares': 'Felder',
  'othello.spoken.move': '{{colour}} hat {{square}} gespielt und {{squares}} umgedreht.',
  'othello.spoken.score': 'Stand: Schwarz {{black}}, Weiß {{white}}.',
  'othello.legal-moves': 'Gültige Züge: {{moves}}',
  'othello.choose': 'Züge von {{first}} bis {{last}}',

  'othello.skip.title': '{{colour}} muss passen',
  'othello.skip.now': '{{colour}} hat keinen gültigen Zug, also zieht {{other}} noch einmal.',
  'othello.skip.earlier':
    '{{colour}} hatte keinen gültigen Zug, also hat {{other}} {{moves}} gespielt.',

  'othello.final.win': 'Endstand: {{colour}} gewinnt',
  'othello.final.draw': 'Endstand: Remis',
  'othello.final.no-result': 'Endstand: kein Ergebnis',
  'othello.final.official':
    'Offizielles Ergebnis {{black}}–{{white}} (leere Felder zählen für den Sieger)',
  'othello.final.official-reason': 'Keine Seite kann ziehen.',

  'othello.alt':
    'Othello-Brett. Schwarz hat {{black}}: {{blackSquares}}. Weiß hat {{white}}: {{whiteSquares}}.',
  'othello.alt.none': 'keine',
  'othello.alt.last': 'Letzter Zug: {{square}}.',
  'othello.alt.flipped': 'Umgedreht: {{squares}}.',
  'othello.alt.legal': '{{colour}} kann {{moves}} spielen.',

  'othello.opening': 'Beginnt in einer zufälligen, ausgeglichenen Stellung',

  'othello.refuse.not-a-square':
    '{{text}} ist kein Feld. Gib einen Buchstaben von a bis h und eine Zahl von 1 bis 8 ein.',
  'othello.refuse.occupied': '{{text}} ist schon besetzt.',
  'othello.refuse.flips-nothing':
    '{{text}} dreht nichts um. Ein Zug muss gegnerische Steine in einer Reihe einschließen.',
  'othello.refuse.no-game': 'Hier läuft keine Partie, dein Zug wäre also der erste.',
  'othello.final.official-draw':
    'Offizielles Ergebnis {{black}}–{{white}} (leere Felder werden geteilt)',
  'opening.Perpendicular': 'Senkrecht',
  'opening.Parallel': 'Parallel',
  'opening.Diagonal': 'Diagonal',
  'opening.X-square': 'X-Feld',
  'opening.variation': '{{name}}-Variante',
  'opening.continuation': 'Fortsetzung',
  'opening.alternative': 'Alternative',
  'opening.mainline': '{{name}}, Hauptvariante',
};
