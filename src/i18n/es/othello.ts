import type { othello as english } from '../en/othello.js';
import type { Translation } from '../translation.js';

export const othello: Translation<typeof english> = {
  'command.othello': 'Encierra y voltea fichas, contra un amigo o la máquina',
  'command.othello.move': 'Haz una jugada. Empieza una partida contra la máquina si no hay ninguna',
  'command.othello.move.square': 'La casilla, por ejemplo d3',
  'command.othello.start': 'Empieza una partida de Othello, contra un miembro o la máquina',
  'command.othello.start.opponent': 'A quién desafiar (la máquina por defecto)',
  'command.othello.start.level': 'El nivel de juego de la máquina',
  'command.othello.start.colour': 'Tu color. Empiezan las negras',
  'command.othello.start.opening': 'Empezar desde una posición igualada al azar',
  'command.othello.start.clock': 'Un límite de tiempo por jugada',
  'command.othello.start.open': 'Desafiar a quien acepte primero',
  'command.othello.board': 'Trae el tablero de Othello al final del canal',
  'command.othello.undo': 'Deshaz tu última jugada',
  'command.othello.resign': 'Abandona la partida',

  'level.beginner': 'principiante',
  'level.classic': 'clásico',
  'level.casual': 'aficionado',
  'level.club': 'club',
  'level.expert': 'experto',
  'level.master': 'maestro',

  'option.colour.black': 'negras',
  'option.colour.white': 'blancas',
  'option.colour.random': 'al azar',

  'othello.black': 'negras',
  'othello.white': 'blancas',
  'othello.title-daily': 'Othello del día',
  'othello.score': 'Negras {{black}} – {{white}} Blancas',
  'othello.to-move': '**Juegan las {{colour}}.**',
  'othello.member-to-move': '**Juegan las {{colour}}:** {{player}}',
  'othello.thinking': '**Las {{colour}} están pensando…**',
  'othello.last-move': 'Las {{colour}} jugaron `{{square}}`.',
  'othello.text-key': '`X` negras, `O` blancas, `*` jugada posible',
  'othello.legal-moves': 'Jugadas posibles: {{moves}}',
  'othello.choose': 'Jugar de {{first}} a {{last}}',
  'othello.button.undo': 'Deshacer',

  'othello.skip.title': 'Las {{colour}} pasan',
  'othello.skip.now': 'Las {{colour}} no tienen jugada, así que vuelven a jugar las {{other}}.',
  'othello.skip.earlier':
    'Las {{colour}} no tenían jugada, así que las {{other}} jugaron {{moves}}.',

  'othello.final.win': 'Resultado final: ganan las {{colour}}',
  'othello.final.draw': 'Resultado final: empate',
  'othello.final.no-result': 'Resultado final: partida sin decidir',
  'othello.final.official': 'Resultado oficial: {{black}}–{{white}}',
  'othello.final.official-reason': 'Ningún bando puede jugar.',

  'othello.alt':
    'Tablero de Othello. Las negras tienen {{black}}: {{blackSquares}}. Las blancas tienen {{white}}: {{whiteSquares}}.',
  'othello.alt.none': 'ninguna',
  'othello.alt.last': 'Última jugada: {{square}}.',
  'othello.alt.flipped': 'Volteó {{squares}}.',
  'othello.alt.legal': 'Las {{colour}} pueden jugar {{moves}}.',

  'challenge.member': '{{host}} desafía a {{guest}} a una partida de Othello.',
  'challenge.open': '{{host}} busca rival para una partida de Othello.',
  'challenge.clock': 'Reloj: {{duration}} por jugada',
  'challenge.opening': 'Empieza desde una posición igualada al azar',
  'challenge.expires': 'Caduca {{time}}',
  'challenge.accept': 'Aceptar',
  'challenge.decline': 'Rechazar',
  'challenge.declined': '{{guest}} rechazó el desafío de Othello de {{host}}.',
  'challenge.withdrawn': '{{host}} retiró su desafío de Othello.',
  'challenge.unanswered': 'El desafío de Othello de {{host}} caducó sin respuesta.',
  'challenge.cancelled': 'Se canceló el desafío de Othello de {{host}}.',

  'undo.ask':
    '{{player}} le pide a {{opponent}} deshacer `{{square}}`. La partida dejaría de puntuar.',
  'undo.allowed': '{{opponent}} dejó que {{player}} deshiciera una jugada.',
  'undo.refused': 'La jugada se mantiene.',
  'undo.lapsed': 'La partida avanzó, así que la petición de deshacer ya no vale.',
  'undo.refuse.own-request': 'Esta petición es tuya. Tiene que aceptarla tu rival.',

  'othello.refuse.not-a-square':
    '{{text}} no es una casilla. Escribe una letra de la a a la h y un número del 1 al 8.',
  'othello.refuse.occupied': 'La casilla {{text}} ya está ocupada.',
  'othello.refuse.flips-nothing':
    '{{text}} no voltea ninguna ficha. Una jugada debe encerrar una línea de fichas rivales.',
  'othello.refuse.no-game':
    'Aquí no hay ninguna partida en curso, así que tu jugada sería la primera.',
  'othello.refuse.level-with-member':
    '`level` es para partidas contra la máquina. Quítalo para jugar contra un miembro.',
  'othello.refuse.open-with-opponent':
    'Un desafío `open` es para cualquiera. Quita `open` o quita `opponent`.',
  'othello.refuse.clock-no-bot':
    'Estoy instalado en tu cuenta y no aquí, así que no podría anunciar una derrota por tiempo. Quita `clock`.',
};
