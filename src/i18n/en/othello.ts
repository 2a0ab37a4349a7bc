export const othello = {
  'command.othello': 'Outflank and flip discs, against a friend or the computer',
  'command.othello.move': 'Play a move. Starts a game against the computer if none is running',
  'command.othello.move.square': 'The square, such as d3',
  'command.othello.start': 'Start a game of Othello, against a member or the computer',
  'command.othello.start.opening': 'Start from a random, even position',
  'command.othello.board': 'Bring the Othello board to the bottom of the channel',
  'command.othello.resign': 'Give up the game',

  'othello.black': 'Black',
  'othello.white': 'White',
  'othello.title-daily': 'Daily Othello',
  'othello.score': 'Black {{black}} – {{white}} White',
  'othello.to-move': '**{{colour}} to move.**',
  'othello.member-to-move': '**{{colour}} to move:** {{player}}',
  'othello.thinking': '**{{colour}} is thinking…**',
  'othello.last-move': '{{colour}} played `{{square}}`.',
  'othello.named-opening': 'Opening: {{name}}',
  // Which list to take openings' names from: `english` or `japanese`.
  'othello.opening-names': 'english',
  'othello.text-key': '`X` black, `O` white, `*` a legal move',
  'othello.no-move-yet': 'No move yet.',
  'othello.button.squares': 'Squares',
  'othello.spoken.move': '{{colour}} played {{square}} and flipped {{squares}}.',
  'othello.spoken.score': 'Score: Black {{black}}, White {{white}}.',
  'othello.legal-moves': 'Legal moves: {{moves}}',
  'othello.choose': 'Play {{first}} to {{last}}',

  'othello.skip.title': '{{colour}} skips a turn',
  'othello.skip.now': '{{colour}} has no legal move, so {{other}} moves again.',
  'othello.skip.earlier': '{{colour}} had no legal move, so {{other}} played {{moves}}.',

  'othello.final.win': 'Final score: {{colour}} wins',
  'othello.final.draw': 'Final score: a draw',
  'othello.final.no-result': 'Final score: no result',
  'othello.final.official': 'Official score {{black}}–{{white}} (empty squares go to the winner)',
  'othello.final.official-reason': 'Neither side can move.',

  'othello.alt':
    'Othello board. Black has {{black}}: {{blackSquares}}. White has {{white}}: {{whiteSquares}}.',
  'othello.alt.none': 'none',
  'othello.alt.last': 'Last move: {{square}}.',
  'othello.alt.flipped': 'It flipped {{squares}}.',
  'othello.alt.legal': '{{colour}} may play {{moves}}.',

  'othello.opening': 'Starts from a random, even position',

  'othello.refuse.not-a-square':
    '{{text}} is not a square. Type a letter from a to h and a number from 1 to 8.',
  'othello.refuse.occupied': '{{text}} is already taken.',
  'othello.refuse.flips-nothing':
    '{{text}} flips nothing. A move must trap the other side’s discs in a line.',
  'othello.refuse.no-game': 'No game is running here, so your move would be the first.',
  'othello.final.official-draw': 'Official score {{black}}–{{white}} (empty squares are shared)',
  'opening.Perpendicular': 'Perpendicular',
  'opening.Parallel': 'Parallel',
  'opening.Diagonal': 'Diagonal',
  'opening.X-square': 'X-square',
  'opening.variation': '{{name}} variation',
  'opening.continuation': 'continuation',
  'opening.alternative': 'alternative',
  'opening.mainline': '{{name}}, main line',
} as const;
