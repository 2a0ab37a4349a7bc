import type { mastermind as english } from '../en/mastermind.js';
import type { Translation } from '../translation.js';

export const mastermind: Translation<typeof english> = {
  'command.mastermind': 'Percer un code secret de pions colorés',
  'command.mastermind.guess': 'Faire un essai. Lance une partie s’il n’y en a pas',
  'command.mastermind.guess.code':
    'Par exemple rrgg : r rouge, g vert, y jaune, b bleu, w blanc, d noir',
  'command.mastermind.start': 'Lancer une partie de Mastermind',
  'command.mastermind.start.pegs': 'Nombre de pions du code (4 par défaut)',
  'command.mastermind.start.colours': 'Nombre de couleurs (6 par défaut)',
  'command.mastermind.start.guesses': 'Nombre d’essais (10 par défaut)',
  'command.mastermind.start.repeats': 'Autoriser une couleur à se répéter (oui par défaut)',
  'command.mastermind.start.solo': 'Personne d’autre que toi ne peut jouer',
  'command.mastermind.board': 'Ramener le plateau de Mastermind en bas du salon',
  'command.mastermind.resign': 'Abandonner et voir le code',

  'peg.r': 'rouge',
  'peg.g': 'vert',
  'peg.y': 'jaune',
  'peg.b': 'bleu',
  'peg.w': 'blanc',
  'peg.d': 'noir',
  'peg.o': 'orange',
  'peg.p': 'violet',
  'peg.c': 'cyan',
  'peg.m': 'magenta',

  'mastermind.title-daily': 'Mastermind du jour',
  'mastermind.intro': 'Trouve le code de {{pegs}} pions. Une couleur peut se répéter.',
  'mastermind.intro-no-repeats': 'Trouve le code de {{pegs}} pions. Aucune couleur ne se répète.',
  'mastermind.pin-key':
    'Témoin noir rond : bonne couleur, bien placée. Losange blanc : bonne couleur, mal placée.',
  'mastermind.set-by': '{{setter}} a choisi le code.',
  'mastermind.row': '`{{guess}}` noirs : {{black}}, blancs : {{white}}',
  'mastermind.left_one': '**Il reste {{count}} essai**',
  'mastermind.left_other': '**Il reste {{count}} essais**',
  'mastermind.open-to-all': 'Tout le monde peut jouer',
  'mastermind.guesser': '{{player}} cherche le code',
  'mastermind.computer-guessing': 'L’ordinateur cherche le code…',
  'mastermind.button.play': 'Essayer {{guess}}',
  'mastermind.button.guess': 'Proposer',

  'mastermind.final.cracked_one': 'Score final : code trouvé en {{count}} essai',
  'mastermind.final.cracked_other': 'Score final : code trouvé en {{count}} essais',
  'mastermind.final.uncracked': 'Score final : le code n’a pas été trouvé',
  'mastermind.final.code': 'Le code était `{{code}}`',
  'mastermind.final.cracked-by': '{{player}} l’a trouvé.',
  'mastermind.final.out-of-guesses': 'Les {{count}} essais sont épuisés.',
  'mastermind.final.given-up': 'La partie a été abandonnée.',

  'mastermind.alt': 'Plateau de Mastermind. Essais joués : {{used}} sur {{guesses}}.',
  'mastermind.alt.row': '{{guess}} : noirs {{black}}, blancs {{white}}.',
  'mastermind.alt.covered': 'Le code est caché.',
  'mastermind.alt.open': 'Le code est {{code}}.',

  'mastermind.pad.title': 'Ton essai',
  'mastermind.pad.delete': 'Effacer',
  'mastermind.pad.submit': 'Valider',

  'mastermind.refuse.unknown-colour':
    '{{text}} n’est pas une couleur de cette partie, donc l’essai ne compte pas. Les couleurs sont :\n{{colours}}',
  'mastermind.refuse.wrong-length':
    'Un code a {{pegs}} pions et celui-ci en a {{length}}, donc l’essai ne compte pas. Les couleurs sont :\n{{colours}}',
  'mastermind.refuse.repeated-colour':
    'Aucune couleur ne peut se répéter dans cette partie, or il y a plusieurs fois du {{colour}}. L’essai ne compte pas.',
  'mastermind.refuse.already-guessed':
    'Ce code a déjà été proposé à la ligne {{row}}, donc l’essai ne compte pas. Tentes-en un autre.',
  'mastermind.refuse.setter': 'C’est toi qui as choisi ce code, tu ne peux donc pas le deviner.',
  'mastermind.refuse.out-of-range': '`{{setting}}` doit être compris entre {{min}} et {{max}}.',
  'mastermind.refuse.too-few-colours':
    'Sans répétition, {{pegs}} pions demandent au moins {{pegs}} couleurs. Ajoute des couleurs, ou autorise les répétitions.',
  'mastermind.pad.last': 'Précédent',
  'mastermind.pad.type': 'Écrire',
  'mastermind.pad.shared':
    '-# Pour la partie commune de {{channel}}. Tout le monde voit ce que tu valides.',
  'mastermind.pad.short_one': 'Ajoute d’abord {{count}} pion. Aucun essai n’a été utilisé.',
  'mastermind.pad.short_other': 'Ajoute d’abord {{count}} pions. Aucun essai n’a été utilisé.',
};
