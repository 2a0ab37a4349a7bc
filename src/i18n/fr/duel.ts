import type { duel as english } from '../en/duel.js';
import type { Translation } from '../translation.js';

export const duel: Translation<typeof english> = {
  'option.opponent': 'Qui défier (l’ordinateur par défaut)',
  'option.level': 'La force de l’ordinateur',
  'option.colour': 'Ta couleur. Noir commence',
  'option.clock': 'Un temps limite pour chaque coup',
  'option.open': 'Défier la première personne qui accepte',
  'option.colour.black': 'noir',
  'option.colour.white': 'blanc',
  'option.colour.random': 'au hasard',

  'command.undo': 'Reprendre ton dernier coup',
  'button.undo': 'Reprendre',
  'button.undo-asked': 'Demandé',
  'undo.ask':
    '{{player}} demande à {{opponent}} de pouvoir reprendre `{{square}}`. La partie ne serait pas classée.',
  'undo.allowed': '{{opponent}} a laissé {{player}} reprendre un coup.',
  'undo.refused': 'Le coup est maintenu.',
  'undo.lapsed': 'La partie a avancé, donc la demande de reprise ne tient plus.',
  'undo.refuse.asked': 'Tu as déjà demandé à reprendre ce coup.',
  'undo.refuse.unseen':
    'Tu n’as pas **Utiliser des applications externes** ici, donc ton adversaire ne verrait jamais la demande. Demande cette permission à un admin.',
  'undo.refuse.private': 'Ta partie privée ici ne permet pas d’annuler un coup.',
  'undo.refuse.own-request': 'C’est ta propre demande. Ton adversaire doit l’accepter.',

  'level.auto': 'auto',
  'level.beginner': 'débutant',
  'level.classic': 'classique',
  'level.casual': 'amateur',
  'level.club': 'club',
  'level.expert': 'expert',
  'level.master': 'maître',

  'challenge.member': '{{host}} défie {{guest}} à {{game}}.',
  'challenge.open': '{{host}} cherche un adversaire à {{game}}.',
  'challenge.clock': 'Pendule : {{duration}} par coup',
  'challenge.expires': 'Expire {{time}}',
  'challenge.muted': 'Envoyé sans notification, à cause d’un refus récent.',
  'challenge.accept': 'Accepter',
  'challenge.decline': 'Refuser',
  'challenge.declined': '{{guest}} a refusé le défi à {{game}} lancé par {{host}}.',
  'challenge.withdrawn': '{{host}} a retiré son défi à {{game}}.',
  'challenge.unanswered': 'Le défi à {{game}} lancé par {{host}} a expiré sans réponse.',
  'challenge.cancelled': 'Le défi à {{game}} lancé par {{host}} a été annulé.',

  'refuse.level-with-member':
    '`level` sert aux parties contre l’ordinateur. Retire-le pour jouer contre un membre.',
  'refuse.open-with-opponent':
    'Un défi `open` s’adresse à tout le monde. Retire soit `open`, soit `opponent`.',
  'refuse.clock-no-bot':
    'Je suis installé sur ton compte et non ici, donc je ne pourrais pas annoncer une défaite au temps. Retire `clock`.',
};
