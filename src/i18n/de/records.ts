import type { records as english } from '../en/records.js';
import type { Translation } from '../translation.js';

export const records: Translation<typeof english> = {
  'command.mastermind.daily': 'Knacke privat den Code des Tages',
  'command.othello.daily': 'Gewinne privat das Endspiel des Tages',
  'command.games.stats': 'Wertungen, Bilanzen und Serien auf diesem Server',
  'command.games.stats.player': 'Wessen Statistik gezeigt wird (Standard: deine)',
  'command.games.leaderboard': 'Die Besten auf diesem Server',
  'command.games.leaderboard.game': 'Welches Spiel',
  'command.games.forget': 'Lösche alles, was ich über dich speichere',

  'result.rating': '{{player}} {{before}} → **{{after}}** ({{change}})',
  'result.unrated': 'Nicht gewertet: {{reason}}',
  'result.uncounted': 'Zählt nicht für deine Bilanz: {{reason}}',
  'result.because.assisted': 'Ein Hinweis wurde genutzt',
  'result.because.undone': 'Ein Zug wurde zurückgenommen',
  'result.because.too-short': 'Die Partie endete, bevor beide Seiten gezogen hatten',

  'daily.task':
    'Genau ein Zug gewinnt. Finde ihn und behaupte dich dann gegen perfekte Verteidigung.',
  'daily.move-found': 'Du hast den einzigen Gewinnzug gefunden: `{{square}}`.',
  'daily.move-missed': 'Der einzige Gewinnzug war `{{square}}`.',
  'daily.solved': 'Gelöst',
  'daily.unsolved': 'Nicht gelöst',
  'daily.streak_one': 'Serie: {{count}} Tag',
  'daily.streak_other': 'Serie: {{count}} Tage',
  'daily.next': 'Nächstes Rätsel {{time}}',
  'daily.one-attempt':
    'Du hast eine Chance pro Tag, und die heutige hast du genutzt. So ist es gelaufen.',
  'daily.share': 'Teilen',
  'daily.shared': 'Geteilt',
  'daily.share.key': '🟩 richtiger Platz · 🔶 falscher Platz',
  'daily.share.title': 'Pinflip: {{game}} des Tages {{date}}',
  'daily.share.by': 'Gespielt von {{player}}. Probier es mit {{command}}',
  'daily.post.title': 'Tagesergebnisse vom {{date}}',
  'daily.post.today': 'Die heutigen Rätsel sind da: {{commands}}',
  'daily.post.tally': 'Gelöst: {{solved}} von {{played}}',
  'daily.post.guesses_one': '{{player}} in {{count}} Versuch',
  'daily.post.guesses_other': '{{player}} in {{count}} Versuchen',

  'stats.title': 'Statistik',
  'stats.none': '{{player}} hat hier noch keine Bilanz. {{help}} zeigt, wie man spielt.',
  'stats.left-out': 'Bei {{game}} zählen nicht: {{games}}.',
  'stats.left-out.duels':
    'Partien mit Hinweis, Zugrücknahme, gewähltem Start oder ohne Ergebnis und solche, die zu früh endeten',
  'stats.left-out.codes':
    'Siege mit Hinweis sowie Spiele ohne Ergebnis, mit dem Code eines Mitglieds, im schweren Modus oder mit anderen Regeln als 4 Stecker, 6 Farben, 10 Versuche und Wiederholungen',
  'stats.provisional':
    'Ein ? kennzeichnet eine noch unsichere Wertung: Sie beruht auf wenigen aktuellen Partien.',
  'stats.refuse.dm': 'Die Statistiken anderer gibt es nur auf einem Server zu sehen.',
  'stats.rating': 'Wertung **{{rating}}**, Platz {{rank}}',
  'stats.tally': '{{wins}} gewonnen, {{draws}} remis, {{losses}} verloren',
  'stats.level': 'Gegen Stufe „{{level}}“: {{tally}}',
  'stats.cracked': 'Klassische Codes geknackt: **{{cracked}}** von {{played}}',
  'stats.average': 'Versuche im Schnitt: {{average}}',
  'stats.streak': 'Serie: {{current}} (Rekord {{best}})',
  'stats.daily-streak': 'Tagesserie: {{current}} (Rekord {{best}})',
  'stats.alt.rating': 'Ein Diagramm der {{game}}-Wertung, von {{from}} bis {{to}}.',
  'stats.alt.spread': '{{game}}-Siege nach der Zahl der benötigten Züge: {{bars}}.',
  'stats.alt.bar': '{{games}} mit {{moves}}',

  'leaderboard.title': '{{game}}-Bestenliste',
  'leaderboard.empty.ratings':
    'Noch hat niemand eine Wertung. Spiel eine Partie gegen ein anderes Mitglied zu Ende.',
  'leaderboard.empty.codes': 'Hier hat noch niemand ein klassisches Spiel allein gespielt.',
  'leaderboard.page': 'Seite {{page}} von {{pages}}',
  'leaderboard.previous': 'Zurück',
  'leaderboard.next': 'Weiter',
  'leaderboard.refuse.dm': 'Bestenlisten gehören zu Servern. Versuch es auf einem.',

  'forget.ask':
    'Das löscht auf allen Servern deine Wertungen, Spielstärke, Bilanzen, Serien, Lektionsfortschritte und Einstellungen und beendet deine laufenden Spiele: Eine gewertete Partie gilt als aufgegeben. Deine Gegner behalten ihre Ergebnisse, ohne deinen Namen. Das lässt sich nicht rückgängig machen.',
  'forget.confirm': 'Ja, alles löschen',
  'forget.cancel': 'Daten behalten',
  'forget.working': 'Wird gelöscht …',
  'forget.done':
    'Erledigt. Ich speichere jetzt nichts mehr über dich. Nachrichten, die schon in Discord stehen, bleiben dort.',
  'forget.kept': 'Es wurde nichts gelöscht.',
  'forget.failed':
    'Etwas ist schiefgegangen, bevor ich fertig war. Bitte führe {{forget}} noch einmal aus.',
  'result.because.provisional':
    'Die Partie endete vor Zug {{move}}, und die Wertung der Verliererseite ist noch unsicher',
  'result.because.repeated':
    'Die Partie endete vor Zug {{move}}, wie schon eine andere der beiden in den letzten sieben Tagen',
  'stats.early':
    'Eine Partie, die vor Zug {{move}} endet, wird für niemanden gewertet, wenn die Verliererseite neu ist oder ein ? hat oder beide binnen einer Woche schon so eine Partie hatten.',
  'command.games.leaderboard.period':
    'Die letzte Woche, der letzte Monat oder die ganze Zeit (sonst alles)',
  'leaderboard.period.week': 'Letzte 7 Tage',
  'leaderboard.period.month': 'Letzte 30 Tage',
  'leaderboard.period.all': 'Gesamt',
  'leaderboard.empty.period': 'In dieser Zeit hat niemand ein Spiel beendet, das zählt.',
  'leaderboard.ratings': 'Wertungen',
  'leaderboard.breakers': 'Wenigste Versuche',
  'leaderboard.breaker': '{{player}} **{{guesses}}** · {{cracked}} von {{played}} geknackt',
  'leaderboard.par':
    'Versuche im Schnitt, in klassischen Spielen ohne Mitratende. Eine Niederlage zählt {{failure}}, und alle beginnen mit {{games}} Spielen zu {{moves}}.',
  'stats.shared': 'Mit anderen geknackt: {{cracked}} von {{played}}',
  'stats.skill_one': 'Können {{skill}} in {{count}} Spiel',
  'stats.skill_other': 'Können {{skill}} in den letzten {{count}} Spielen',
  'forget.done-marked':
    'Erledigt. Bis Mitternacht UTC behalte ich nur einen Vermerk ohne deine ID, dass das heutige Rätsel versucht wurde. Nachrichten, die schon in Discord stehen, bleiben dort.',
  'daily.used':
    'Du hast den heutigen Versuch verbraucht, bevor deine Daten gelöscht wurden. Das nächste Rätsel kommt {{time}}.',
  'refuse.others-turn':
    'Du warst zweimal hintereinander dran. Lass jemand anderen ran oder mach {{time}} weiter.',
  'resign.for-yourself':
    'Du hast aufgegeben. Das Spiel geht weiter, bis alle Mitspielenden es auch tun.',
  'stats.race-rating': 'Rennwertung **{{rating}}**, Platz {{rank}}',
  'leaderboard.races': 'Rennen',
  'leaderboard.empty.races': 'Hier hat noch niemand ein gewertetes Rennen beendet.',
  'race.early':
    'Zwei werden nicht gegeneinander gewertet, wenn jemand von ihnen unter {{guesses}} Versuche machte und die Wertung der Verliererseite unsicher ist oder ihnen das binnen einer Woche schon passierte.',
  'daily.not-played':
    'Das Rätsel von gestern ist geschlossen, daher wurde der Zug nicht gespielt. Dies ist das von heute.',
};
