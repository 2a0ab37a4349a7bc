import type { ladder as english } from '../en/ladder.js';
import type { Translation } from '../translation.js';

export const ladder: Translation<typeof english> = {
  'option.strength': 'La force de l’ordinateur, de 1 à 20',
  'refuse.level-with-strength':
    '`level` et `strength` règlent tous deux la force de l’ordinateur. N’en donne qu’un.',
  'refuse.strength-with-member':
    '`strength` sert aux parties contre l’ordinateur. Retire-le pour jouer contre un membre.',
  'strength.chosen': 'force {{strength}}',
  'strength.auto': 'auto, force {{strength}}',
  'strength.up': '{{player}} monte à la **force {{strength}}**.',
  'strength.down': '{{player}} descend à la **force {{strength}}**.',
  'strength.same': '{{player}} reste à la **force {{strength}}**.',
  'button.easier': 'Plus facile',
  'button.harder': 'Plus difficile',
  'stats.strength': 'Joue à la **force {{strength}}** sur {{most}}',
  'stats.chosen-strengths': 'Contre une force choisie : {{tally}}',
  'stats.alt.strength': 'Une courbe de la force à {{game}}, de {{from}} à {{to}}.',
  'result.because.custom': 'la partie n’a pas commencé à la position habituelle',

  'command.othello.start.from':
    'Partir d’un nom d’ouverture, d’une suite de coups ou d’une position (non classé)',
  'command.othello.start.handicap': 'Les coins que tu as dès le départ (non classé)',
  'from.chosen': 'Depuis une position choisie, donc non classée',
  'from.handicap_one': 'Handicap : {{count}} coin pour {{colour}}, donc non classée',
  'from.handicap_other': 'Handicap : {{count}} coins pour {{colour}}, donc non classée',
  'from.export': 'La première ligne est la position de départ. Copie les deux lignes ensemble.',
  'from.refuse.one-start':
    '`opening`, `from` et `handicap` fixent chacun le départ de la partie. N’en donne qu’un.',
  'from.refuse.unknown':
    '{{text}} n’est ni une ouverture que je connais, ni une suite de coups comme `f5d6c3`, ni une position (64 fois `X`, `O` ou `-`, puis le camp au trait).',
  'from.refuse.several-games': '{{text}} contient plusieurs parties. Donne les coups d’une seule.',
  'from.refuse.finished':
    'La partie est déjà finie à {{text}} : aucun camp ne peut jouer. Pars d’une position antérieure.',
  'from.refuse.no-side':
    '{{text}} ne dit pas qui a le trait. Ajoute `X` pour Noir ou `O` pour Blanc après les 64 cases.',
  'from.refuse.squares':
    'Une position a 64 cases, de a1 à h8, puis le camp au trait. J’en ai compté {{squares}}.',
  'from.refuse.empty-centre':
    'Cette position est illégale : `{{square}}` est vide, et les quatre cases centrales ne le sont jamais.',
  'from.refuse.stray-disc':
    'Cette position est illégale : le pion en `{{square}}` est coupé du centre, donc aucun coup n’a pu l’y poser.',
};
