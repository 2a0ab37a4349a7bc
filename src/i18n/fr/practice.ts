import type { practice as english } from '../en/practice.js';
import type { Translation } from '../translation.js';

export const practice: Translation<typeof english> = {
  'command.othello.puzzle': 'Résoudre le prochain problème classé, en privé',
  'command.othello.learn': 'De courtes leçons, des règles à la finale, en privé',
  'help.learn': 'Tu débutes ? {{learn}} l’enseigne en courtes leçons, et {{puzzle}} t’entraîne.',

  'practice.solved': 'Réussi',
  'practice.missed': 'Manqué',
  'practice.left': 'Laissé inachevé',
  'practice.next': 'Suivant',
  'practice.again': 'Réessayer',
  'practice.right': '`{{square}}` est juste.',
  'practice.answer': 'Il fallait jouer `{{square}}`.',
  'practice.worse_one': '`{{played}}` vaut {{count}} pion de moins que `{{better}}`.',
  'practice.worse_other': '`{{played}}` vaut {{count}} pions de moins que `{{better}}`.',
  'practice.worse-about_one': '`{{played}}` vaut environ {{count}} pion de moins que `{{better}}`.',
  'practice.worse-about_other':
    '`{{played}}` vaut environ {{count}} pions de moins que `{{better}}`.',
  'practice.counts': '{{what}} : {{got}} avec `{{played}}`, et {{instead}} avec `{{better}}`.',

  'puzzle.title': 'Problème d’Othello',
  'puzzle.rating': 'Cote aux problèmes {{rating}}',
  'puzzle.task.win': 'Trouve le coup qui gagne.',
  'puzzle.task.best': 'Un coup est bien meilleur que les autres. Trouve-le.',
  'puzzle.about': 'Thème : {{theme}} · Difficulté {{difficulty}}',
  'puzzle.not-played':
    'Tu n’avais aucun problème en cours, donc ce coup n’a pas été joué. En voici un nouveau.',
  'stats.puzzles': 'Cote aux problèmes {{rating}} (réussis : {{solved}}, manqués : {{missed}})',

  'retry.button': 'Rejouer mes erreurs',
  'retry.title': 'À rejouer : erreur {{step}} sur {{steps}}',
  'retry.task': 'Le coup {{number}} était `{{square}}`. Trouve mieux.',
  'retry.holds': '`{{square}}` tient.',
  'retry.done': 'C’était la dernière erreur de la partie.',
  'retry.play-on': 'Continuer la partie',
  'retry.none': 'L’analyse n’a trouvé aucune erreur à te faire rejouer.',
  'practice.loses-lead': '`{{played}}` perd l’avantage que `{{better}}` conserve.',
  'puzzle.go-on.win': 'Juste jusqu’ici. Garde maintenant la victoire.',
  'puzzle.go-on.best': 'Juste jusqu’ici. De nouveau, un coup se détache.',
  'retry.skip': 'Passer',
};
