import type { history as english } from '../en/history.js';
import type { Translation } from '../translation.js';

export const history: Translation<typeof english> = {
  'command.games.mine': 'Deine laufenden Spiele, zuerst die, die auf dich warten',
  'command.games.history': 'Beendete Spiele zum Analysieren, Abspielen oder Exportieren',
  'command.games.history.player': 'Wessen Spiele gezeigt werden (Standard: deine)',

  'match.against': '{{game}} vs. {{opponent}}',
  'match.against-computer': '{{game}} vs. Computer',
  'match.daily': '{{game}} des Tages, {{date}}',

  'mine.title': 'Deine laufenden Spiele',
  'mine.none':
    'Du hast kein laufendes Spiel. {{help}} zeigt, wie du eines startest, und unter {{history}} stehen die beendeten.',
  'mine.your-move': '**Du bist am Zug**',
  'mine.your-answer': '**Du wurdest herausgefordert**',
  'mine.their-move': 'Gegner am Zug',
  'mine.their-answer': 'Herausforderung gesendet',
  'mine.locked': 'Thread gesperrt',

  'slow.reminder': '{{player}}, du bist noch immer am Zug. Deine Zeit endet {{time}}.',

  'preferences.slowPings': 'Pings bei Fernpartien',
  'preferences.slowPings.about':
    'Dasselbe, aber nur für Spiele mit einer Stunde Bedenkzeit oder mehr. Auch wenn das aus ist, erinnere ich dich einmal, bevor du auf Zeit verlierst.',

  'history.title': 'Beendete Spiele',
  'history.own.none': '{{player}}, du hast noch keine beendeten Spiele.',
  'history.own.note': 'Ein Tagesrätsel erscheint, sobald sein Tag vorbei ist.',
  'history.other.none': '{{player}} hat keine beendeten Spiele, die ich dir zeigen kann.',
  'history.other.note': 'Aufgeführt sind nur Spiele aus Kanälen, die du hier sehen kannst.',
  'history.won': 'Gewonnen',
  'history.lost': 'Verloren',
  'history.drawn': 'Remis',
  'history.no-result': 'Kein Ergebnis',
  'history.rating': 'Wertung {{after}} ({{change}})',
  'history.guesses_one': '{{count}} Versuch',
  'history.guesses_other': '{{count}} Versuche',
  'history.open': 'Ein Spiel öffnen',
  'history.newer': 'Neuere',
  'history.older': 'Ältere',
  'history.gone':
    'Dieses Spiel wurde gelöscht oder liegt in einem Kanal, den du nicht mehr sehen kannst.',
  'history.export-all': 'Alle exportieren',
  'history.export.done_one': '{{count}} Partie {{game}}.',
  'history.export.done_other': '{{count}} Partien {{game}}, die älteste zuerst.',
  'history.export.cut': 'Mehr passt nicht in eine Datei, daher fehlen ältere Partien.',
  'history.export.none':
    'Es gibt nichts zu exportieren. In eine Datei kommen nur Partien {{games}} mit mindestens einem Zug.',
  'history.export.no-attach':
    'Um eine Datei zu senden, brauche ich hier die Berechtigung „Dateien anhängen“. Frag einen Admin oder versuch es in einem anderen Kanal.',
  'history.as': 'Mit {{colour}}: {{score}}',
  'history.export.left-out': 'Für {{game}} gibt es kein Dateiformat, daher fehlen diese Spiele.',
};
