import type { tournament as english } from '../en/tournament.js';
import type { Translation } from '../translation.js';

export const tournament: Translation<typeof english> = {
  'command.othello.tournament': 'Organiser un tournoi dans ce salon',
  'command.othello.tournament.format': 'Le système d’appariement (toutes rondes par défaut)',
  'command.othello.tournament.rounds':
    'Système suisse : le nombre de rondes (selon les inscrits par défaut)',
  'command.othello.tournament.time':
    'Minutes par joueur et par partie (20 si tu ne fixes aucune limite)',
  'tournament.option.round-robin': 'toutes rondes (2 à 12 joueurs)',
  'tournament.option.swiss': 'système suisse (4 à 64 joueurs)',
  'tournament.title': 'Tournoi d’Othello',
  'tournament.round-robin': 'Toutes rondes',
  'tournament.swiss': 'Système suisse',
  'tournament.rounds_one': '{{count}} ronde',
  'tournament.rounds_other': '{{count}} rondes',
  'tournament.round': 'Ronde {{round}} sur {{rounds}}',
  'tournament.thread': 'Ronde {{round}} : {{black}} – {{white}}',
  'tournament.standings': 'Classement',
  'tournament.final-standings': 'Classement final',
  'tournament.key': 'Points · quotient de Brightwell · pions',
  'tournament.withdrawn': 'a quitté le tournoi',
  'tournament.live': 'Parties en cours',
  'tournament.winner': '{{players}} remporte le tournoi.',
  'tournament.winners': '{{players}} se partagent la première place.',
  'tournament.cut-short':
    'Il s’est arrêté après la ronde {{round}} sur {{rounds}}, faute d’appariement possible.',
  'tournament.blocked': 'Les parties sans fil attendent, et je réessaie pendant une semaine.',
  'tournament.alt.round-robin':
    'Grille. Pour chaque ligne, victoires (+), défaites (−) et nulles (=), avec la ligne de l’adversaire et les pions. {{rows}}',
  'tournament.alt.swiss':
    'Grille. Pour chaque ligne, victoires (+), défaites (−) et nulles (=) par ronde, avec la ligne de l’adversaire. {{rows}}',
  'tournament.alt.long': 'Grille. Le bouton « {{button}} » donne tous les résultats en texte.',
  'tournament.button.games': 'Toutes les parties',
  'tournament.button.table': 'Tableau en CSV',
  'tournament.export.games': 'Toutes les parties jouées, au format GGF.',
  'tournament.export.table': 'Le classement, avec les résultats de chaque ronde.',
  'tournament.refuse.rounds':
    'En toutes rondes, chacun rencontre tous les autres, ce qui fixe les rondes. Retire `rounds`, ou choisis le système suisse.',
  'tournament.refuse.no-threads':
    'Il faut un fil par partie, et je ne peux pas en ouvrir ici. Utilise un salon textuel d’un serveur qui m’a ajouté, où j’ai **{{permission}}**.',
  'tournament.refuse.permission':
    'Pour un tournoi, il me faut **{{permissions}}** ici. Demande à un admin, ou utilise un autre salon.',
  'tournament.refuse.no-attach':
    'Pour envoyer un fichier, il me faut **Joindre des fichiers** ici. Demande à un admin.',
  'tournament.refuse.no-games':
    'Aucun coup n’a été joué dans ce tournoi, donc il n’y a aucune partie à envoyer.',
  'tournament.key.row': '# : ligne dans la grille',
  'tournament.no-winner': 'Il est terminé, sans vainqueur unique.',
};
