import type { today as english } from '../en/today.js';
import type { Translation } from '../translation.js';

export const today: Translation<typeof english> = {
  'command.games.today': 'Qui a résolu les problèmes du jour sur ce serveur',
  'today.title': 'Classement du jour, {{date}}',
  'today.streak_one': 'Série du serveur : **{{count}} jour**',
  'today.streak_other': 'Série du serveur : **{{count}} jours**',
  'today.keep-streak': 'Pour la garder, quelqu’un doit résoudre un problème ici aujourd’hui.',
  'today.no-streak': 'Résous un problème pour lancer la série du serveur.',
  'today.nobody': 'Personne n’y a encore joué ici.',
  'today.missed': 'Non résolu : {{players}}',
  'today.playing': 'En cours : {{players}}',
  'today.more_one': 'et {{count}} autre',
  'today.more_other': 'et {{count}} autres',
  'today.play': 'Jouer : {{game}}',
  'today.refuse.dm': 'Les classements sont propres aux serveurs. Essaie dans l’un d’eux.',
};
