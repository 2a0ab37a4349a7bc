import type { which as english } from '../en/which.js';
import type { Translation } from '../translation.js';

export const which: Translation<typeof english> = {
  'which.just-ended': 'Dein Spiel ist gerade zu Ende gegangen: {{game}}',
  'which.group-goes-on': 'Dein Spiel ist zu Ende, und die anderen spielen noch: {{game}}',
  'which.other-turn': 'Du bist jetzt auch in einem anderen Spiel am Zug: {{game}}',
  'which.left-alone': 'Das hast du vor einer Weile offen gelassen: {{game}}',
  'which.also': 'Hier offen: {{game}}',
  'which.ask': '{{move}} wurde nicht gespielt. Wohin soll der Zug?',
  'which.nowhere': '{{move}} wurde nicht gespielt und passt hier gerade in kein Spiel.',
  'which.channel': 'Das Spiel des Kanals',
  'which.new': 'Neues öffentliches Spiel',
  'which.sent': '{{move}} geht an das gewählte Spiel.',
  'match.private': '{{game}} privat',
  'mine.lobby': 'Wartet auf den Start',
  'button.resume': 'Brett zeigen',
  'button.close': 'Schließen',
  'button.private': 'Privat spielen',
  'option.private': 'In einer Nachricht spielen, die nur du siehst, neben dem Spiel des Kanals',
  'refuse.private-thread':
    'Ein privates Spiel braucht keinen Thread. Lass `private` oder `thread` weg.',
  'refuse.private-with-member':
    'Ein privates Spiel siehst nur du. Lass `private` weg, um gegen ein Mitglied zu spielen.',
  'refuse.busy-private':
    'Das läuft bei dir schon: {{game}}. Spiel es zu Ende oder gib auf, um ein neues zu beginnen.',
  'refuse.busy-offer': 'Du kannst stattdessen ein eigenes Spiel beginnen.',
  'practice.closed': 'Geschlossen.',
  'coach.refuse.hint-withheld':
    'In Lektionen und im Training gibt es keine Tipps. Probier einen Zug: Ein Fehler wird erklärt und kostet keine Wertung.',
};
