import type { vote as english } from '../en/vote.js';
import type { Translation } from '../translation.js';

export const vote: Translation<typeof english> = {
  'command.vote': 'Le salon affronte l’ordinateur, en votant pour chaque coup',
  'command.vote.strength':
    'La force de l’ordinateur, de 1 à 20. Sinon, elle suit les résultats du serveur',
  'command.vote.minutes': 'Minutes de vote par coup, de 1 à 1440 (un jour). 2 par défaut',
  'door.vote': 'Partie au vote',
  'player.channel': 'Le salon',
  'match.vote': '{{game}} au vote',
  'vote.open': 'Fin du vote {{time}}',
  'vote.waiting': 'Le prochain vote lance le chrono',
  'vote.closed': 'Le vote est clos',
  'vote.none': 'Aucun vote pour l’instant',
  'vote.how': 'Touche une case pour voter ou changer d’avis',
  'vote.chosen': 'Le salon a choisi `{{move}}`. Voix : {{votes}} sur {{of}}',
  'vote.forced': '`{{move}}` était le seul coup du salon',
  'vote.cast': 'Tu as voté pour `{{move}}`. Tu peux changer d’avis jusqu’à la fin du vote.',
  'vote.best': 'Meilleurs votants, selon les pions perdus en moyenne par leurs votes :',
  'vote.voter_one': '{{player}} : environ {{loss}}, en {{count}} vote',
  'vote.voter_other': '{{player}} : environ {{loss}}, en {{count}} votes',
  'vote.next-strength': 'La prochaine partie au vote du serveur sera à la **force {{strength}}**.',
  'vote.refuse.dm': 'Une partie au vote a besoin de votants. Lance-la sur un serveur.',
  'vote.refuse.no-bot':
    'Je ne suis pas membre ici, donc je ne pourrais pas jouer le coup à la fin du vote. Demande à un admin de m’ajouter.',
  'refuse.channels-game':
    'Cette partie est celle de tout le salon, donc un seul membre ne peut pas l’abandonner. La modération peut l’arrêter.',
  'undo.refuse.vote':
    'On n’annule pas de coup dans une partie au vote. Jusqu’à la fin du vote, tu peux voter pour une autre case.',
  'coach.refuse.hint-vote':
    'Il n’y a pas d’indices dans une partie au vote. Tu pourras l’analyser une fois terminée.',
  'coach.refuse.review-vote':
    'Le salon vote encore dans cette partie. Analyse-la une fois terminée.',
  'coach.refuse.own-vote':
    'C’est la position, ou presque, d’une partie au vote en cours, qui est sans indices. Redemande quand elle aura avancé ou sera terminée.',
  'mine.voted': 'Tu as voté',
};
