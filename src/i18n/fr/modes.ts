import type { modes as english } from '../en/modes.js';
import type { Translation } from '../translation.js';

export const modes: Translation<typeof english> = {
  'option.hard': 'Chaque essai doit respecter tous les témoins déjà obtenus',
  'hard.rule': 'Mode difficile : chaque essai doit respecter tous les témoins déjà obtenus.',
  'hard.refuse':
    'Cet essai contredit la **ligne {{number}}** ({{row}}). Si c’était le code, elle indiquerait noirs : {{black}}, blancs : {{white}}. En mode difficile, il faut respecter tous les témoins déjà obtenus. L’essai ne compte pas.',
  'hard.review': 'Chaque essai n’est comparé qu’à ceux que le mode difficile permettait.',

  'option.digits': 'Afficher des chiffres sur les pions, comme au Bulls and Cows',
  'digits.intro': 'Trouve le code de {{pegs}} chiffres. Un chiffre peut se répéter.',
  'digits.intro-no-repeats': 'Trouve le code de {{pegs}} chiffres. Aucun chiffre ne se répète.',
  'digits.pin-key':
    'Témoin noir rond : bon chiffre, bien placé. Losange blanc : bon chiffre, mal placé.',
  'digits.refuse.unknown-colour':
    '{{text}} n’est pas un chiffre de cette partie, donc l’essai ne compte pas. Les chiffres sont :\n{{colours}}',
  'digits.refuse.wrong-length':
    'Un code a {{pegs}} chiffres et celui-ci en a {{length}}, donc l’essai ne compte pas. Les chiffres sont :\n{{colours}}',
  'digits.refuse.repeated-colour':
    'Aucun chiffre ne peut se répéter dans cette partie, or le {{colour}} y est plusieurs fois. L’essai ne compte pas.',
};
