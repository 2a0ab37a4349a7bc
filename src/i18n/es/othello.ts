import type { othello as english } from '../en/othello.js';
import type { Translation } from '../translation.js';

export const othello: Translation<typeof english> = {
  'command.othello': 'Encierra y voltea fichas, contra un amigo o la máquina',
  'command.othello.move': 'Haz una jugada. Empieza una partida contra la máquina si no hay ninguna',
  'command.othello.move.square': 'La casilla, por ejemplo d3',
  'command.othello.start': 'Empieza una partida de Othello, contra un miembro o la máquina',
  'command.othello.start.opening': 'Empezar desde una posición igualada al azar',
  'command.othello.board': 'Trae el tablero de Othello al final del canal',
  'command.othello.resign': 'Abandona la partida',

  'othello.black': 'negras',
  'othello.white': 'blancas',
  'othello.title-daily': 'Othello del día',
  'othello.score': 'Negras {{black}} – {{white}} Blancas',
  'othello.to-move': '**Juegan las {{colour}}.**',
  'othello.member-to-move': '**Juegan las {{colour}}:** {{player}}',
  'othello.thinking': '**Las {{colour}} están pensando…**',
  'othello.last-move': 'Las {{colour}} jugaron `{{square}}`.',
  'othello.named-opening': 'Apertura: {{name}}',
  // Which list to take openings' names from: `english` or `japanese`.
  'othello.opening-names': 'english',
  'othello.text-key': '`X` negras, `O` blancas, `*` jugada posible',
  'othello.no-move-yet': 'Aún no hay jugadas.',
  'othello.button.squares': 'Casillas',
  'othello.spoken.move': 'Las {{colour}} jugaron {{square}} y voltearon {{squares}}.',
  'othello.spoken.score': 'Marcador: negras {{black}}, blancas {{white}}.',
  'othello.legal-moves': 'Jugadas posibles: {{moves}}',
  'othello.choose': 'Jugar de {{first}} a {{last}}',

  'othello.skip.title': 'Las {{colour}} pasan',
  'othello.skip.now': 'Las {{colour}} no tienen jugada, así que vuelven a jugar las {{other}}.',
  'othello.skip.earlier':
    'Las {{colour}} no tenían jugada, así que las {{other}} jugaron {{moves}}.',

  'othello.final.win': 'Resultado final: ganan las {{colour}}',
  'othello.final.draw': 'Resultado final: empate',
  'othello.final.no-result': 'Resultado final: partida sin decidir',
  'othello.final.official':
    'Resultado oficial: {{black}}–{{white}} (las casillas vacías son para quien gana)',
  'othello.final.official-reason': 'Ningún bando puede jugar.',

  'othello.alt':
    'Tablero de Othello. Las negras tienen {{black}}: {{blackSquares}}. Las blancas tienen {{white}}: {{whiteSquares}}.',
  'othello.alt.none': 'ninguna',
  'othello.alt.last': 'Última jugada: {{square}}.',
  'othello.alt.flipped': 'Volteó {{squares}}.',
  'othello.alt.legal': 'Las {{colour}} pueden jugar {{moves}}.',

  'othello.opening': 'Empieza desde una posición igualada al azar',

  'othello.refuse.not-a-square':
    '{{text}} no es una casilla. Escribe una letra de la a a la h y un número del 1 al 8.',
  'othello.refuse.occupied': 'La casilla {{text}} ya está ocupada.',
  'othello.refuse.flips-nothing':
    '{{text}} no voltea ninguna ficha. Una jugada debe encerrar una línea de fichas rivales.',
  'othello.refuse.no-game':
    'Aquí no hay ninguna partida en curso, así que tu jugada sería la primera.',
  'othello.final.official-draw':
    'Resultado oficial: {{black}}–{{white}} (las casillas vacías se reparten)',
  'opening.Perpendicular': 'Perpendicular',
  'opening.Parallel': 'Paralela',
  'opening.Diagonal': 'Diagonal',
  'opening.X-square': 'Casilla X',
  'opening.variation': 'Variante {{name}}',
  'opening.continuation': 'continuación',
  'opening.alternative': 'alternativa',
  'opening.mainline': '{{name}}, línea principal',
};
