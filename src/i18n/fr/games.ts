import type { games as english } from '../en/games.js';
import type { Translation } from '../translation.js';

export const games: Translation<typeof english> = {
  'command.games': 'Aide, statistiques et préférences',
  'command.games.help': 'Découvrir les deux jeux et leurs commandes',
  'command.games.about': 'Version et crédits',
  'command.games.preferences': 'Régler les notifications de tour et les plateaux en texte',

  'help.title': 'Comment jouer',
  'help.mastermind.alt': 'Un essai comparé au code rapporte des témoins noirs et blancs.',
  'help.othello.alt': 'Un nouveau pion encadre une ligne de l’autre couleur et la retourne.',
  'help.mastermind':
    'Trouve le code secret de quatre pions en dix essais. Les couleurs sont {{colours}}. Une couleur peut se répéter.\nChaque essai rapporte un **témoin noir** par bonne couleur bien placée, et un **témoin blanc** par bonne couleur mal placée.\nEssaie {{guess}} avec `rrgg`, ou {{start}} pour jouer avec les boutons.',
  'help.othello':
    'Pose un pion de façon à encadrer une ligne de pions adverses entre deux des tiens. Les pions encadrés sont retournés. Sans coup légal, tu passes ; quand personne ne peut plus jouer, le camp qui a le plus de pions gagne.\nEssaie {{move}} avec `d3`, ou {{start}} pour choisir un adversaire.',
  'help.commands': 'Toutes les commandes',

  'about.title': 'Pinflip {{version}}',
  'about.text': 'Mastermind et Othello pour Discord. Logiciel libre sous licence MIT.',
  'about.credits': 'Crédits',
  'about.credits-text':
    'Le Mastermind a été inventé par Mordecai Meirowitz, et Othello doit ses règles modernes à Goro Hasegawa. Ces deux noms appartiennent à leurs propriétaires.\nLe moteur s’est entraîné sur des positions de la base WTHOR de la Fédération française d’Othello.\nRéalisé avec discord.js et composé en Inter, de Rasmus Andersson.',
  'about.alt': 'Le logo de Pinflip',

  'preferences.title': 'Tes préférences',
  'preferences.note': 'Elles te suivent sur tous les serveurs.',
  'preferences.turnPings': 'Notifications de tour',
  'preferences.turnPings.about': 'Me prévenir quand c’est à moi de jouer contre un membre.',
  'preferences.textBoards': 'Plateaux en texte',
  'preferences.textBoards.about':
    'Afficher les plateaux en texte plutôt qu’en image, pour les lecteurs d’écran.',
  'preferences.state': '{{name}} : {{state}}',
  'state.on': 'oui',
  'state.off': 'non',
};
