import type { games as english } from '../en/games.js';
import type { Translation } from '../translation.js';

export const games: Translation<typeof english> = {
  'command.games': 'Ayuda, estadísticas y tus preferencias',
  'command.games.help': 'Aprende los dos juegos y sus comandos',
  'command.games.about': 'Versión y créditos',
  'command.games.preferences': 'Configura los avisos de turno y los tableros de texto',

  'help.title': 'Cómo se juega',
  'help.mastermind.alt': 'Un intento se compara con el código y recibe clavijas negras y blancas.',
  'help.othello.alt': 'Una ficha nueva encierra una línea del otro color y la voltea.',
  'help.mastermind':
    'Descubre el código secreto de cuatro fichas en diez intentos. Los colores son {{colours}}. Un color puede repetirse.\nCada intento recibe una **clavija negra** por cada color correcto en su sitio y una **clavija blanca** por cada color correcto fuera de su sitio.\nPrueba {{guess}} con `rrgg`, o {{start}} para jugar con botones.',
  'help.othello':
    'Coloca una ficha de modo que encierre una línea recta del otro color entre dos de las tuyas. Las fichas encerradas se voltean. Si no tienes jugada, pasas; cuando nadie puede jugar, gana quien tenga más fichas.\nPrueba {{move}} con `d3`, o {{start}} para elegir rival.',
  'help.commands': 'Todos los comandos',

  'about.title': 'Pinflip {{version}}',
  'about.text': 'Mastermind y Othello para Discord. Software libre con licencia MIT.',
  'about.credits': 'Créditos',
  'about.credits-text':
    'Mordecai Meirowitz inventó Mastermind, y Goro Hasegawa dio a Othello sus reglas modernas. Ambos nombres pertenecen a sus propietarios.\nEl motor se entrenó con posiciones de las partidas WTHOR de la Federación Francesa de Othello.\nHecho con discord.js y con la tipografía Inter, de Rasmus Andersson.',
  'about.alt': 'El logo de Pinflip',

  'preferences.title': 'Tus preferencias',
  'preferences.note': 'Se aplican en todos los servidores.',
  'preferences.turnPings': 'Avisos de turno',
  'preferences.turnPings.about': 'Avisarme cuando me toque jugar contra un miembro.',
  'preferences.textBoards': 'Tableros de texto',
  'preferences.textBoards.about':
    'Mostrar los tableros como texto y no como imagen, para lectores de pantalla.',
  'preferences.state': '{{name}}: {{state}}',
  'state.on': 'sí',
  'state.off': 'no',
};
