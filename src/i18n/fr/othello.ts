import type { othello as english } from '../en/othello.js';
import type { Translation } from '../translation.js';

export const othello: Translation<typeof english> = {
  'command.othello': 'Encadrer et retourner des pions, contre un ami ou l’ordinateur',
  'command.othello.move': 'Jouer un coup. Lance une partie contre l’ordinateur s’il n’y en a pas',
  'command.othello.move.square': 'La case, par exemple d3',
  'command.othello.start': 'Lancer une partie d’Othello, contre un membre ou l’ordinateur',
  'command.othello.start.opening': 'Partir d’une position équilibrée, tirée au hasard',
  'command.othello.board': 'Ramener le plateau d’Othello en bas du salon',
  'command.othello.resign': 'Abandonner la partie',

  'othello.black': 'Noir',
  'othello.white': 'Blanc',
  'othello.title-daily': 'Othello du jour',
  'othello.score': 'Noir {{black}} – {{white}} Blanc',
  'othello.to-move': '**À {{colour}} de jouer.**',
  'othello.member-to-move': '**À {{colour}} de jouer :** {{player}}',
  'othello.thinking': '**{{colour}} réfléchit…**',
  'othello.last-move': '{{colour}} a joué `{{square}}`.',
  'othello.named-opening': 'Ouverture : {{name}}',
  // Which list to take openings' names from: `english` or `japanese`.
  'othello.opening-names': 'english',
  'othello.text-key': '`X` noir, `O` blanc, `*` coup légal',
  'othello.no-move-yet': 'Aucun coup joué.',
  'othello.button.squares': 'Cases',
  'othello.spoken.move': '{{colour}} a joué {{square}} et retourné {{squares}}.',
  'othello.spoken.score': 'Score : Noir {{black}}, Blanc {{white}}.',
  'othello.legal-moves': 'Coups légaux : {{moves}}',
  'othello.choose': 'Jouer de {{first}} à {{last}}',

  'othello.skip.title': '{{colour}} passe son tour',
  'othello.skip.now': '{{colour}} n’a aucun coup légal, donc {{other}} rejoue.',
  'othello.skip.earlier': '{{colour}} n’avait aucun coup légal, donc {{other}} a joué {{moves}}.',

  'othello.final.win': 'Score final : {{colour}} gagne',
  'othello.final.draw': 'Score final : partie nulle',
  'othello.final.no-result': 'Score final : sans résultat',
  'othello.final.official':
    'Score officiel : {{black}}–{{white}} (les cases vides vont au vainqueur)',
  'othello.final.official-reason': 'Aucun camp ne peut jouer.',

  'othello.alt':
    'Plateau d’Othello. Pions noirs ({{black}}) : {{blackSquares}}. Pions blancs ({{white}}) : {{whiteSquares}}.',
  'othello.alt.none': 'aucun',
  'othello.alt.last': 'Dernier coup : {{square}}.',
  'othello.alt.flipped': 'Il a retourné {{squares}}.',
  'othello.alt.legal': '{{colour}} peut jouer {{moves}}.',

  'othello.opening': 'Départ d’une position équilibrée, tirée au hasard',

  'othello.refuse.not-a-square':
    '{{text}} n’est pas une case. Tape une lettre de a à h et un chiffre de 1 à 8.',
  'othello.refuse.occupied': 'La case {{text}} est déjà occupée.',
  'othello.refuse.flips-nothing':
    '{{text}} ne retourne aucun pion. Un coup doit encadrer une ligne de pions adverses.',
  'othello.refuse.no-game': 'Aucune partie n’est en cours ici, ton coup serait donc le premier.',
  'othello.final.official-draw':
    'Score officiel : {{black}}–{{white}} (les cases vides sont partagées)',
  'opening.Perpendicular': 'Perpendiculaire',
  'opening.Parallel': 'Parallèle',
  'opening.Diagonal': 'Diagonale',
  'opening.X-square': 'Case X',
  'opening.variation': 'Variante {{name}}',
  'opening.continuation': 'suite',
  'opening.alternative': 'alternative',
  'opening.mainline': '{{name}}, ligne principale',
};
