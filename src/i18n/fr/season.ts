import type { season as english } from '../en/season.js';
import type { Translation } from '../translation.js';

export const season: Translation<typeof english> = {
  'command.othello.season': 'Afficher le classement d’une saison, ses tournois et leurs vainqueurs',
  'command.othello.season.name': 'Quelle saison (celle en cours par défaut)',
  'season.title': 'Saison d’Othello',
  'season.of': 'Saison : {{season}}',
  'season.key': 'Points selon la place : {{points}}, 1… · 🏆 tournois gagnés',
  'season.events_one': '{{count}} tournoi :',
  'season.events_other': '{{count}} tournois :',
  'season.empty': 'Personne n’a encore de points. Ils sont attribués à la fin de chaque tournoi.',
  'season.export': 'Le classement de la saison, avec les points de chaque tournoi.',
  'season.none':
    'Il n’y a pas encore de saison ici. Pour en ouvrir une sur un serveur, utilise {{command}} avec `season`.',
  'season.unknown': 'Aucune saison ne s’appelle {{typed}} ici. Les plus récentes : {{seasons}}.',
  'season.refuse.not-yours':
    'Seuls le premier hôte de {{season}} et les modérateurs peuvent ajouter un tournoi à cette saison. Demande-leur, ou choisis un autre nom.',
  'stats.tournaments': 'Tournois gagnés : **{{wins}}**',
};
