import type { vote as english } from '../en/vote.js';
import type { Translation } from '../translation.js';

export const vote: Translation<typeof english> = {
  'command.vote': 'Der Kanal spielt gegen den Computer und stimmt über jeden Zug ab',
  'command.vote.strength':
    'Die Stärke des Computers, von 1 bis 20. Sonst folgt sie den Ergebnissen des Servers',
  'command.vote.minutes': 'Minuten für jede Abstimmung, von 1 bis 1440 (ein Tag). Standard: 2',
  'door.vote': 'Abstimmspiel',
  'player.channel': 'Der Kanal',
  'match.vote': '{{game}} per Abstimmung',
  'vote.open': 'Abstimmung endet {{time}}',
  'vote.waiting': 'Die nächste Stimme startet die Uhr',
  'vote.closed': 'Die Abstimmung ist beendet',
  'vote.none': 'Noch keine Stimmen',
  'vote.how': 'Tippe auf ein Feld, um (neu) abzustimmen',
  'vote.chosen': 'Der Kanal wählte `{{move}}`. Stimmen: {{votes}} von {{of}}',
  'vote.forced': '`{{move}}` war der einzige Zug des Kanals',
  'vote.cast': 'Du hast für `{{move}}` gestimmt. Bis zum Ende der Abstimmung kannst du das ändern.',
  'vote.best': 'Am besten abgestimmt, nach dem mittleren Verlust an Steinen:',
  'vote.voter_one': '{{player}}: etwa {{loss}}, bei {{count}} Stimme',
  'vote.voter_other': '{{player}}: etwa {{loss}}, bei {{count}} Stimmen',
  'vote.next-strength': 'Das nächste Abstimmspiel des Servers hat **Stärke {{strength}}**.',
  'vote.refuse.dm': 'Ein Abstimmspiel braucht Leute, die abstimmen. Starte es auf einem Server.',
  'vote.refuse.no-bot':
    'Ich bin hier kein Mitglied und könnte nach der Abstimmung nicht ziehen. Bitte einen Admin, mich hinzuzufügen.',
  'refuse.channels-game':
    'Dieses Spiel gehört dem ganzen Kanal, also kann es niemand allein aufgeben. Die Moderation kann es beenden.',
  'undo.refuse.vote':
    'Im Abstimmspiel gibt es kein Zurücknehmen. Bis zum Ende der Abstimmung kannst du für ein anderes Feld stimmen.',
  'coach.refuse.hint-vote':
    'Im Abstimmspiel gibt es keine Hinweise. Du kannst es analysieren, sobald es vorbei ist.',
  'coach.refuse.review-vote':
    'Der Kanal stimmt in diesem Spiel noch ab. Analysiere es, sobald es vorbei ist.',
  'coach.refuse.own-vote':
    'Das ist (fast) die Stellung eines laufenden Abstimmspiels, in dem es keine Hinweise gibt. Frag noch einmal, wenn es weiter fortgeschritten oder vorbei ist.',
  'mine.voted': 'Du hast abgestimmt',
};
