import type { group as english } from '../en/group.js';
import type { Translation } from '../translation.js';

export const group: Translation<typeof english> = {
  'group.join': 'Unirse',
  'group.leave': 'Salir',
  'group.start': 'Empezar',
  'group.manage': 'Gestionar',
  'group.show': 'Mostrar aquí',
  'group.players_one': '{{count}} jugador',
  'group.players_other': '{{count}} jugadores',
  'group.lobby':
    'De {{least}} a {{most}} jugadores. El anfitrión da la salida. La inscripción se cierra {{time}}.',
  'group.ended.cancelled': 'Se ha cancelado.',
  'group.ended.unstarted': 'Nadie dio la salida a tiempo.',
  'group.ended.gone': 'No ha podido continuar.',
  'group.leave.ask': '¿Retirarte? Abandonas tu partida en curso y no podrás volver.',
  'group.leave.confirm': 'Sí, retirarme',
  'group.leave.done': 'Te has retirado.',
  'group.manage.ask':
    'Expulsa a un jugador o cancela para todos. Las partidas afectadas terminan sin puntuar, y no se puede deshacer.',
  'group.remove': 'Expulsar a un jugador',
  'group.removed': '{{player}} ya no participa.',
  'group.cancel': 'Cancelar para todos',
  'group.cancelled': 'Se ha cancelado: {{title}} en {{channel}}.',
  'group.refuse.busy':
    '{{title}}: ya hay algo así en marcha aquí, y un canal no admite dos a la vez. {{link}}',
  'group.refuse.over': 'Ya ha terminado, así que nada ha cambiado.',
  'group.refuse.stale': 'La situación ya es otra, así que nada ha cambiado.',
  'group.refuse.started': 'Ya ha empezado. Podrás unirte la próxima vez.',
  'group.refuse.joined': 'Ya te has unido.',
  'group.refuse.not-joined': 'Solo quien participa puede salir o ser expulsado.',
  'group.refuse.full': 'Está completo, con {{most}} jugadores. Podrás unirte si alguien sale.',
  'group.refuse.too-few': 'Hacen falta al menos {{least}} jugadores. Espera a que se unan más.',
  'group.refuse.not-the-host': 'Solo pueden hacerlo el anfitrión, {{host}}, o un moderador.',
  'group.refuse.own-game':
    'Eso terminaría sin resultado tu propia partida puntuable. Acábala o abandona antes, o pídeselo a un moderador.',
  'end.time-up': 'Se acabó el tiempo.',
  'group.summons': '{{players}}: su partida está lista.',
  'group.refuse.ahead':
    'Tú también juegas, así que no puedes expulsar a quien va por delante de ti o puede adelantarte con su partida en curso, ni ganar un puesto con una expulsión. Pídeselo a un moderador que no juegue.',
  'group.results': 'Resultados',
  'group.refuse.playing':
    'Juegas en este torneo, así que no puedes terminar sus partidas. Pídeselo a un moderador que no juegue.',
  'group.lobby.scheduled':
    'De {{least}} a {{most}} jugadores. Empieza automáticamente, con un aviso poco antes.',
  'group.refuse.left': 'Ya estás fuera, y no puedes volver a entrar.',
  'group.here': 'Estoy aquí',
  'group.here.ask': '{{player}}: toca «{{button}}» para ganar si no llega ninguna jugada.',
  'group.here.noted': 'Anotado. Si tu rival no juega a tiempo, ganas tú.',
  'group.here.move': 'Te toca jugar, y tu tiempo corre.',
  'end.absent':
    'Se acabó el tiempo sin ninguna jugada ni señal de que el rival estuviera. Nadie puntúa.',
};
