import type { duel as english } from '../en/duel.js';
import type { Translation } from '../translation.js';

export const duel: Translation<typeof english> = {
  'option.opponent': 'Wen du herausforderst (Standard: den Computer)',
  'option.level': 'Wie gut der Computer spielt',
  'option.colour': 'Deine Farbe. Schwarz beginnt',
  'option.clock': 'Ein Zeitlimit für jeden Zug',
  'option.open': 'Gegen die Person spielen, die zuerst annimmt',
  'option.colour.black': 'Schwarz',
  'option.colour.white': 'Weiß',
  'option.colour.random': 'zufällig',

  'command.undo': 'Nimm deinen letzten Zug zurück',
  'button.undo': 'Zug zurück',
  'button.undo-asked': 'Angefragt',
  'undo.ask':
    '{{player}} bittet {{opponent}}, `{{square}}` zurücknehmen zu dürfen. Die Partie würde dann nicht gewertet.',
  'undo.allowed': '{{opponent}} hat {{player}} einen Zug zurücknehmen lassen.',
  'undo.refused': 'Der Zug bleibt stehen.',
  'undo.lapsed': 'Das Spiel ging weiter, daher ist die Bitte um Rücknahme verfallen.',
  'undo.refuse.asked': 'Du hast schon darum gebeten, diesen Zug zurückzunehmen.',
  'undo.refuse.unseen':
    'Dir fehlt hier **Externe Apps verwenden**, daher bekäme dein Gegner die Bitte nie zu sehen. Bitte einen Admin um die Berechtigung.',
  'undo.refuse.private': 'In deinem privaten Spiel hier kannst du keine Züge zurücknehmen.',
  'undo.refuse.own-request': 'Das ist deine eigene Bitte. Dein Gegner muss sie annehmen.',

  'level.auto': 'automatisch',
  'level.beginner': 'Anfänger',
  'level.classic': 'Klassisch',
  'level.casual': 'Hobby',
  'level.club': 'Verein',
  'level.expert': 'Experte',
  'level.master': 'Meister',

  'challenge.member': '{{host}} fordert {{guest}} zu {{game}} heraus.',
  'challenge.open': '{{host}} fordert alle zu {{game}} heraus.',
  'challenge.clock': 'Bedenkzeit: {{duration}} pro Zug',
  'challenge.expires': 'Verfällt {{time}}',
  'challenge.muted': 'Ohne Ping gesendet, weil kürzlich abgelehnt wurde.',
  'challenge.accept': 'Annehmen',
  'challenge.decline': 'Ablehnen',
  'challenge.declined': '{{guest}} hat die {{game}}-Herausforderung von {{host}} abgelehnt.',
  'challenge.withdrawn': '{{host}} hat die {{game}}-Herausforderung zurückgezogen.',
  'challenge.unanswered': 'Die {{game}}-Herausforderung von {{host}} ist ohne Antwort verfallen.',
  'challenge.cancelled': 'Die {{game}}-Herausforderung von {{host}} wurde abgesagt.',

  'refuse.level-with-member':
    '`level` gilt für Spiele gegen den Computer. Lass es weg, um gegen ein Mitglied zu spielen.',
  'refuse.open-with-opponent':
    'Eine Herausforderung mit `open` gilt allen. Lass entweder `open` oder `opponent` weg.',
  'refuse.clock-no-bot':
    'Ich bin in deinem Account installiert, nicht hier, und könnte daher keine Niederlage auf Zeit melden. Lass `clock` und `time` weg.',
};
