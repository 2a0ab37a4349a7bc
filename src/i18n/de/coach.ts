import type { coach as english } from '../en/coach.js';
import type { Translation } from '../translation.js';

export const coach: Translation<typeof english> = {
  'command.mastermind.challenge':
    'Lege einen Geheimcode fest, den ein Mitglied knacken soll, oder ich',
  'command.mastermind.challenge.opponent': 'Wer deinen Code knacken soll',
  'command.othello.hint': 'Sieh privat, was jeder deiner Züge wert ist',
  'command.othello.review': 'Sieh, wo eine Partie gewonnen und verloren wurde',
  'command.othello.review.transcript': 'Eine anderswo gespielte Partie, etwa f5d6c3',
  'command.othello.review.file': 'Partien als Text, PGN, SGF, GGF, JSON oder WTHOR, bis 2 MB',
  'command.othello.review.game': 'Welche Partie analysiert wird, falls es mehrere sind',
  'command.othello.replay': 'Sieh dir die Partie noch einmal als Animation an',
  'command.othello.export': 'Hol dir die Züge zum Kopieren und eine GGF-Datei',

  'coach.button.review': 'Analyse',
  'coach.button.replay': 'Abspielen',
  'coach.button.export': 'Export',
  'coach.button.steps': 'Zug für Zug',
  'coach.button.move': 'Zug {{number}}',
  'coach.button.first': 'Anfang',
  'coach.button.back': 'Zurück',
  'coach.button.next': 'Weiter',
  'coach.button.last': 'Ende',
  'coach.button.mistake': 'Nächster Fehler',
  'coach.button.again': 'Noch einmal',

  'coach.hint.title': 'Hinweis',
  'coach.hint.why-not': 'Warum nicht {{move}}? {{reason}}',
  'coach.hint.key-exact':
    'Jede Zahl ist dein genauer Vorsprung an Steinen am Ende, bei perfektem Spiel.',
  'coach.hint.key-estimate': 'Jede Zahl schätzt deinen Vorsprung an Steinen am Ende.',
  'coach.assisted': 'Dein Spiel gilt jetzt als mit Hilfe gespielt.',

  'coach.challenge.title': 'Geheimcode festlegen',
  'coach.challenge.label': 'Dein Code aus vier Steckern',
  'coach.challenge.wrong-length':
    'Ein Code hat {{pegs}} Stecker, deiner hat {{length}}. Es wurde kein Spiel gestartet. Die Farben sind {{colours}}.',
  'coach.challenge.unknown-colour':
    'Ein Teil davon ist keine Farbe, daher wurde kein Spiel gestartet. Wähle {{pegs}} Stecker aus {{colours}}.',

  'coach.othello.best': 'Der beste Zug ist **`{{square}}`** ({{value}}).',
  'coach.othello.value': '{{square}} {{value}}',
  'coach.othello.values': 'Bewertungen: {{values}}.',

  'coach.verdict.title': 'Zug {{number}}: {{colour}} spielte {{square}}',
  'coach.verdict.forced': 'Das war der einzige Zug.',
  'coach.verdict.best': 'Kein Zug war besser ({{value}}).',
  'coach.verdict.set': 'Dieser Zug war vor Spielbeginn vorgegeben und wird daher nicht bewertet.',
  'coach.verdict.close':
    '`{{played}}` ({{playedValue}}) liegt zu nah an `{{square}}` ({{value}}), als dass ich es einen Fehler nennen würde.',
  'coach.verdict.lost-lead': 'Der Zug **kostete die Führung**.',
  'coach.verdict.key-exact':
    'Jede Zahl ist der genaue Vorsprung von {{colour}} an Steinen am Ende, bei perfektem Spiel.',
  'coach.verdict.key-estimate':
    'Jede Zahl schätzt den Vorsprung von {{colour}} an Steinen am Ende.',
  'coach.verdict.lost-exactly_one': 'Der Zug kostete genau **{{count}} Stein**.',
  'coach.verdict.lost-exactly_other': 'Der Zug kostete genau **{{count}} Steine**.',
  'coach.verdict.lost-about_one': 'Der Zug kostete geschätzt **{{count}} Stein**.',
  'coach.verdict.lost-about_other': 'Der Zug kostete geschätzt **{{count}} Steine**.',
  'coach.verdict.better':
    '**`{{square}}`** ({{value}}) war besser als `{{played}}` ({{playedValue}}).',

  'coach.review.othello': 'Othello-Analyse',
  'coach.review.of-running': 'Zum noch laufenden Spiel {{link}}',
  'coach.review.of-finished': 'Zum Spiel, das {{time}} endete {{link}}',
  'coach.review.of-import': 'Zur Partie, die du geschickt hast',
  'coach.review.progress': 'Die Partie wird analysiert: Zug {{done}} von {{total}} …',
  'coach.review.average': '{{side}}: im Schnitt **{{loss}}** Steine Verlust pro Zug',
  'coach.review.lost-exactly_one':
    '**Zug {{number}}**: `{{square}}` kostete {{colour}} {{count}} Stein. `{{better}}` war besser.',
  'coach.review.lost-exactly_other':
    '**Zug {{number}}**: `{{square}}` kostete {{colour}} {{count}} Steine. `{{better}}` war besser.',
  'coach.review.lost-about_one':
    '**Zug {{number}}**: `{{square}}` kostete {{colour}} etwa {{count}} Stein. `{{better}}` war besser.',
  'coach.review.lost-about_other':
    '**Zug {{number}}**: `{{square}}` kostete {{colour}} etwa {{count}} Steine. `{{better}}` war besser.',
  'coach.review.score': 'Endstand: **{{score}}**',
  'coach.review.score-so-far': 'Stand nach Zug {{number}}: **{{score}}**',
  'coach.review.costly': 'Die teuersten Fehler:',
  'coach.review.costly-side': 'Wo {{colour}} am meisten verloren hat:',
  'coach.review.flawless': 'Ich habe keinen Fehler gefunden.',
  'coach.review.flawless-side': 'Ich habe keinen Fehler von {{colour}} gefunden.',
  'coach.review.lost-lead':
    '**Zug {{number}}**: `{{square}}` kostete {{colour}} die Führung, von {{from}} auf {{to}}. `{{better}}` war besser.',
  'coach.review.turning':
    'Die Partie kippte in **Zug {{number}}**: `{{square}}` brachte {{colour}} von {{from}} auf {{to}}.',
  'coach.review.graph-key': 'Über der Linie führt Schwarz, darunter Weiß.',
  'coach.review.leads': 'Vorsprung von Schwarz in Steinen: {{leads}}.',
  'coach.review.lead': '{{value}} nach Zug {{move}}',
  'coach.review.exact-from': 'Ab Zug {{number}} sind die Werte genau, davor geschätzt.',
  'coach.review.all-estimates': 'Die Werte sind geschätzt, wenn nichts anderes dabeisteht.',

  'coach.replay.title': 'Othello-Wiederholung',
  'coach.replay.alt': 'Eine Animation der Partie {{transcript}}.',
  'coach.export.live': 'Die Partie bis jetzt:',
  'coach.export.finished': 'Die ganze Partie:',
  'coach.export.ggf': 'Die meisten Othello-Programme können die GGF-Datei öffnen.',
  'coach.export.no-attach':
    'Für eine GGF-Datei dazu brauche ich hier die Berechtigung „Dateien anhängen“.',
  'coach.export.member': 'Discord-Konto {{id}}',

  'coach.pick.found': 'Ich habe **{{count}} Partien** gefunden.',
  'coach.pick.unreadable_one': '{{count}} davon ist nicht lesbar:',
  'coach.pick.unreadable_other': '{{count}} davon sind nicht lesbar. Das ist die erste:',
  'coach.pick.more':
    'Die Liste zeigt die ersten {{listed}}. Für eine andere sende den Befehl noch einmal, mit ihrer Nummer als `game`.',
  'coach.pick.choose': 'Wähle eine Partie für die Analyse',
  'coach.pick.game': 'Partie {{number}}',
  'coach.pick.unfinished': 'Nicht beendet',

  'coach.file.too-large':
    'Diese Datei ist größer als 2 MB. Schick eine mit weniger Partien oder füge die Züge ein.',
  'coach.file.elsewhere':
    'Ich öffne nur Dateien, die bei Discord hochgeladen wurden. Häng sie noch einmal an.',
  'coach.file.failed':
    'Ich konnte die Datei nicht herunterladen. Versuch es noch einmal oder füge die Züge ein.',
  'coach.file.binary':
    'Das ist weder eine Textdatei noch ein WTHOR-Archiv. Speichere die Partie als Text, PGN, SGF oder GGF.',
  'coach.file.empty': 'Da steht nichts drin. Eine Zugfolge sieht so aus: `f5d6c3`.',
  'coach.file.no-game':
    'Darin habe ich keine Othello-Züge gefunden. Eine Zugfolge sieht so aus: `f5d6c3`.',

  'coach.fault': 'Ich kam bis **Zug {{move}}** von Partie {{game}}, in Zeile {{line}}. {{reason}}',
  'coach.fault.occupied': '{{text}} ist ungültig: Das Feld ist besetzt.',
  'coach.fault.flips-nothing': '{{text}} ist ungültig: Der Zug dreht keinen Stein um.',
  'coach.fault.game-over': '{{text}} ist ungültig: Die Partie war schon zu Ende.',
  'coach.fault.needless-pass': '{{text}} ist ungültig: Wer einen Zug hat, darf nicht passen.',
  'coach.fault.wrong-colour': '{{text}} ist ungültig: Die andere Seite war am Zug.',
  'coach.fault.unreadable':
    '{{text}} ist weder ein Feld von a1 bis h8 noch ein Passen oder die Nummer dieses Zugs.',
  'coach.fault.other-start':
    '{{text}} ist keine Ausgangsstellung. Dazu gehören 64 Felder mit besetztem Zentrum und die Seite am Zug.',
  'coach.fault.other-game': '{{text}} ist kein gewöhnliches Othello.',
  'coach.fault.broken-record': 'Die Aufzeichnung ist bei {{text}} beschädigt oder abgeschnitten.',

  'coach.refuse.at-work':
    'Ich arbeite noch an deinen früheren Anfragen. Frag noch einmal, wenn sie fertig sind.',
  'coach.refuse.used-up':
    'Das war viel Analyse, und andere wollen auch drankommen. Warte {{duration}} und frag dann noch einmal.',
  'coach.refuse.hint-duel':
    'In einem Spiel zwischen zwei Mitgliedern gibt es keine Hinweise. Du kannst es analysieren, sobald es vorbei ist.',
  'coach.refuse.review-duel':
    'Ein Spiel zwischen zwei Mitgliedern lässt sich erst analysieren, wenn es vorbei ist. Für ein früheres Spiel tippe an seinem Brett auf „Analyse“.',
  'coach.refuse.hint-private':
    'In deinem privaten Spiel hier gibt es keine Hinweise, damit es für alle gleich ist.',
  'coach.refuse.hint-bystander':
    'Mit einem Hinweis würde das Spiel für die Mitspielenden nicht mehr zählen, also entscheiden sie das. Mach erst mit einem Versuch mit.',
  'coach.refuse.review-private':
    'Dein privates Spiel hier lässt sich erst analysieren, wenn es vorbei ist. Für ein früheres Spiel tippe an seinem Brett auf „Analyse“.',
  'coach.refuse.own-duel':
    'Das ist (fast) die Stellung einer Partie, die du gerade gegen ein Mitglied spielst. Frag noch einmal, wenn sie weiter fortgeschritten oder vorbei ist.',
  'coach.refuse.own-private':
    'Das ist (fast) die Stellung eines Rätsels, das du gerade spielst und für das es keine Hinweise gibt. Frag noch einmal, wenn es vorbei ist.',
  'coach.refuse.no-game':
    'Hier wurde noch kein {{game}}-Spiel beendet. Starte eines mit {{start}}.',
  'coach.refuse.no-moves': 'In diesem Spiel wurde kein Zug gemacht, also gibt es nichts zu zeigen.',
  'coach.refuse.no-attach':
    'Eine Wiederholung ist ein Bild, daher brauche ich hier **Dateien anhängen**. Frag einen Admin.',
  'coach.refuse.one-source':
    'Gib entweder `transcript` oder `file` an, dann analysiere ich die Partie.',
  'coach.refuse.no-such-game_one': 'Darin ist nur {{count}} Partie. Lass `game` weg.',
  'coach.refuse.no-such-game_other':
    'Darin sind nur {{count}} Partien. Wähle für `game` eine kleinere Zahl.',
  'coach.refuse.own-closed':
    'Das ist (fast) die Stellung eines Rätsels, das du geschlossen hast und das wiederkommt. Frag noch einmal, wenn du ein Rätsel beantwortet hast.',
  'coach.refuse.relay':
    'Dieser Zug wurde nicht gespielt: Der Computer würde in der Stellung einer anderen deiner Partien antworten, für die es keine Hinweise gibt. Wähle einen anderen Zug oder warte, bis jene Partie weiter ist.',
  'coach.refuse.record-private':
    'Diese Partie lässt sich exportieren oder abspielen, sobald sie vorbei ist.',
  'coach.refuse.review-early':
    'Andere suchen diesen Code noch. Du kannst dein Rennen auswerten, sobald es vorbei ist.',
};
