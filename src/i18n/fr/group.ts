import type { group as english } from '../en/group.js';
import type { Translation } from '../translation.js';

export const group: Translation<typeof english> = {
  'group.join': 'Rejoindre',
  'group.leave': 'Quitter',
  'group.start': 'Commencer',
  'group.manage': 'Gérer',
  'group.show': 'Afficher ici',
  'group.players_one': '{{count}} joueur',
  'group.players_other': '{{count}} joueurs',
  'group.lobby':
    'De {{least}} à {{most}} joueurs. L’hôte donne le départ. Les inscriptions ferment {{time}}.',
  'group.ended.cancelled': 'L’épreuve a été annulée.',
  'group.ended.unstarted': 'Personne n’a donné le départ à temps.',
  'group.ended.gone': 'L’épreuve n’a pas pu continuer.',
  'group.leave.ask': 'Te retirer ? Tu abandonnes ta partie en cours, sans retour possible.',
  'group.leave.confirm': 'Oui, me retirer',
  'group.leave.done': 'Ton retrait est enregistré.',
  'group.manage.ask':
    'Exclus un joueur, ou annule pour tout le monde. Les parties concernées s’arrêtent sans être classées, et c’est définitif.',
  'group.remove': 'Exclure un joueur',
  'group.removed': '{{player}} ne participe plus.',
  'group.cancel': 'Annuler pour tous',
  'group.cancelled': 'Annulation faite : {{title}} dans {{channel}}.',
  'group.refuse.busy':
    '{{title}} : il y en a déjà ici, et un salon n’en accueille pas deux à la fois. {{link}}',
  'group.refuse.over': 'C’est terminé, donc rien n’a changé.',
  'group.refuse.stale': 'La situation a évolué, donc rien n’a changé.',
  'group.refuse.started': 'Le départ a déjà été donné. Tu pourras participer la prochaine fois.',
  'group.refuse.joined': 'Tu participes déjà.',
  'group.refuse.not-joined': 'Seule une personne qui participe peut partir ou être exclue.',
  'group.refuse.full':
    'C’est complet, avec {{most}} joueurs. Une place se libère si quelqu’un part.',
  'group.refuse.too-few': 'Il faut au moins {{least}} joueurs. Attends d’autres inscriptions.',
  'group.refuse.not-the-host': 'Seuls l’hôte, {{host}}, et les modérateurs peuvent faire cela.',
  'group.refuse.own-game':
    'Cela arrêterait sans résultat ta propre partie classée. Termine-la ou abandonne d’abord, ou demande à un modérateur.',
  'end.time-up': 'Le temps est écoulé.',
  'group.summons': '{{players}} : votre partie est prête.',
  'group.refuse.ahead':
    'Tu joues aussi : tu ne peux ni exclure quelqu’un qui te devance ou peut te devancer avec sa partie en cours, ni gagner une place par une exclusion. Demande à un modérateur qui ne joue pas.',
  'group.results': 'Résultats',
  'group.refuse.playing':
    'Tu joues dans ce tournoi : tu ne peux pas en arrêter les parties. Demande à un modérateur qui ne joue pas.',
  'group.lobby.scheduled':
    'Pour {{least}} à {{most}} joueurs. Le départ est automatique, avec un rappel peu avant.',
  'group.refuse.left': 'Tu n’en fais plus partie, et ne peux pas revenir.',
  'group.here': 'Je suis là',
  'group.here.ask': '{{player}} : touche « {{button}} » pour gagner si aucun coup n’est joué.',
  'group.here.noted': 'C’est noté. Si ton adversaire ne joue pas à temps, tu gagnes.',
  'group.here.move': 'C’est à toi de jouer, et ton temps s’écoule.',
  'end.absent':
    'Le temps s’est écoulé sans aucun coup, ni signe de présence de l’adversaire. Personne ne marque.',
};
