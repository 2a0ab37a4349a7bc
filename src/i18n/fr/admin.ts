import type { admin as english } from '../en/admin.js';
import type { Translation } from '../translation.js';

export const admin: Translation<typeof english> = {
  'command.admin': 'Gérer les parties de ce serveur',
  'command.admin.settings': 'Régler les parties de ce serveur',
  'command.admin.check': 'Voir les permissions qui manquent dans ce salon',
  'command.admin.list': 'Lister les parties en cours sur ce serveur',
  'command.admin.end': 'Arrêter la partie de ce salon, sans résultat',
  'command.admin.end.game': 'Le jeu à arrêter',

  'admin.refuse.not-in-server': 'Cela ne fonctionne que sur un serveur qui m’a ajouté.',
  'admin.refuse.settings':
    'Il te faut la permission **Gérer le serveur** pour modifier les paramètres.',
  'admin.refuse.moderate':
    'Il te faut la permission **Gérer les messages** ou **Gérer le serveur**.',

  'check.fine': 'J’ai toutes les permissions qu’il me faut dans ce salon.',
  'check.missing': 'Voici les permissions qui manquent dans ce salon :',

  'list.title_one': '{{count}} partie en cours',
  'list.title_other': '{{count}} parties en cours',
  'list.empty': 'Aucune partie n’est en cours sur ce serveur.',
  'list.row': '**{{game}}** dans {{channel}} : {{players}}, dernier coup {{time}}',
  'list.more':
    '…et {{count}} de plus. Les parties inactives depuis le plus longtemps sont en tête.',
  'list.end': 'Arrêter une partie',
  'list.ended': 'J’ai arrêté la partie ({{game}}) dans {{channel}}.',
  'list.already-over': 'Cette partie était déjà terminée.',

  'settings.title': 'Paramètres de ce serveur',
  'settings.animation': 'Animation',
  'settings.animation.about': 'La façon de montrer les coups',
  'settings.animation.steps': 'par étapes (quelques images rapides)',
  'settings.animation.smooth': 'fluide (un GIF joué une fois)',
  'settings.animation.off': 'aucune',
  'settings.language': 'Langue',
  'settings.language.about': 'Pour les plateaux et les autres messages publics',
  'settings.language.auto': 'celle du serveur',
  'settings.level': 'Niveau par défaut',
  'settings.level.about': 'La force de l’ordinateur à Othello, si le joueur ne choisit pas',
  'settings.idle': 'Limite d’inactivité',
  'settings.idle.about': 'Le temps qu’une nouvelle partie peut rester sans coup',
  'settings.threads': 'Fils par défaut',
  'settings.threads.about': 'Ouvrir un fil pour chaque partie lancée par une commande start',
  'settings.daily': 'Résultats du jour',
  'settings.daily.blocked': '⚠️ Je ne peux pas y publier sans la permission **{{permission}}**.',
  'settings.daily.about':
    'Un salon pour les résultats de la veille, une fois par jour. Retire-le pour les arrêter',
};
