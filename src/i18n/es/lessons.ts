import type { lessons as english } from '../en/lessons.js';
import type { Translation } from '../translation.js';

export const lessons: Translation<typeof english> = {
  'learn.menu': 'Aprende Othello',
  'learn.intro':
    'Cada lección son unas pocas posiciones que se resuelven con un toque. Tu progreso se guarda.',
  'learn.all-done': 'Has terminado todas las lecciones. Con {{puzzle}} puedes practicar sin fin.',
  'learn.choose': 'Elige una lección',
  'learn.title': 'Lección {{number}}: {{topic}} ({{step}}/{{steps}})',
  'learn.done': 'Lección completada. Sigue: **{{topic}}**.',
  'learn.last-done': 'Has completado la última lección. Ahora vienen los problemas puntuados.',
  'learn.first-loss':
    '¿Empiezas en Othello? Unas lecciones breves ayudan mucho: toca Lecciones o usa `/othello learn`.',
  'learn.button.begin': 'Empezar',
  'learn.button.continue': 'Continuar',
  'learn.button.menu': 'Lecciones',
  'learn.button.lesson': 'Lección: {{topic}}',

  'topic.flipping': 'Voltear',
  'topic.skips': 'Pasar y terminar',
  'topic.corners': 'Las esquinas',
  'topic.stable': 'Fichas estables',
  'topic.x-squares': 'Casillas X',
  'topic.edges': 'Casillas C y bordes',
  'topic.fewer': 'Menos fichas',
  'topic.mobility': 'Movilidad',
  'topic.quiet': 'Jugadas tranquilas',
  'topic.wedges': 'Cuñas',
  'topic.parity': 'Paridad',
  'topic.counting': 'Contar el final',

  'lesson.flipping':
    'Coloca una ficha de modo que encierre una línea rival contra otra tuya: en horizontal, vertical o diagonal. Cada línea encerrada pasa a tu color.',
  'lesson.skips':
    'Quien no tiene jugada legal pasa el turno. Cuando ninguno puede jugar, la partida termina y gana quien tenga más fichas.',
  'lesson.corners':
    'Una ficha en una esquina nunca puede quedar encerrada, así que es tuya para siempre. Toma las esquinas y no las regales.',
  'lesson.stable':
    'Una ficha que ya no puede voltearse es estable. Una fila continua por el borde desde tu esquina es estable, y cuenta entera al final.',
  'lesson.x-squares':
    'Las casillas X, `b2`, `g2`, `b7` y `g7`, tocan las esquinas en diagonal. Mientras la esquina esté vacía, una ficha ahí le sirve de puente al rival.',
  'lesson.edges':
    'Las casillas C, como `b1` y `a2`, tocan las esquinas por los bordes. Una ficha ahí puede ser atacada por el borde, y la esquina cae con ella.',
  'lesson.fewer':
    'Solo importa el recuento final. Hasta entonces, cada ficha tuya es algo que el rival puede voltear, así que tener menos suele dejarle menos jugadas.',
  'lesson.mobility':
    'La movilidad es el número de jugadas que tiene un jugador. Quien se queda corto debe hacer una mala, así que deja pocas opciones al rival.',
  'lesson.quiet':
    'Tus fichas junto a casillas vacías son tu frontera, y de ella salen las jugadas del rival. Una jugada tranquila solo voltea fichas interiores y la mantiene pequeña.',
  'lesson.wedges':
    'Una ficha jugada entre dos rivales en un borde es una cuña. Con ambos lados ocupados es difícil de voltear, y puede llevarte a una esquina.',
  'lesson.parity':
    'Hacia el final, las casillas vacías se dividen en regiones, y la última jugada de cada una suele conservar lo que voltea. Juega primero en una región impar, y normalmente jugarás también el último.',
  'lesson.counting':
    'Con pocas casillas libres, no adivines. Para cada orden de jugadas, suma las fichas que ganas y resta las que recuperan las respuestas.',

  'ask.any-move': 'Juegas con negras. Toca cualquier jugada legal.',
  'ask.most-flips': 'Voltea tantas fichas como puedas.',
  'ask.most-directions': 'Voltea en tantas direcciones como puedas a la vez.',
  'ask.force-skip': 'Deja a las blancas sin jugada.',
  'ask.wipe-out': 'Termina ya la partida: voltea todas las fichas blancas.',
  'ask.take-corner': 'Toma una esquina.',
  'ask.deny-corner': 'Encuentra la jugada tras la cual las blancas no pueden tomar una esquina.',
  'ask.win-corner':
    'Asegúrate una esquina en tu próximo turno, respondan lo que respondan las blancas.',
  'ask.most-stable': 'Consigue tantas fichas estables en los bordes como puedas.',
  'ask.avoid-x': 'Juega sin ocupar la casilla X de una esquina vacía.',
  'ask.punish-x':
    'Las blancas acaban de ocupar una casilla X. Asegúrate su esquina en tu próximo turno.',
  'ask.avoid-c': 'Juega sin ocupar una casilla C de una esquina vacía.',
  'ask.punish-c':
    'Las blancas acaban de ocupar una casilla C. Asegúrate su esquina en tu próximo turno.',
  'ask.fewest-flips': 'Voltea las menos fichas que puedas.',
  'ask.fewest-replies': 'Deja a las blancas las menos jugadas que puedas.',
  'ask.quietest': 'Encuentra la jugada tranquila, la que te deja la menor frontera.',
  'ask.wedge': 'Mete una cuña entre dos fichas blancas en un borde.',
  'ask.odd-region': 'Gana jugando en una región con un número impar de casillas vacías.',
  'ask.win': 'Cuenta y haz la jugada que gana.',

  'count.flips': 'Fichas volteadas',
  'count.directions': 'Direcciones volteadas',
  'count.replies': 'Jugadas que quedan a las blancas',
  'count.survivors': 'Fichas blancas que quedan',
  'count.anchored': 'Fichas en fila desde tus esquinas',
  'count.frontier': 'Tus fichas junto a casillas vacías',
};
