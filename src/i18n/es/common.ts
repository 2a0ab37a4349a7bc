import type { common as english } from '../en/common.js';
import type { Translation } from '../translation.js';

export const common: Translation<typeof english> = {
  'game.mastermind': 'Mastermind',
  'game.othello': 'Othello',

  'player.computer': 'La máquina',
  'player.computer-level': 'La máquina ({{level}})',
  'player.anyone': 'Cualquiera',
  'player.forgotten': 'Un antiguo jugador',

  'duration.days_one': '{{count}} día',
  'duration.days_other': '{{count}} días',
  'duration.hours': '{{count}} h',
  'duration.minutes': '{{count}} min',
  'duration.seconds': '{{count}} s',
  'list.separator': ', ',
  'number.decimal-mark': ',',

  'option.as': 'Una imagen para el canal, o texto solo para ti',
  'option.as.picture': 'imagen',
  'option.as.text': 'texto',
  'option.thread': 'Jugar en un hilo aparte',

  'board.started': 'Empezó {{time}}',
  'board.deadline': 'El tiempo se acaba {{time}}',
  'board.clock-stopped': 'El reloj está parado',
  'board.played': 'Has jugado `{{move}}`.',
  'board.duration': 'Duración: {{duration}}',
  'board.assisted': 'Con ayuda: se usó una pista',
  'board.moved': '-# Sigue más abajo: {{link}}',
  'board.moved-private': '-# Sigue más abajo.',
  'board.last-game': 'Aquí no hay ninguna partida en curso. Así terminó la última.',
  'board.your-turn': '{{player}}, te toca jugar.',

  'button.hint': 'Pista',
  'button.resign': 'Rendirse',
  'button.rematch': 'Revancha',
  'button.thread': 'Jugar en un hilo',

  'end.resigned': '{{player}} se rindió.',
  'end.idle': 'La partida caducó tras {{duration}} sin jugadas.',
  'end.clock': '{{player}} se quedó sin tiempo.',
  'end.replaced': 'La partida estaba inactiva y otra ocupó su lugar.',
  'end.moderator': 'Un moderador terminó la partida.',
  'end.gone': 'La partida no pudo continuar.',

  'resign.ask': '¿Quieres rendirte? {{game}}',
  'resign.ask-daily': '¿Abandonar? {{game}}. Es tu único intento.',
  'resign.confirm': 'Sí, me rindo',
  'resign.cancel': 'Seguir jugando',
  'resign.done': 'Te rendiste.',
  'resign.kept': 'La partida continúa.',
  'resign.withdrawn': 'El desafío queda cancelado.',

  'refuse.failed':
    'Algo falló por mi parte y no se pudo completar. Tu partida sigue como estaba; inténtalo de nuevo.',
  'refuse.unsure':
    'Perdí la conexión con mi base de datos y no sé si se completó. Mira el tablero antes de volver a intentarlo.',
  'refuse.unknown': 'Ya no reconozco ese comando o botón. {{help}} muestra lo que puedo hacer.',
  'refuse.flood': 'Son muchos comandos a la vez. Vuelve a intentarlo en {{duration}}.',
  'refuse.no-game': 'Aquí no hay ninguna partida de {{game}} en curso. Empieza una con {{start}}.',
  'refuse.over': 'Esa partida ya terminó. Empieza otra con {{start}}.',
  'refuse.own-game':
    'Juegas en esa partida, así que no puedes terminarla sin resultado. Ríndete o pídeselo a otro moderador.',
  'refuse.stale': 'La partida ya avanzó, así que no cambió nada. Usa el tablero más reciente.',
  'refuse.not-accepted':
    'El desafío aún no se ha aceptado. La partida empezará en cuanto se acepte.',
  'refuse.not-a-player':
    'No juegas en esta partida. Empieza la tuya con {{start}}, aquí o en un hilo.',
  'refuse.not-your-turn': 'No es tu turno. {{player}} tiene que jugar.',
  'refuse.not-invited': 'Este desafío es para otra persona. Lanza el tuyo con {{start}}.',
  'refuse.not-the-host':
    'Este desafío está abierto a todos, así que solo puede cancelarlo quien lo lanzó.',
  'refuse.only-watching': 'Solo quienes han jugado en esta partida pueden abandonarla.',
  'refuse.own-challenge': 'Este desafío es tuyo. Tiene que aceptarlo otra persona.',
  'refuse.nothing-to-undo': 'Aún no has jugado, así que no hay nada que deshacer.',
  'refuse.busy': 'Aquí ya hay una partida de {{game}} en curso: {{link}}',
  'refuse.busy-replaceable': 'Si nadie juega, cualquiera podrá reemplazarla {{time}}.',
  'refuse.rematch-gone': 'Tu rival ya no está disponible. Empieza otra partida con {{start}}.',
  'refuse.opponent-self': 'No puedes ser tu propio rival. Elige a otra persona.',
  'refuse.opponent-bot': 'Otros bots no pueden jugar. Elige a un miembro o elígeme a mí.',
  'refuse.opponent-unseen':
    'Aquí no tienes **Usar aplicaciones externas**, así que solo tú ves mis respuestas y un rival nunca vería la partida. Juega contra mí o pide ese permiso a un admin.',
  'refuse.opponent-dm': 'Nadie más puede ver este chat. Lanza el desafío en un servidor.',

  'thread.name': '{{game}}: {{name}}',
  'thread.name-duel': '{{game}}: {{name}} contra {{rival}}',
  'thread.answer': 'Responde aquí: {{thread}}',
  'thread.opened': 'Tu partida está lista en {{thread}}.',
  'thread.no-bot':
    'Estoy instalado en tu cuenta y no en este servidor, así que no puedo abrir un hilo. Quita `thread`.',
  'thread.wrong-channel': 'Este tipo de canal no tiene hilos. Quita `thread` para jugar aquí.',
  'thread.no-permission':
    'Para jugar en un hilo necesito **{{permissions}}** aquí. Pídeselo a un administrador o quita `thread`.',
  'thread.failed': 'Discord no pudo abrir un hilo. Inténtalo de nuevo o juega en el canal.',

  'absent.server':
    'Este servidor tiene mis comandos pero no mi bot, así que solo puedo responder: sin relojes, hilos ni resultados diarios. Alguien con **Gestionar servidor** puede añadir el bot aquí: {{link}}',
  'absent.thread':
    'No me han añadido a este hilo privado, así que solo puedo responder. Menciona a {{bot}} en un mensaje aquí para añadirme.',
  'absent.no-clock':
    'Aquí no podría anunciar una derrota por tiempo. Quita `clock` y `time` por ahora.',
  'absent.no-thread': 'Aquí no puedo abrir un hilo. Quita `thread` por ahora.',

  'permission.note':
    'Tu partida está a salvo, pero aquí me falta un permiso. Un administrador puede arreglarlo.',
  'permission.line': '**{{name}}**: {{cost}}',
  'permission.ViewChannel': 'Ver canal',
  'permission.ViewChannel.cost':
    'No puedo actualizar un tablero pasados 15 minutos ni anunciar una derrota por tiempo. Se detienen los torneos y los recordatorios.',
  'permission.SendMessages': 'Enviar mensajes',
  'permission.SendMessages.cost':
    'No puedo anunciar una derrota por tiempo ni publicar los resultados diarios. Se detienen los torneos y los recordatorios.',
  'permission.SendMessagesInThreads': 'Enviar mensajes en hilos',
  'permission.SendMessagesInThreads.cost':
    'No puedo publicar un tablero en un hilo por mi cuenta. Se detienen los torneos y los recordatorios.',
  'permission.EmbedLinks': 'Insertar enlaces',
  'permission.EmbedLinks.cost': 'Los tableros y los resultados salen como texto simple.',
  'permission.AttachFiles': 'Adjuntar archivos',
  'permission.AttachFiles.cost':
    'Los tableros salen como texto y no como imagen. **Exportar todo** no puede enviar su archivo.',
  'permission.CreatePublicThreads': 'Crear hilos públicos',
  'permission.CreatePublicThreads.cost':
    'Una partida no puede tener su propio hilo. No se pueden organizar torneos.',
};
