import type { reasons as english } from '../en/reasons.js';
import type { Translation } from '../translation.js';

export const reasons: Translation<typeof english> = {
  'reason.wipe-out': 'Ce coup laisse {{opponent}} prendre tous les pions : {{line}}.',
  'reason.gives-corner': 'Ce coup donne le coin `{{corner}}` à {{opponent}}, par {{line}}.',
  'reason.misses-corner': 'Ce coup néglige le coin `{{corner}}`.',
  'reason.forgoes-corner': 'Ce coup manque un moyen de gagner le coin `{{corner}}` : {{wins}}.',
  'reason.x-square':
    'Ce coup prend une case X trop tôt, alors que le coin `{{corner}}` est encore vide.',
  'reason.c-square':
    'Ce coup prend une case C trop tôt, alors que le coin `{{corner}}` est encore vide.',
  'reason.parity':
    'Ce coup donne à {{opponent}} le dernier coup de la région {{region}}, par {{line}}. Avec `{{better}}`, il revient à {{mover}}.',
  'reason.miscount':
    'La finale est mal comptée : {{line}} finit sur {{score}}, et `{{better}}` mène à {{instead}}.',
  'reason.wall':
    'Ce coup perce un mur, et laisse {{count}} coups à {{opponent}} au lieu de {{instead}}.',
  'reason.replies': 'Ce coup laisse {{count}} coups à {{opponent}} au lieu de {{instead}}.',
  'reason.few-moves_one':
    '{{mover}} va manquer de coups : {{line}} lui laisse {{count}} coup au lieu de {{instead}}.',
  'reason.few-moves_other':
    '{{mover}} va manquer de coups : {{line}} lui laisse {{count}} coups au lieu de {{instead}}.',
  'reason.frontier':
    'Ce coup expose trop de pions : après {{line}}, {{mover}} en a {{count}} au contact de cases vides au lieu de {{instead}}.',
  'reason.none': 'La meilleure suite : {{line}}.',
  'reason.key':
    'Sur le plateau, les numéros donnent l’ordre des coups, et le jaune le meilleur coup.',
  'reason.alt-line': 'Numérotés dans l’ordre : {{squares}}.',
  'reason.alt-framed': 'Encadré en rouge : {{squares}}.',
};
