export const othello = {
  'command.othello': 'Outflank and flip discs, against a friend or the computer',
  'command.othello.move': 'Play a move. Starts a game against the computer if none is running',
  'command.othello.move.square': 'The square, such as d3',
  'command.othello.start': 'Start a game of Othello, against a member or the computer',
  'command.othello.start.opponent': 'Who to challenge (the computer unless you choose)',
  'command.othello.start.level': 'How well the computer plays',
  'command.othello.start.colour': 'Your colour. Black moves first',
  'command.othello.start.opening': 'Start from a random, even position',
  'command.othello.start.clock': 'A time limit for each move',
  'command.othello.start.open': 'Challenge whoever accepts first',
  'command.othello.board': 'Bring the Othello board to the bottom of the channel',
  'command.othello.undo': 'Take back your last move',
  'command.othello.resign': 'Give up the game',

  'level.beginner': 'beginner',
  'level.classic': 'classic',
  'level.casual': 'casual',
  'level.club': 'club',
  'level.expert': 'expert',
  'level.master': 'master',

  'option.colour.black': 'black',
  'option.colour.white': 'white',
  'option.colour.random': 'random',

  'othello.black': 'Black',
  'othello.white': 'White',
  'othello.title-daily': 'Daily Othello',
  'othello.score': 'Black {{black}} – {{white}} White',
  'othello.to-move': '**{{colour}} to move.**',
  'othello.member-to-move': '**{{colour}} to move:** {{player}}',
  'othello.thinking': '**{{colour}} is thinking…**',
  'othello.last-move': '{{colour}} played `{{square}}`.',
  'othello.text-key': '`X` black, `O` white, `*` a legal move',
  'othello.legal-moves': 'Legal moves: {{moves}}',
  'othello.choose': 'Play {{first}} to {{last}}',
  'othello.button.undo': 'Undo',

  'othello.skip.title': '{{colour}} skips a turn',
  'othello.skip.now': '{{colour}} has no legal move, so {{other}} moves again.',
  'othello.skip.earlier': '{{colour}} had no legal move, so {{other}} played {{moves}}.',

  'othello.final.win': 'Final score: {{colour}} wins',
  'othello.final.draw': 'Final score: a draw',
  'othello.final.no-result': 'Final score: no result',
  'othello.final.official': 'Official score {{black}}–{{white}}',
  'othello.final.official-reason': 'Neither side can move.',

  'othello.alt':
    'Othello board. Black has {{black}}: {{blackSquares}}. White has {{white}}: {{whiteSquares}}.',
  'othello.alt.none': 'none',
  'othello.alt.last': 'Last move: {{square}}.',
  'othello.alt.flipped': 'It flipped {{squares}}.',
  'othello.alt.legal': '{{colour}} may play {{moves}}.',

  'challenge.member': '{{host}} challenges {{guest}} to Othello.',
  'challenge.open': '{{host}} challenges anyone to Othello.',
  'challenge.clock': 'Clock: {{duration}} a move',
  'challenge.opening': 'Starts from a random, even position',
  'challenge.expires': 'Expires {{time}}',
  'challenge.accept': 'Accept',
  'challenge.decline': 'Decline',
  'challenge.declined': '{{guest}} declined the Othello challenge from {{host}}.',
  'challenge.withdrawn': '{{host}} withdrew their Othello challenge.',
  'challenge.unanswered': 'The Othello challenge from {{host}} expired without an answer.',
  'challenge.cancelled': 'The Othello challenge from {{host}} was cancelled.',

  'undo.ask':
    '{{player}} asks {{opponent}} to let them take back `{{square}}`. The game would not be rated.',
  'undo.allowed': '{{opponent}} let {{player}} take back a move.',
  'undo.refused': 'The move stands.',
  'undo.lapsed': 'The game moved on, so the request to undo has lapsed.',
  'undo.refuse.own-request': 'This is your own request. Your opponent has to accept it.',

  'othello.refuse.not-a-square':
    '{{text}} is not a square. Type a letter from a to h and a number from 1 to 8.',
  'othello.refuse.occupied': '{{text}} is already taken.',
  'othello.refuse.flips-nothing':
    '{{text}} flips nothing. A move must trap the other side’s discs in a line.',
  'othello.refuse.no-game': 'No game is running here, so your move would be the first.',
  'othello.refuse.level-with-member':
    '`level` is for games against the computer. Leave it out to play a member.',
  'othello.refuse.open-with-opponent':
    'An `open` challenge is for anyone. Leave out either `open` or `opponent`.',
  'othello.refuse.clock-no-bot':
    'I am installed on your account, not here, so I could not announce a loss on time. Leave out `clock`.',
} as const;
