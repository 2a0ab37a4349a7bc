import type { group as english } from '../en/group.js';
import type { Translation } from '../translation.js';

export const group: Translation<typeof english> = {
  'group.join': 'Mitmachen',
  'group.leave': 'Verlassen',
  'group.start': 'Starten',
  'group.manage': 'Verwalten',
  'group.show': 'Hier zeigen',
  'group.players_one': '{{count}} Person',
  'group.players_other': '{{count}} Personen',
  'group.lobby':
    'Für {{least}} bis {{most}} Personen. Wer eingeladen hat, startet. Die Lobby schließt {{time}}.',
  'group.ended.cancelled': 'Es wurde abgesagt.',
  'group.ended.unstarted': 'Niemand hat es rechtzeitig gestartet.',
  'group.ended.gone': 'Es konnte nicht weitergehen.',
  'group.leave.ask':
    'Aussteigen? Du gibst damit jedes Spiel auf, das du darin gerade spielst, und kannst nicht zurückkommen.',
  'group.leave.confirm': 'Ja, aussteigen',
  'group.leave.done': 'Du bist ausgestiegen.',
  'group.manage.ask':
    'Entferne jemanden oder sag es für alle ab. Die betroffenen Spiele enden ungewertet, und beides lässt sich nicht rückgängig machen.',
  'group.remove': 'Jemanden entfernen',
  'group.removed': '{{player}} ist raus.',
  'group.cancel': 'Für alle absagen',
  'group.cancelled': 'Abgesagt: {{title}} in {{channel}}.',
  'group.refuse.busy':
    '{{title}}: Hier gibt es schon eines, und pro Kanal geht nur eines zugleich. {{link}}',
  'group.refuse.over': 'Das ist vorbei, daher hat sich nichts geändert.',
  'group.refuse.stale': 'Inzwischen ist es weitergegangen, daher hat sich nichts geändert.',
  'group.refuse.started': 'Es hat schon begonnen. Du kannst beim nächsten Mal mitmachen.',
  'group.refuse.joined': 'Du bist schon dabei.',
  'group.refuse.not-joined': 'Nur wer teilnimmt, kann aussteigen oder entfernt werden.',
  'group.refuse.full': 'Alle {{most}} Plätze sind belegt. Du kannst mitmachen, wenn jemand geht.',
  'group.refuse.too-few': 'Es braucht mindestens {{least}} Personen. Warte, bis mehr mitmachen.',
  'group.refuse.not-the-host': 'Das kann nur, wer eingeladen hat ({{host}}), oder die Moderation.',
  'group.refuse.own-game':
    'Das würde eine deiner eigenen gewerteten Partien ohne Ergebnis beenden. Spiel sie erst zu Ende oder gib auf, oder frag die Moderation.',
  'end.time-up': 'Die Zeit ist abgelaufen.',
  'group.summons': '{{players}}: Eure Partie ist bereit.',
  'group.refuse.ahead':
    'Du spielst selbst mit. Deshalb kannst du niemanden entfernen, der vor dir liegt oder dich mit seinem laufenden Spiel überholen kann, und dadurch auch keinen Platz gewinnen. Frag jemanden aus der Moderation, der nicht mitspielt.',
  'group.results': 'Ergebnisse',
  'group.refuse.playing':
    'Du spielst in diesem Turnier mit und kannst seine Partien deshalb nicht beenden. Frag jemanden aus der Moderation, der nicht mitspielt.',
  'group.lobby.scheduled':
    'Für {{least}} bis {{most}} Personen. Es beginnt von selbst, mit einer Erinnerung kurz davor.',
  'group.refuse.left': 'Du bist ausgeschieden und kannst nicht wieder einsteigen.',
  'group.here': 'Ich bin da',
  'group.here.ask': '{{player}}: Tippe auf „{{button}}“, damit du gewinnst, falls kein Zug kommt.',
  'group.here.noted': 'Vermerkt. Zieht dein Gegenüber nicht rechtzeitig, gewinnst du.',
  'group.here.move': 'Du bist am Zug, und deine Zeit läuft.',
  'end.absent':
    'Die Zeit ist ohne Zug abgelaufen, und auch die Gegenseite hat sich nicht gemeldet. Niemand punktet.',
};
