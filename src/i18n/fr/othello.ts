import type { othello as english } from '../en/othello.js';
import type { Translation } from '../translation.js';

export const othello: Translation<typeof english> = {
  'command.othello': 'Encadrer et retourner des pions, contre un ami ou l’ordinateur',
  'command.othello.move': 'Jouer un coup. Lance une partie contre l’ordinateur s’il n’y en a pas',
  'command.othello.move.square': 'La case, par exemple d3',
  'command.othello.start': 'Lancer une partie d’Othello, contre un membre ou l’ordinateur',
  'command.othello.start.opponent': 'Qui défier (l’ordinateur par défaut)',
  'command.othello.start.level': 'La force de l’ordinateur',
  'command.othello.start.colour': 'Ta couleur. Noir commence',
  'command.othello.start.opening': 'Partir d’une position équilibrée, tirée au hasard',
  'command.othello.start.clock': 'Un temps limite pour chaque coup',
  'command.othello.start.open': 'Défier la première personne qui accepte',
  'command.othello.board': 'Ramener le plateau d’Othello en bas du salon',
  'command.othello.undo': 'Reprendre ton dernier coup',
  'command.othello.resign': 'Abandonner la partie',

  'level.beginner': 'débutant',
  'level.classic': 'classique',
  'level.casual': 'amateur',
  'level.club': 'club',
  'level.expert': 'expert',
  'level.master': 'maître',

  'option.colour.black': 'noir',
  'option.colour.white': 'blanc',
  'option.colour.random': 'au hasard',

  'othello.black': 'Noir',
  'othello.white': 'Blanc',
  'othello.title-daily': 'Othello du jour',
  'othello.score': 'Noir {{black}} – {{white}} Blanc',
  'othello.to-move': '**À {{colour}} de jouer.**',
  'othello.member-to-move': '**À {{colour}} de jouer :** {{player}}',
  'othello.thinking': '**{{colour}} réfléchit…**',
  'othello.last-move': '{{colour}} a joué `{{square}}`.',
  'othello.text-key': '`X` noir, `O` blanc, `*` coup légal',
  'othello.legal-moves': 'Coups légaux : {{moves}}',
  'othello.choose': 'Jouer de {{first}} à {{last}}',
  'othello.button.undo': 'Reprendre',

  'othello.skip.title': '{{colour}} passe son tour',
  'othello.skip.now': '{{colour}} n’a aucun coup légal, donc {{other}} rejoue.',
  'othello.skip.earlier': '{{colour}} n’avait aucun coup légal, donc {{other}} a joué {{moves}}.',

  'othello.final.win': 'Score final : {{colour}} gagne',
  'othello.final.draw': 'Score final : partie nulle',
  'othello.final.no-result': 'Score final : sans résultat',
  'othello.final.official': 'Score officiel : {{black}}–{{white}}',
  'othello.final.official-reason': 'Aucun camp ne peut jouer.',

  'othello.alt':
    'Plateau d’Othello. Pions noirs ({{black}}) : {{blackSquares}}. Pions blancs ({{white}}) : {{whiteSquares}}.',
  'othello.alt.none': 'aucun',
  'othello.alt.last': 'Dernier coup : {{square}}.',
  'othello.alt.flipped': 'Il a retourné {{squares}}.',
  'othello.alt.legal': '{{colour}} peut jouer {{moves}}.',

  'challenge.member': '{{host}} défie {{guest}} à Othello.',
  'challenge.open': '{{host}} cherche un adversaire à Othello.',
  'challenge.clock': 'Pendule : {{duration}} par coup',
  'challenge.opening': 'Départ d’une position équilibrée, tirée au hasard',
  'challenge.expires': 'Expire {{time}}',
  'challenge.accept': 'Accepter',
  'challenge.decline': 'Refuser',
  'challenge.declined': '{{guest}} a refusé le défi à Othello lancé par {{host}}.',
  'challenge.withdrawn': '{{host}} a retiré son défi à Othello.',
  'challenge.unanswered': 'Le défi à Othello lancé par {{host}} a expiré sans réponse.',
  'challenge.cancelled': 'Le défi à Othello lancé par {{host}} a été annulé.',

  'undo.ask':
    '{{player}} demande à {{opponent}} de pouvoir reprendre `{{square}}`. La partie ne serait pas classée.',
  'undo.allowed': '{{opponent}} a laissé {{player}} reprendre un coup.',
  'undo.refused': 'Le coup est maintenu.',
  'undo.lapsed': 'La partie a avancé, donc la demande de reprise ne tient plus.',
  'undo.refuse.own-request': 'C’est ta propre demande. Ton adversaire doit l’accepter.',

  'othello.refuse.not-a-square':
    '{{text}} n’est pas une case. Tape une lettre de a à h et un chiffre de 1 à 8.',
  'othello.refuse.occupied': 'La case {{text}} est déjà occupée.',
  'othello.refuse.flips-nothing':
    '{{text}} ne retourne aucun pion. Un coup doit encadrer une ligne de pions adverses.',
  'othello.refuse.no-game': 'Aucune partie n’est en cours ici, ton coup serait donc le premier.',
  'othello.refuse.level-with-member':
    '`level` sert aux parties contre l’ordinateur. Retire-le pour jouer contre un membre.',
  'othello.refuse.open-with-opponent':
    'Un défi `open` s’adresse à tout le monde. Retire soit `open`, soit `opponent`.',
  'othello.refuse.clock-no-bot':
    'Je suis installé sur ton compte et non ici, donc je ne pourrais pas annoncer une défaite au temps. Retire `clock`.',
};
