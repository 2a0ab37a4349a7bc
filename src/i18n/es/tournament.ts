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
  'command.othello.tournament.name': 'El nombre del torneo',
  'command.othello.tournament.season': 'La temporada para la que cuenta. Un nombre nuevo abre una',
  'command.othello.tournament.starts':
    'Cuándo empieza automáticamente, por ejemplo: in 2h o 2027-01-09 19:00 +01:00',
  'command.othello.tournament.games': 'Partidas por emparejamiento: 1, o 2 para una con cada color',
  'command.othello.tournament.opening': 'Dar a cada emparejamiento un inicio aleatorio e igualado',
  'command.othello.tournament.pause':
    'Esperar a que el anfitrión inicie cada ronda, en vez de un breve descanso',
  'tournament.double': 'Una partida con cada color',
  'tournament.openings': 'Aperturas aleatorias igualadas',
  'tournament.pauses': 'El anfitrión inicia cada ronda',
  'tournament.break': 'Un breve descanso. La ronda {{next}} de {{rounds}} empieza {{time}}.',
  'tournament.break.held':
    'Descanso. La ronda {{next}} de {{rounds}} espera a que el anfitrión la inicie.',
  'tournament.late': 'Aún puedes unirte y jugar desde la próxima ronda.',
  'tournament.reminder': 'Un recordatorio: empieza {{time}}.',
  'tournament.missed-start':
    'No empezó a su hora porque {{cause}}. La inscripción sigue abierta, y el anfitrión puede iniciarlo.',
  'tournament.missed-start.too-few': 'hacen falta al menos {{least}} jugadores',
  'tournament.missed-start.away': 'yo estaba sin conexión',
  'tournament.correct': 'Corregir un resultado',
  'tournament.correct.ask': '¿Qué partida? Las negras aparecen primero.',
  'tournament.correct.rule':
    '¿Qué resultado debe contar? Una victoria cuenta 64–0, y las puntuaciones no cambian. La clasificación dirá que lo corregiste tú.',
  'tournament.correct.win': 'Gana {{player}}',
  'tournament.correct.draw': 'Empate',
  'tournament.correct.neither': 'Nadie puntúa',
  'tournament.correct.done': 'El resultado está corregido.',
  'tournament.correct.unchanged': 'Ese ya es su resultado, así que nada ha cambiado.',
  'tournament.correct.too-late':
    'Un resultado solo puede corregirse hasta que se empareja la siguiente ronda, o durante un día tras la última.',
  'tournament.correct.not-yours':
    'Solo un moderador, o un anfitrión que no juegue, puede corregir un resultado.',
  'tournament.corrections_one': '{{count}} resultado corregido',
  'tournament.corrections_other': '{{count}} resultados corregidos',
  'tournament.corrected': 'Ronda {{round}}: {{game}}, corregido por {{member}}',
  'tournament.corrected.news': 'Se ha corregido un resultado, y eso cambia el primer puesto.',
  'tournament.refuse.long-name':
    'El nombre de un torneo o una temporada admite como máximo {{most}} caracteres. Elige uno más corto.',
  'starts.forms':
    'Escribe un plazo como `in 1h 30m`, o una hora con su zona, como `2027-01-09 19:00 +01:00` o `tomorrow 7pm America/Chicago`.',
  'starts.unreadable': 'No puedo leer {{typed}} como una hora ni como un plazo.',
  'starts.no-zone': '{{typed}} es ambiguo: no lleva zona horaria, y Discord no me dice la tuya.',
  'starts.unknown-zone':
    'No sé con certeza la zona horaria de {{typed}}. Una abreviatura puede ser ambigua: indica un desfase o un lugar.',
  'starts.date-order':
    '{{typed}} es ambiguo: el orden del día y el mes cambia según el país. Pon primero el año y luego el mes.',
  'starts.no-such-time': 'La fecha u hora {{typed}} no existe.',
  'starts.clocks-change':
    '{{typed}} es ambiguo: por el cambio de hora, ocurre dos veces o ninguna. Indica un desfase en vez de un lugar.',
  'starts.past': '{{typed}} ya ha pasado.',
  'starts.too-far': 'Para {{typed}} falta más de un año, que es el límite.',
  'tournament.correct.own-gain':
    'No puedes corregir una partida a tu favor. Pídeselo a otro moderador.',
};
