import type { which as english } from '../en/which.js';
import type { Translation } from '../translation.js';

export const which: Translation<typeof english> = {
  'which.just-ended': 'Ta partie vient de se terminer : {{game}}',
  'which.group-goes-on': 'Ta partie est terminée, et les autres jouent encore : {{game}}',
  'which.other-turn': 'C’est aussi à toi de jouer dans une autre partie : {{game}}',
  'which.left-alone': 'Tu as laissé ceci ouvert il y a un moment : {{game}}',
  'which.also': 'En cours ici : {{game}}',
  'which.ask': '{{move}} n’a pas été joué. Où faut-il le jouer ?',
  'which.nowhere':
    '{{move}} n’a pas été joué, et aucune partie ici ne peut l’accepter pour l’instant.',
  'which.channel': 'La partie du salon',
  'which.new': 'Nouvelle partie publique',
  'which.sent': '{{move}} va dans la partie que tu as choisie.',
  'match.private': '{{game}} en privé',
  'mine.lobby': 'En attente du départ',
  'button.resume': 'Voir le plateau',
  'button.close': 'Fermer',
  'button.private': 'Jouer en privé',
  'option.private': 'Jouer dans un message visible de toi seul, à côté de la partie du salon',
  'refuse.private-thread': 'Une partie privée n’a pas besoin de fil. Retire `private` ou `thread`.',
  'refuse.private-with-member':
    'Toi seul verrais une partie privée. Retire `private` pour affronter un membre.',
  'refuse.busy-private':
    'Tu as déjà ceci en cours : {{game}}. Termine ou abandonne pour en commencer une autre.',
  'refuse.busy-offer': 'Tu peux lancer ta propre partie à la place.',
  'practice.closed': 'C’est fermé.',
  'coach.refuse.hint-withheld':
    'Pas d’indice en leçon ni à l’entraînement. Essaie un coup : une erreur est expliquée, et ne coûte aucun point.',
};
