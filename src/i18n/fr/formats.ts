import type { formats as english } from '../en/formats.js';
import type { Translation } from '../translation.js';

export const formats: Translation<typeof english> = {
  'command.othello.review.find':
    'Chercher des parties par nom de joueur, premiers coups ou score, comme 33-31',
  'coach.pick.matching': 'Celles qui correspondent à {{text}} : **{{number}}**.',
  'coach.pick.find':
    'Pour réduire la liste, donne à `find` un nom de joueur, les premiers coups ou un score comme `33-31`.',
  'coach.file.bare-link':
    'Ce lien ne contient aucun coup, et je n’ouvre jamais les liens. Colle les coups, ou joins la partie.',
  'coach.file.broken-json':
    'Ce JSON est abîmé, ou n’est pas une partie d’Othello Quest ou d’Egaroucid. Enregistre-le à nouveau.',
  'coach.file.broken-wthor':
    'Ce fichier WTHOR est tronqué, ou ne contient pas de parties en 8×8. Envoie un fichier `.wtb` entier.',
  'coach.file.too-deep':
    'Les parenthèses sont trop imbriquées pour une partie. Enregistre-la à nouveau, ou colle les coups.',
  'coach.fault-without-line':
    'Je me suis arrêté au **coup {{move}}** de la partie {{game}}. {{reason}}',
  'coach.fault.misnumbered':
    '{{text}} doit figurer dans une seule case de la grille, bien aligné sur sa colonne.',
  'coach.fault.too-deep': 'Les variantes sont trop imbriquées à {{text}}.',
  'coach.pick.unfitting':
    'Cette partie ne correspond pas à {{text}}. Pour l’analyser quand même, retire `find`.',
  'client.twice': '« {{name}} » est indiqué deux fois.',
};
