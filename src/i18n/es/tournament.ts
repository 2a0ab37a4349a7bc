import type { tournament as english } from '../en/tournament.js';
import type { Translation } from '../translation.js';

export const tournament: Translation<typeof english> = {
  'command.othello.tournament': 'Organizar un torneo en este canal',
  'command.othello.tournament.format': 'Cómo se empareja (todos contra todos si no eliges)',
  'command.othello.tournament.rounds':
    'Sistema suizo: cuántas rondas (según los inscritos si no eliges)',
  'command.othello.tournament.time': 'Minutos por jugador y partida (20 si no pones ningún límite)',
  'tournament.option.round-robin': 'todos contra todos (2 a 12 jugadores)',
  'tournament.option.swiss': 'sistema suizo (4 a 64 jugadores)',
  'tournament.title': 'Torneo de Othello',
  'tournament.round-robin': 'Todos contra todos',
  'tournament.swiss': 'Sistema suizo',
  'tournament.rounds_one': '{{count}} ronda',
  'tournament.rounds_other': '{{count}} rondas',
  'tournament.round': 'Ronda {{round}} de {{rounds}}',
  'tournament.thread': 'Ronda {{round}}: {{black}} – {{white}}',
  'tournament.standings': 'Clasificación',
  'tournament.final-standings': 'Clasificación final',
  'tournament.key': 'Puntos · cociente de Brightwell · fichas',
  'tournament.withdrawn': 'fuera del torneo',
  'tournament.live': 'Partidas en juego',
  'tournament.winner': '{{players}} gana el torneo.',
  'tournament.winners': '{{players}} comparten el primer puesto.',
  'tournament.cut-short':
    'Terminó tras la ronda {{round}} de {{rounds}}, porque no se podía emparejar otra.',
  'tournament.blocked': 'Las partidas sin hilo esperan, y lo sigo intentando durante una semana.',
  'tournament.alt.round-robin':
    'Cuadro cruzado. Por fila, victorias (+), derrotas (−) y empates (=), con la fila del rival y las fichas. {{rows}}',
  'tournament.alt.swiss':
    'Cuadro cruzado. Por fila, victorias (+), derrotas (−) y empates (=) en cada ronda, con la fila del rival. {{rows}}',
  'tournament.alt.long':
    'Cuadro cruzado. El botón «{{button}}» da todos los resultados como texto.',
  'tournament.button.games': 'Todas las partidas',
  'tournament.button.table': 'Tabla en CSV',
  'tournament.export.games': 'Todas las partidas jugadas, en GGF.',
  'tournament.export.table': 'La clasificación, con los resultados de cada ronda.',
  'tournament.refuse.rounds':
    'En un todos contra todos las rondas vienen dadas. Quita `rounds` o elige el sistema suizo.',
  'tournament.refuse.no-threads':
    'Cada partida necesita un hilo, y aquí no puedo abrir ninguno. Usa un canal de texto de un servidor que me haya añadido, donde tenga **{{permission}}**.',
  'tournament.refuse.permission':
    'Para un torneo necesito **{{permissions}}** aquí. Pídeselo a un admin o usa otro canal.',
  'tournament.refuse.no-attach':
    'Para enviar un archivo necesito **Adjuntar archivos** aquí. Pídeselo a un admin.',
  'tournament.refuse.no-games':
    'En este torneo no se hizo ninguna jugada, así que no hay partidas que enviar.',
  'tournament.key.row': '#: fila en el cuadro',
  'tournament.no-winner': 'Ha terminado, sin un ganador claro.',
};
