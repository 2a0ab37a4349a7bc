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
  'command.othello.tournament.name': 'Le nom du tournoi',
  'command.othello.tournament.season':
    'La saison pour laquelle il compte. Un nouveau nom en ouvre une',
  'command.othello.tournament.starts':
    'Quand il commence tout seul, par exemple : in 2h, ou 2027-01-09 19:00 +01:00',
  'command.othello.tournament.games':
    'Parties par rencontre : 1, ou 2 pour une avec chaque couleur',
  'command.othello.tournament.opening': 'Donner à chaque rencontre un début aléatoire et équilibré',
  'command.othello.tournament.pause':
    'Attendre que l’hôte lance chaque ronde, au lieu d’une courte pause',
  'tournament.double': 'Une partie avec chaque couleur',
  'tournament.openings': 'Ouvertures aléatoires équilibrées',
  'tournament.pauses': 'L’hôte lance chaque ronde',
  'tournament.break': 'Courte pause. La ronde {{next}} sur {{rounds}} commence {{time}}.',
  'tournament.break.held': 'Pause. La ronde {{next}} sur {{rounds}} attend que l’hôte la lance.',
  'tournament.late': 'Tu peux encore rejoindre le tournoi, et jouer dès la ronde suivante.',
  'tournament.reminder': 'Rappel : il commence {{time}}.',
  'tournament.missed-start':
    'Il n’a pas commencé à l’heure, car {{cause}}. Les inscriptions restent ouvertes, et l’hôte peut le lancer.',
  'tournament.missed-start.too-few': 'il faut au moins {{least}} joueurs',
  'tournament.missed-start.away': 'j’étais hors ligne',
  'tournament.correct': 'Corriger un résultat',
  'tournament.correct.ask': 'Quelle partie ? Les noirs sont nommés en premier.',
  'tournament.correct.rule':
    'Quel résultat retenir ? Une victoire compte 64–0, et les cotes ne changent pas. Le classement indiquera que tu l’as corrigé.',
  'tournament.correct.win': '{{player}} gagne',
  'tournament.correct.draw': 'Nulle',
  'tournament.correct.neither': 'Personne ne marque',
  'tournament.correct.done': 'Le résultat est corrigé.',
  'tournament.correct.unchanged': 'C’est déjà son résultat, rien n’a donc changé.',
  'tournament.correct.too-late':
    'Un résultat ne peut être corrigé que jusqu’à l’appariement de la ronde suivante, ou pendant un jour après la dernière.',
  'tournament.correct.not-yours':
    'Seuls les modérateurs, ou un hôte qui ne joue pas, peuvent corriger un résultat.',
  'tournament.corrections_one': '{{count}} résultat corrigé',
  'tournament.corrections_other': '{{count}} résultats corrigés',
  'tournament.corrected': 'Ronde {{round}} : {{game}}, corrigé par {{member}}',
  'tournament.corrected.news': 'Un résultat a été corrigé, ce qui change la première place.',
  'tournament.refuse.long-name':
    'Le nom d’un tournoi ou d’une saison compte au plus {{most}} caractères. Choisis-en un plus court.',
  'starts.forms':
    'Indique un délai comme `in 1h 30m`, ou une heure avec son fuseau, comme `2027-01-09 19:00 +01:00` ou `tomorrow 7pm America/Chicago`.',
  'starts.unreadable': 'Je ne peux lire {{typed}} ni comme une heure ni comme un délai.',
  'starts.no-zone':
    '{{typed}} est ambigu : il manque le fuseau horaire, et Discord ne m’indique pas le tien.',
  'starts.unknown-zone':
    'Le fuseau horaire de {{typed}} est incertain. Une abréviation peut être ambiguë : indique un décalage ou un lieu.',
  'starts.date-order':
    '{{typed}} est ambigu : l’ordre du jour et du mois varie selon les pays. Mets l’année d’abord, puis le mois.',
  'starts.no-such-time': 'La date ou l’heure {{typed}} n’existe pas.',
  'starts.clocks-change':
    '{{typed}} est ambigu : avec le changement d’heure, ce moment arrive deux fois ou jamais. Indique un décalage plutôt qu’un lieu.',
  'starts.past': '{{typed}} est déjà passé.',
  'starts.too-far': '{{typed}} est dans plus d’un an, ce qui dépasse la limite.',
  'tournament.correct.own-gain':
    'Tu ne peux pas corriger une partie en ta faveur. Demande à un autre modérateur.',
};
