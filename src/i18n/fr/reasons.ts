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
  'reason.forced_one': '{{mover}} n’a plus le choix : dans {{line}}, {{squares}} est forcé.',
  'reason.forced_other': '{{mover}} n’a plus le choix : dans {{line}}, {{squares}} sont forcés.',
  'reason.poisoned':
    'Ce coup est empoisonné : il retourne aussi `{{square}}`, et {{opponent}} obtient le coin `{{corner}}`.',
  'reason.sacrifice':
    'Ce coup manque un sacrifice de coin : {{wins}} cède `{{corner}}` pour gagner `{{square}}`.',
  'reason.tempo-sacrifice':
    'Ce coup manque un sacrifice de coin : `{{better}}` cède `{{corner}}` pour gagner un temps.',
  'reason.misses-diagonal':
    'Ce coup manque `{{better}}`, qui contrôle la diagonale et prive {{opponent}} du coin `{{corner}}`.',
  'reason.gives-diagonal':
    'Ce coup laisse {{opponent}} contrôler la diagonale du coin `{{corner}}`, par {{line}}.',
  'reason.misses-wedge': 'Ce coup manque l’insertion en `{{square}}`, entre {{squares}}.',
  'reason.gives-wedge':
    'Ce coup laisse {{opponent}} s’insérer en `{{square}}`, entre {{squares}}, par {{line}}.',
  'reason.misses-stable':
    'Ce coup manque `{{square}}`, qui donne {{count}} pions définitifs sur {{edge}}.',
  'reason.gives-stable':
    'Ce coup donne à {{opponent}} {{count}} pions définitifs sur {{edge}}, par {{line}}.',
  'reason.misses-edge': 'Ce coup manque `{{square}}`, qui prend {{edge}}.',
  'reason.gives-edge': 'Ce coup laisse {{opponent}} prendre {{edge}}, par {{line}}.',
  'reason.gives-edge-tempo':
    'Ce coup laisse {{opponent}} prendre {{edge}} en gagnant un temps, par {{line}}.',
  'reason.misses-edge-tempo':
    'Ce coup manque `{{square}}`, qui prend {{edge}} en gagnant un temps : {{opponent}} n’obtient aucun nouveau coup sûr.',
  'reason.unbalanced':
    'Ce coup laisse {{edge}} déséquilibré, et {{opponent}} peut l’attaquer depuis `{{square}}`.',
  'reason.misses-attack':
    'Ce coup manque `{{square}}`, qui attaque les cinq pions déséquilibrés sur {{edge}}.',
  'reason.misses-quiet':
    'Ce coup manque le coup tranquille `{{better}}`, qui ne retourne que des pions intérieurs.',
  'reason.misses-tempo':
    'Ce coup perd un temps : `{{better}}` ne donne à {{opponent}} aucun nouveau coup sûr, alors que celui-ci ouvre {{region}}.',
  'reason.gives-tempo':
    'Ce coup offre à {{opponent}} un coup tranquille en `{{square}}`, que `{{better}}` ne permet pas.',
  'reason.can-wait':
    'Ce coup vient trop tôt : le meilleur jeu le garde en réserve et commence par `{{better}}`.',
  'reason.urgent': 'Ce coup manque la case clé `{{better}}`.',
  'reason.and': ' et ',
  'reason.way': 'On y arrive par {{wins}}.',
  'reason.fate.taken': 'Maintenant, {{opponent}} prend `{{better}}` en premier.',
  'reason.fate.poisoned': 'Après `{{played}}`, `{{reply}}` empoisonne `{{better}}`.',
  'reason.fate.cut-off': 'Après `{{played}}`, `{{reply}}` rend `{{better}}` impossible.',
  'reason.edge.top': 'le bord du haut',
  'reason.edge.bottom': 'le bord du bas',
  'reason.edge.left': 'le bord gauche',
  'reason.edge.right': 'le bord droit',
  'reason.none': 'La meilleure suite : {{line}}.',
  'reason.key':
    'Sur le plateau, les numéros donnent l’ordre des coups, et le jaune le meilleur coup.',
  'reason.alt-better': 'Le meilleur coup, en jaune : {{squares}}.',
  'reason.alt-line': 'Numérotés dans l’ordre : {{squares}}.',
  'reason.alt-framed': 'Encadré en rouge : {{squares}}.',
  'reason.gives-access':
    'Ce coup permet la forte réponse `{{square}}`, que {{opponent}} ne peut pas jouer après `{{better}}`.',
};
