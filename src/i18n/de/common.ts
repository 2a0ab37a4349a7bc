import type { common as english } from '../en/common.js';
import type { Translation } from '../translation.js';

export const common: Translation<typeof english> = {
  'game.mastermind': 'Mastermind',
  'game.othello': 'Othello',

  'player.computer': 'Der Computer',
  'player.computer-level': 'Computer ({{level}})',
  'player.anyone': 'Alle',
  'player.forgotten': 'Ein früherer Spieler',

  'duration.days_one': '{{count}} Tag',
  'duration.days_other': '{{count}} Tage',
  'duration.hours': '{{count}} Std.',
  'duration.minutes': '{{count}} Min.',
  'duration.seconds': '{{count}} Sek.',
  'list.separator': ', ',
  'number.decimal-mark': ',',

  'option.as': 'Ein Bild für den Kanal oder Text nur für dich',
  'option.as.picture': 'Bild',
  'option.as.text': 'Text',
  'option.thread': 'In einem eigenen Thread spielen',

  'board.started': 'Gestartet {{time}}',
  'board.deadline': 'Die Zeit endet {{time}}',
  'board.clock-stopped': 'Die Uhr steht',
  'board.played': 'Du hast `{{move}}` gespielt.',
  'board.duration': 'Spieldauer: {{duration}}',
  'board.assisted': 'Mit Hilfe: Ein Hinweis wurde genutzt',
  'board.moved': '-# Weiter geht es unten: {{link}}',
  'board.moved-private': '-# Weiter geht es unten.',
  'board.last-game': 'Hier läuft kein Spiel. So ist das letzte ausgegangen.',
  'board.your-turn': '{{player}}, du bist am Zug.',

  'button.hint': 'Hinweis',
  'button.resign': 'Aufgeben',
  'button.rematch': 'Revanche',
  'button.thread': 'Im Thread spielen',

  'end.resigned': '{{player}} hat aufgegeben.',
  'end.idle': 'Das Spiel ist abgelaufen, weil {{duration}} lang niemand gezogen hat.',
  'end.clock': '{{player}} hat die Zeit überschritten.',
  'end.replaced': 'Das Spiel blieb liegen, und ein neues hat es ersetzt.',
  'end.moderator': 'Die Moderation hat das Spiel beendet.',
  'end.gone': 'Das Spiel konnte nicht weitergehen.',

  'resign.ask': '{{game}} aufgeben?',
  'resign.ask-daily': '{{game}} aufgeben? Du hast nur diese eine Chance.',
  'resign.confirm': 'Ja, aufgeben',
  'resign.cancel': 'Weiterspielen',
  'resign.done': 'Du hast aufgegeben.',
  'resign.kept': 'Das Spiel geht weiter.',
  'resign.withdrawn': 'Die Herausforderung ist abgesagt.',

  'refuse.failed':
    'Bei mir ist etwas schiefgegangen, daher hat das nicht geklappt. Dein Spiel ist unverändert; bitte versuch es noch einmal.',
  'refuse.unsure':
    'Ich hatte gerade keine Verbindung zu meiner Datenbank und weiß nicht, ob das geklappt hat. Sieh aufs Brett, bevor du es noch einmal versuchst.',
  'refuse.unknown': 'Diesen Befehl oder Button kenne ich nicht mehr. {{help}} zeigt, was ich kann.',
  'refuse.flood':
    'Das sind viele Befehle auf einmal. Warte {{duration}} und versuch es dann noch einmal.',
  'refuse.no-game': 'Hier läuft kein {{game}}-Spiel. Starte eines mit {{start}}.',
  'refuse.over': 'Dieses Spiel ist vorbei. Starte ein neues mit {{start}}.',
  'refuse.own-game':
    'Du spielst dort selbst mit und kannst das Spiel daher nicht ohne Ergebnis beenden. Gib auf oder frag jemand anderen aus der Moderation.',
  'refuse.stale':
    'Das Spiel ist inzwischen weitergegangen, daher hat sich nichts geändert. Nutze das neueste Brett.',
  'refuse.not-accepted':
    'Die Herausforderung wurde noch nicht angenommen. Erst dann beginnt das Spiel.',
  'refuse.not-a-player':
    'Du spielst hier nicht mit. Mit {{start}} bekommst du ein eigenes Spiel, hier oder in einem Thread.',
  'refuse.not-your-turn': 'Du bist nicht dran. {{player}} ist am Zug.',
  'refuse.not-invited':
    'Diese Herausforderung gilt jemand anderem. Starte deine eigene mit {{start}}.',
  'refuse.not-the-host':
    'Diese Herausforderung steht allen offen. Absagen kann sie nur, wer sie gestellt hat.',
  'refuse.only-watching': 'Nur wer in diesem Spiel mitgespielt hat, kann es aufgeben.',
  'refuse.own-challenge': 'Das ist deine eigene Herausforderung. Jemand anderes muss sie annehmen.',
  'refuse.nothing-to-undo': 'Du hast noch nicht gezogen, also gibt es nichts zurückzunehmen.',
  'refuse.busy': 'Hier läuft schon ein {{game}}-Spiel: {{link}}',
  'refuse.busy-replaceable': 'Wenn niemand zieht, darf es {{time}} von allen ersetzt werden.',
  'refuse.rematch-gone':
    'Dein Gegner ist nicht mehr verfügbar. Starte ein neues Spiel mit {{start}}.',
  'refuse.opponent-self': 'Du kannst nicht gegen dich selbst spielen. Wähle jemand anderen.',
  'refuse.opponent-bot': 'Andere Bots können nicht mitspielen. Wähle ein Mitglied oder mich.',
  'refuse.opponent-unseen':
    'Dir fehlt hier **Externe Apps verwenden**. Daher siehst nur du meine Antworten, und ein Gegner bekäme das Spiel nie zu sehen. Spiel gegen mich oder bitte einen Admin um die Berechtigung.',
  'refuse.opponent-dm':
    'Diesen Chat sieht sonst niemand. Stell die Herausforderung lieber auf einem Server.',

  'thread.name': '{{game}}: {{name}}',
  'thread.name-duel': '{{game}}: {{name}} gegen {{rival}}',
  'thread.answer': 'Antworte hier: {{thread}}',
  'thread.opened': 'Dein Spiel wartet in {{thread}}.',
  'thread.no-bot':
    'Ich bin in deinem Account installiert, nicht auf diesem Server, und kann daher keinen Thread öffnen. Lass `thread` weg.',
  'thread.wrong-channel':
    'In dieser Art von Kanal gibt es keine Threads. Lass `thread` weg, um hier zu spielen.',
  'thread.no-permission':
    'Für ein Spiel im Thread brauche ich hier **{{permissions}}**. Frag einen Admin oder lass `thread` weg.',
  'thread.failed':
    'Discord wollte gerade keinen Thread öffnen. Versuch es noch einmal oder spiel im Kanal.',

  'absent.server':
    'Dieser Server hat meine Befehle, aber nicht meinen Bot, daher kann ich nur antworten: keine Uhren, Threads oder Tagesergebnisse. Wer **Server verwalten** hat, kann den Bot hier hinzufügen: {{link}}',
  'absent.thread':
    'Ich wurde diesem privaten Thread nicht hinzugefügt und kann daher nur antworten. Erwähne {{bot}} hier in einer Nachricht, um mich hinzuzufügen.',
  'absent.no-clock':
    'Ich könnte hier keine Niederlage auf Zeit melden. Lass `clock` und `time` vorerst weg.',
  'absent.no-thread': 'Ich kann hier keinen Thread öffnen. Lass `thread` vorerst weg.',

  'permission.note':
    'Dein Spiel ist sicher, aber mir fehlt hier eine Berechtigung. Ein Admin kann das beheben.',
  'permission.line': '**{{name}}**: {{cost}}',
  'permission.ViewChannel': 'Kanal anzeigen',
  'permission.ViewChannel.cost':
    'Ich kann ein Brett nach 15 Minuten nicht mehr aktualisieren und keine Niederlage auf Zeit melden. Turniere und Erinnerungen fallen aus.',
  'permission.SendMessages': 'Nachrichten senden',
  'permission.SendMessages.cost':
    'Ich kann keine Niederlage auf Zeit melden und keine Tagesergebnisse posten. Turniere und Erinnerungen fallen aus.',
  'permission.SendMessagesInThreads': 'Nachrichten in Threads senden',
  'permission.SendMessagesInThreads.cost':
    'Ich kann von mir aus kein Brett in einem Thread posten. Turniere und Erinnerungen fallen aus.',
  'permission.EmbedLinks': 'Links einbetten',
  'permission.EmbedLinks.cost': 'Bretter und Ergebnisse sind reiner Text.',
  'permission.AttachFiles': 'Dateien anhängen',
  'permission.AttachFiles.cost':
    'Bretter erscheinen als Text statt als Bild. **Alle exportieren** kann keine Datei senden.',
  'permission.CreatePublicThreads': 'Öffentliche Threads erstellen',
  'permission.CreatePublicThreads.cost':
    'Ein Spiel kann keinen eigenen Thread bekommen. Turniere sind nicht möglich.',
};
