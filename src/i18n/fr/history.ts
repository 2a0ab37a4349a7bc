import type { history as english } from '../en/history.js';
import type { Translation } from '../translation.js';

export const history: Translation<typeof english> = {
  'command.games.mine': 'Tes parties en cours, d’abord celles qui t’attendent',
  'command.games.history': 'Les parties terminées, à analyser, revoir ou exporter',
  'command.games.history.player': 'Le joueur à afficher (toi par défaut)',

  'match.against': '{{game}} contre {{opponent}}',
  'match.against-computer': '{{game}} contre l’ordinateur',
  'match.daily': '{{game}} du jour, {{date}}',

  'mine.title': 'Tes parties en cours',
  'mine.none':
    'Tu n’as aucune partie en cours. {{help}} explique comment en lancer une, et {{history}} garde celles qui sont finies.',
  'mine.your-move': '**À toi de jouer**',
  'mine.your-answer': '**On te défie**',
  'mine.their-move': 'À l’adversaire',
  'mine.their-answer': 'Défi envoyé',
  'mine.locked': 'Fil verrouillé',

  'slow.reminder': '{{player}}, c’est toujours à toi de jouer. Ton temps sera écoulé {{time}}.',

  'preferences.slowPings': 'Notifications en partie lente',
  'preferences.slowPings.about':
    'Pareil, seulement pour les pendules d’une heure ou plus. Même sans cela, tu reçois un rappel avant de perdre au temps.',

  'history.title': 'Parties terminées',
  'history.own.none': '{{player}}, tu n’as pas encore de partie terminée.',
  'history.own.note': 'Un problème du jour apparaît une fois sa journée finie.',
  'history.other.none': '{{player}} n’a aucune partie terminée à te montrer.',
  'history.other.note': 'Seules les parties des salons que tu peux voir ici sont affichées.',
  'history.won': 'Victoire',
  'history.lost': 'Défaite',
  'history.drawn': 'Nulle',
  'history.no-result': 'Sans résultat',
  'history.rating': 'Cote {{after}} ({{change}})',
  'history.guesses_one': '{{count}} essai',
  'history.guesses_other': '{{count}} essais',
  'history.open': 'Ouvrir une partie',
  'history.newer': 'Récentes',
  'history.older': 'Anciennes',
  'history.gone':
    'Cette partie a été effacée, ou se trouve dans un salon que tu ne peux plus voir.',
  'history.export-all': 'Tout exporter',
  'history.export.done_one': '{{game}} : {{count}} partie.',
  'history.export.done_other':
    '{{game}} : {{count}} parties, de la plus ancienne à la plus récente.',
  'history.export.cut': 'Un fichier n’en contient pas plus : les plus anciennes n’y sont pas.',
  'history.export.none':
    'Il n’y a rien à exporter. Seules les parties où un coup a été joué le sont, et pour ces jeux : {{games}}.',
  'history.export.no-attach':
    'Il me faut ici la permission Joindre des fichiers. Demande à un admin, ou essaie un autre salon.',
  'history.as': 'Avec {{colour}} : {{score}}',
  'history.export.left-out': '{{game}} n’a pas de format de fichier : ses parties n’y sont pas.',
};
