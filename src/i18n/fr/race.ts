import type { race as english } from '../en/race.js';
import type { Translation } from '../translation.js';

export const race: Translation<typeof english> = {
  'command.mastermind.race': 'Faire la course sur le même code, chacun en privé',
  'command.mastermind.race.time': 'Durée de la course en minutes (10 par défaut)',

  'race.title': 'Course de Mastermind',
  'race.terms':
    'Tout le monde a le même code, en privé, avec {{guesses}} essais et {{duration}}. Le moins d’essais l’emporte, puis le meilleur temps.',
  'race.running': 'La course est lancée et finit {{time}}. Joue sur ton plateau privé.',
  'race.key': 'Essais joués, et témoins du dernier : {{key}}',
  'race.board': 'Mon plateau',
  'race.cracked_one': '{{count}} essai, {{duration}}',
  'race.cracked_other': '{{count}} essais, {{duration}}',
  'race.unfinished': 'n’a pas fini',
  'race.out-of-guesses': 'essais épuisés',
  'race.out': 'hors course',
  'race.final': 'Score final : course de Mastermind',
  'race.winner': '🏆 {{player}} gagne.',
  'race.no-winner': 'Personne ne l’a trouvé.',
  'race.no-rows': 'Il y a trop de lignes pour les afficher ici. Les tiennes sont dans l’analyse.',
  'race.see-results':
    'Le message de la course montre le code et le classement dès qu’elle est finie.',
  'race.joined': 'Tu as rejoint la prochaine course : {{link}}',

  'race.refuse.not-racing':
    'Tu n’as pas de plateau dans cette course. Tu peux rejoindre la prochaine.',
  'race.refuse.dm':
    'Une course demande au moins deux joueurs. Lance-la dans un salon que d’autres voient.',
  'race.refuse.too-long':
    'Ici, je ne peux tenir à jour le message d’une course que {{most}} minutes. Retire `time`.',
};
