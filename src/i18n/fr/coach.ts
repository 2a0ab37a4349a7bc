import type { coach as english } from '../en/coach.js';
import type { Translation } from '../translation.js';

export const coach: Translation<typeof english> = {
  'command.mastermind.challenge': 'Choisir un code secret à faire trouver à un membre, ou à moi',
  'command.mastermind.challenge.opponent': 'Qui doit trouver ton code',
  'command.othello.hint': 'Voir en privé ce que vaut chacun de tes coups',
  'command.othello.review': 'Voir où une partie s’est jouée',
  'command.othello.review.transcript': 'Une partie jouée ailleurs, par exemple f5d6c3',
  'command.othello.review.file': 'Des parties en texte, PGN, SGF, GGF, JSON ou WTHOR, jusqu’à 2 Mo',
  'command.othello.review.game': 'La partie à analyser, s’il y en a plusieurs',
  'command.othello.replay': 'Revoir la partie en animation',
  'command.othello.export': 'Obtenir les coups à copier et un fichier GGF',

  'coach.button.review': 'Analyser',
  'coach.button.replay': 'Revoir',
  'coach.button.export': 'Exporter',
  'coach.button.steps': 'Coup par coup',
  'coach.button.move': 'Coup {{number}}',
  'coach.button.first': 'Début',
  'coach.button.back': 'Retour',
  'coach.button.next': 'Suivant',
  'coach.button.last': 'Fin',
  'coach.button.mistake': 'Erreur suivante',
  'coach.button.again': 'Réessayer',

  'coach.hint.title': 'Indice',
  'coach.hint.why-not': 'Pourquoi pas {{move}} ? {{reason}}',
  'coach.hint.key-exact': 'Chaque nombre est ton avance finale exacte en pions, en jeu parfait.',
  'coach.hint.key-estimate': 'Chaque nombre estime ton avance finale en pions.',
  'coach.assisted': 'Ta partie est désormais marquée comme assistée.',

  'coach.challenge.title': 'Choisis un code secret',
  'coach.challenge.label': 'Ton code de quatre pions',
  'coach.challenge.wrong-length':
    'Un code a {{pegs}} pions et celui-ci en a {{length}}, donc la partie n’a pas commencé. Les couleurs sont {{colours}}.',
  'coach.challenge.unknown-colour':
    'Ce code contient autre chose que des couleurs, donc la partie n’a pas commencé. Choisis {{pegs}} pions parmi {{colours}}.',

  'coach.othello.best': 'Le meilleur coup est **`{{square}}`** ({{value}}).',
  'coach.othello.value': '{{square}} {{value}}',
  'coach.othello.values': 'Valeurs : {{values}}.',

  'coach.verdict.title': 'Coup {{number}} : {{colour}} a joué {{square}}',
  'coach.verdict.forced': 'C’était le seul coup possible.',
  'coach.verdict.best': 'C’était un coup optimal ({{value}}).',
  'coach.verdict.set': 'Ce coup était imposé avant le début de la partie, il n’est donc pas jugé.',
  'coach.verdict.close':
    '`{{played}}` ({{playedValue}}) est trop proche de `{{square}}` ({{value}}) pour que j’y voie une erreur.',
  'coach.verdict.lost-lead': 'Ce coup a **fait perdre l’avantage**.',
  'coach.verdict.key-exact':
    'Chaque nombre est l’avance finale exacte de {{colour}} en pions, en jeu parfait.',
  'coach.verdict.key-estimate': 'Chaque nombre estime l’avance finale de {{colour}} en pions.',
  'coach.verdict.lost-exactly_one': 'Ce coup a coûté exactement **{{count}} pion**.',
  'coach.verdict.lost-exactly_other': 'Ce coup a coûté exactement **{{count}} pions**.',
  'coach.verdict.lost-about_one': 'Ce coup a coûté environ **{{count}} pion**.',
  'coach.verdict.lost-about_other': 'Ce coup a coûté environ **{{count}} pions**.',
  'coach.verdict.better':
    '**`{{square}}`** ({{value}}) valait mieux que `{{played}}` ({{playedValue}}).',

  'coach.review.othello': 'Analyse de la partie d’Othello',
  'coach.review.of-running': 'De la partie en cours {{link}}',
  'coach.review.of-finished': 'De la partie terminée {{time}} {{link}}',
  'coach.review.of-import': 'De la partie que tu as envoyée',
  'coach.review.progress': 'Analyse en cours : coup {{done}} sur {{total}}…',
  'coach.review.average': '{{side}} : perte moyenne en pions par coup, **{{loss}}**',
  'coach.review.lost-exactly_one':
    '**Coup {{number}}** : `{{square}}` a coûté {{count}} pion à {{colour}}. `{{better}}` valait mieux.',
  'coach.review.lost-exactly_other':
    '**Coup {{number}}** : `{{square}}` a coûté {{count}} pions à {{colour}}. `{{better}}` valait mieux.',
  'coach.review.lost-about_one':
    '**Coup {{number}}** : `{{square}}` a coûté environ {{count}} pion à {{colour}}. `{{better}}` valait mieux.',
  'coach.review.lost-about_other':
    '**Coup {{number}}** : `{{square}}` a coûté environ {{count}} pions à {{colour}}. `{{better}}` valait mieux.',
  'coach.review.score': 'Score final : **{{score}}**',
  'coach.review.score-so-far': 'Score après le coup {{number}} : **{{score}}**',
  'coach.review.costly': 'Les erreurs les plus coûteuses :',
  'coach.review.costly-side': 'Là où {{colour}} a perdu le plus :',
  'coach.review.flawless': 'Je n’ai trouvé aucune erreur.',
  'coach.review.flawless-side': 'Je n’ai trouvé aucune erreur de {{colour}}.',
  'coach.review.lost-lead':
    '**Coup {{number}}** : `{{square}}` a coûté l’avantage à {{colour}}, de {{from}} à {{to}}. `{{better}}` valait mieux.',
  'coach.review.turning':
    'La partie a basculé au **coup {{number}}** : `{{square}}` a fait passer {{colour}} de {{from}} à {{to}}.',
  'coach.review.graph-key': 'Au-dessus de la ligne, Noir mène ; en dessous, c’est Blanc.',
  'coach.review.leads': 'Avance de Noir en pions : {{leads}}.',
  'coach.review.lead': '{{value}} après le coup {{move}}',
  'coach.review.exact-from':
    'Les valeurs sont exactes à partir du coup {{number}}, et estimées avant.',
  'coach.review.all-estimates': 'Sauf mention contraire, les valeurs sont des estimations.',

  'coach.replay.title': 'La partie d’Othello en animation',
  'coach.replay.alt': 'Une animation de la partie {{transcript}}.',
  'coach.export.live': 'La partie jusqu’ici :',
  'coach.export.finished': 'La partie entière :',
  'coach.export.ggf': 'La plupart des logiciels d’Othello ouvrent le fichier GGF.',
  'coach.export.no-attach':
    'Pour ajouter un fichier GGF, il me faut ici la permission Joindre des fichiers.',
  'coach.export.member': 'Utilisateur Discord {{id}}',

  'coach.pick.found': 'J’ai trouvé **{{count}} parties**.',
  'coach.pick.unreadable_one': '{{count}} d’entre elles est illisible :',
  'coach.pick.unreadable_other': '{{count}} d’entre elles sont illisibles. Voici la première :',
  'coach.pick.more':
    'La liste contient les {{listed}} premières. Pour une autre, renvoie la commande avec son numéro dans `game`.',
  'coach.pick.choose': 'Choisis une partie à analyser',
  'coach.pick.game': 'Partie {{number}}',
  'coach.pick.unfinished': 'Inachevée',

  'coach.file.too-large':
    'Ce fichier dépasse 2 Mo. Envoies-en un avec moins de parties, ou colle les coups.',
  'coach.file.elsewhere': 'Je n’ouvre que les fichiers envoyés sur Discord. Joins-le à nouveau.',
  'coach.file.failed': 'Je n’ai pas pu télécharger ce fichier. Réessaie, ou colle les coups.',
  'coach.file.binary':
    'Ce n’est ni un fichier texte ni une base WTHOR. Enregistre la partie en texte, PGN, SGF ou GGF.',
  'coach.file.empty': 'C’est vide. Une partie s’écrit ainsi : `f5d6c3`.',
  'coach.file.no-game':
    'Je n’y ai trouvé aucun coup d’Othello. Une partie s’écrit ainsi : `f5d6c3`.',

  'coach.fault':
    'Je me suis arrêté au **coup {{move}}** de la partie {{game}}, ligne {{line}}. {{reason}}',
  'coach.fault.occupied': '{{text}} est illégal : la case est occupée.',
  'coach.fault.flips-nothing': '{{text}} est illégal : ce coup ne retourne aucun pion.',
  'coach.fault.game-over': '{{text}} est illégal : la partie était déjà terminée.',
  'coach.fault.needless-pass':
    '{{text}} est illégal : ce joueur avait un coup et ne pouvait pas passer.',
  'coach.fault.wrong-colour': '{{text}} est illégal : c’était le tour de l’autre joueur.',
  'coach.fault.unreadable':
    '{{text}} n’est ni une case de a1 à h8, ni un passe, ni le numéro de ce coup.',
  'coach.fault.other-start':
    '{{text}} n’est pas une position de départ, qui a 64 cases, le centre occupé, et le trait.',
  'coach.fault.other-game': '{{text}} n’est pas de l’Othello classique.',
  'coach.fault.broken-record': 'L’enregistrement est abîmé ou tronqué à {{text}}.',

  'coach.refuse.at-work':
    'Je travaille encore sur tes demandes précédentes. Redemande quand elles seront prêtes.',
  'coach.refuse.used-up':
    'Cela fait beaucoup d’analyses, et les autres attendent aussi leur tour. Redemande dans {{duration}}.',
  'coach.refuse.hint-duel':
    'Il n’y a pas d’indices dans une partie entre deux membres. Tu pourras l’analyser une fois terminée.',
  'coach.refuse.review-duel':
    'Une partie entre deux membres s’analyse une fois terminée. Pour une partie précédente, appuie sur Analyser sous son plateau.',
  'coach.refuse.hint-private':
    'Ta partie privée ici se joue sans indice, pour qu’elle soit la même pour tout le monde.',
  'coach.refuse.hint-bystander':
    'Un indice exclurait cette partie des résultats de ses joueurs : c’est à eux de le demander. Joue d’abord un essai.',
  'coach.refuse.review-private':
    'Ta partie privée ici pourra être analysée une fois terminée. Pour une partie plus ancienne, utilise le bouton de son plateau.',
  'coach.refuse.own-duel':
    'C’est la position, ou presque, d’une partie que tu joues contre un membre. Redemande quand ta partie aura avancé ou sera terminée.',
  'coach.refuse.own-private':
    'C’est la position, ou presque, d’un problème que tu joues, sans indice. Redemande quand il sera terminé.',
  'coach.refuse.no-game':
    '{{game}} : aucune partie n’a encore été terminée ici. Lances-en une avec {{start}}.',
  'coach.refuse.no-moves':
    'Aucun coup n’a été joué dans cette partie, il n’y a donc rien à montrer.',
  'coach.refuse.no-attach':
    'L’animation est une image, il me faut donc **Joindre des fichiers** ici. Demande à un admin.',
  'coach.refuse.one-source': 'Donne soit `transcript`, soit `file`, et je ferai l’analyse.',
  'coach.refuse.no-such-game_one': 'Il n’y a là que {{count}} partie. Retire `game`.',
  'coach.refuse.no-such-game_other':
    'Il n’y a là que {{count}} parties. Choisis un numéro plus petit dans `game`.',
  'coach.refuse.own-closed':
    'C’est la position, ou presque, d’un problème que tu as fermé et qui reviendra. Redemande après avoir répondu à un problème.',
  'coach.refuse.relay':
    'Ce coup n’a pas été joué : l’ordinateur répondrait dans la position d’une autre de tes parties, qui est sans indice. Choisis un autre coup, ou attends que cette partie ait avancé.',
  'coach.refuse.record-private': 'Cette partie pourra être exportée ou rejouée une fois terminée.',
  'coach.refuse.review-early':
    'D’autres cherchent encore ce code. Tu pourras analyser ta course une fois celle-ci terminée.',
};
