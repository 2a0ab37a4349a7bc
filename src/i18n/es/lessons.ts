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
    '¿Empiezas con Othello? Unas lecciones cortas ayudan mucho: `/othello learn`.',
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
  'topic.fewer': 'Las fichas, al final',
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
    'Solo importa el recuento final, y el bando con más fichas suele ser el que se queda sin jugadas. No por eso debes voltear las menos posibles: importa más cuáles que cuántas.',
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

  'ask.any-move': 'Toca cualquier jugada legal.',
  'ask.most-directions': 'Voltea en tantas direcciones como puedas a la vez.',
  'ask.force-skip': 'Deja al rival sin jugada.',
  'ask.wipe-out': 'Termina ya la partida: voltea todas las fichas del rival.',
  'ask.take-corner': 'Toma una esquina.',
  'ask.deny-corner': 'Encuentra la jugada tras la cual el rival no puede tomar una esquina.',
  'ask.win-corner': 'Asegúrate una esquina en tu próximo turno, sea cual sea la respuesta.',
  'ask.most-stable': 'Consigue tantas fichas estables en los bordes como puedas.',
  'ask.avoid-x': 'Juega sin ocupar la casilla X de una esquina vacía.',
  'ask.punish-x':
    'El rival acaba de ocupar una casilla X. Asegúrate su esquina en tu próximo turno.',
  'ask.avoid-c': 'Juega sin ocupar una casilla C de una esquina vacía.',
  'ask.punish-c':
    'El rival acaba de ocupar una casilla C. Asegúrate su esquina en tu próximo turno.',
  'ask.fewest-replies': 'Deja al rival las menos jugadas que puedas.',
  'ask.quietest': 'Encuentra la jugada tranquila, la que te deja la menor frontera.',
  'ask.wedge': 'Mete una cuña entre dos fichas rivales en un borde.',
  'ask.odd-region': 'Gana jugando en una región con un número impar de casillas vacías.',
  'ask.win': 'Cuenta y haz la jugada que gana.',

  'count.directions': 'Direcciones volteadas',
  'count.replies': 'Jugadas que quedan al rival',
  'count.survivors': 'Fichas rivales que quedan',
  'count.anchored': 'Fichas en fila desde tus esquinas',
  'count.frontier': 'Tus fichas junto a casillas vacías',
  'topic.openings': 'Aperturas',
  'topic.tempo': 'Tiempos',
  'topic.diagonals': 'Diagonales',
  'topic.unbalanced': 'Bordes desequilibrados',
  'topic.sacrifices': 'Sacrificios de esquina',
  'topic.stoner': 'La trampa Stoner',
  'lesson.openings':
    'Al principio, mantén tus fichas juntas en el centro y deja el exterior al rival. Las buenas líneas tienen nombre, como la Tiger o la Rose, y con `/othello train` puedes ensayarlas.',
  'lesson.tempo':
    'Cuando toda jugada hace daño, prefieres que le toque al rival. Una jugada que no le abre nada nuevo le devuelve el turno: gana un tiempo. Búscala en los bordes.',
  'lesson.diagonals':
    'Una casilla X es segura mientras todas las fichas de su gran diagonal sean tuyas, pues el rival no tiene con qué encerrarla. Una sola ficha suya en la diagonal la corta y abre la esquina.',
  'lesson.unbalanced':
    'Cinco fichas en un borde, con una casilla vacía a un lado y dos al otro, están desequilibradas. Ataca desde la casilla X junto a las dos: si el rival toma esa esquina, metes una cuña y ganas la otra.',
  'lesson.sacrifices':
    'Una esquina solo vale las fichas que vuelve estables. Cédela cuando obtengas más a cambio: una cuña, una esquina mejor o la última jugada de su región.',
  'lesson.stoner':
    'Ocupa primero la casilla X del extremo abierto de un borde débil. Luego ataca ese borde, amenazando la esquina lejana. Para capturar tu ficha, el rival debe voltear también la casilla X, así que ganas una esquina igualmente.',
  'ask.flip-diagonal': 'Voltea en diagonal.',
  'ask.collect': 'Ahora toma tu esquina.',
  'ask.finish': 'Haz la última jugada y cuenta.',
  'ask.from-behind': 'Vas muy por detrás en fichas, y aún puedes ganar. Encuentra cómo.',
  'ask.sound': 'Encuentra una jugada sólida, de las que elegiría un buen jugador.',
  'ask.tempo': 'Gana un tiempo: no des al rival ninguna jugada que no tenga ya.',
  'ask.hold-diagonal':
    'Ocupa una casilla X de modo que todas las fichas de su diagonal sean tuyas.',
  'ask.cut-diagonal':
    'El rival domina una diagonal desde una casilla X. Córtala para llegar a la esquina.',
  'ask.attack-five': 'Ataca el borde desequilibrado del rival desde su casilla X.',
  'ask.offer-corner': 'Ofrece una esquina al rival.',
  'ask.spring-trap':
    'Cierra la trampa: ataca el borde para lograr una esquina sea cual sea la respuesta.',
  'learn.worked':
    'Por ejemplo, tus fichas si empiezas por `{{square}}`: {{sum}}. Hacen falta 33 para ganar.',
  'learn.sum': 'Tus fichas: {{sum}}.',
  'learn.won': 'Nadie puede jugar, así que la partida termina. Ganas {{own}}–{{other}}.',
};
