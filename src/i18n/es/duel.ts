import type { duel as english } from '../en/duel.js';
import type { Translation } from '../translation.js';

export const duel: Translation<typeof english> = {
  'option.opponent': 'A quién desafiar (la máquina por defecto)',
  'option.level': 'El nivel de juego de la máquina',
  'option.colour': 'Tu color. Empiezan las negras',
  'option.clock': 'Un límite de tiempo por jugada',
  'option.open': 'Desafiar a quien acepte primero',
  'option.colour.black': 'negras',
  'option.colour.white': 'blancas',
  'option.colour.random': 'al azar',

  'command.undo': 'Deshaz tu última jugada',
  'button.undo': 'Deshacer',
  'button.undo-asked': 'Pedido',
  'undo.ask':
    '{{player}} le pide a {{opponent}} deshacer `{{square}}`. La partida dejaría de puntuar.',
  'undo.allowed': '{{opponent}} dejó que {{player}} deshiciera una jugada.',
  'undo.refused': 'La jugada se mantiene.',
  'undo.lapsed': 'La partida avanzó, así que la petición de deshacer ya no vale.',
  'undo.refuse.asked': 'Ya has pedido deshacer esa jugada.',
  'undo.refuse.unseen':
    'Aquí no tienes **Usar aplicaciones externas**, así que tu rival nunca vería la petición. Pide ese permiso a un admin.',
  'undo.refuse.private': 'En tu partida privada de aquí no se pueden deshacer jugadas.',
  'undo.refuse.own-request': 'Esta petición es tuya. Tiene que aceptarla tu rival.',

  'level.auto': 'automático',
  'level.beginner': 'principiante',
  'level.classic': 'clásico',
  'level.casual': 'aficionado',
  'level.club': 'club',
  'level.expert': 'experto',
  'level.master': 'maestro',

  'challenge.member': '{{host}} desafía a {{guest}} a una partida de {{game}}.',
  'challenge.open': '{{host}} busca rival para una partida de {{game}}.',
  'challenge.clock': 'Reloj: {{duration}} por jugada',
  'challenge.expires': 'Caduca {{time}}',
  'challenge.muted': 'Enviado sin aviso, por un rechazo reciente.',
  'challenge.accept': 'Aceptar',
  'challenge.decline': 'Rechazar',
  'challenge.declined': '{{guest}} rechazó el desafío de {{game}} de {{host}}.',
  'challenge.withdrawn': '{{host}} retiró su desafío de {{game}}.',
  'challenge.unanswered': 'El desafío de {{game}} de {{host}} caducó sin respuesta.',
  'challenge.cancelled': 'Se canceló el desafío de {{game}} de {{host}}.',

  'refuse.level-with-member':
    '`level` es para partidas contra la máquina. Quítalo para jugar contra un miembro.',
  'refuse.open-with-opponent':
    'Un desafío `open` es para cualquiera. Quita `open` o quita `opponent`.',
  'refuse.clock-no-bot':
    'Estoy instalado en tu cuenta y no aquí, así que no podría anunciar una derrota por tiempo. Quita `clock`.',
};
