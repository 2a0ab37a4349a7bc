export const games = {
  'command.games': 'Help, records and your own preferences',
  'command.games.help': 'Learn both games and their commands',
  'command.games.about': 'Version and credits',
  'command.games.preferences': 'Choose turn pings and text boards',

  'help.title': 'How to play',
  'help.mastermind.alt': 'A guess earns black and white pins against the code.',
  'help.othello.alt': 'A new disc traps a line of the other colour and flips it.',
  'help.mastermind':
    'Find the hidden code of four pegs in ten guesses. The colours are {{colours}}. A colour may appear more than once.\nEach guess earns a **black pin** for a right colour in the right place, and a **white pin** for a right colour in the wrong place.\nTry {{guess}} with `rrgg`, or {{start}} and tap.',
  'help.othello':
    'Place a disc so that it traps a straight line of the other colour between two of yours. The trapped discs flip. With no legal move you skip a turn; when neither side can move, whoever has more discs wins.\nTry {{move}} with `d3`, or {{start}} to choose an opponent.',
  'help.commands': 'All commands',

  'about.title': 'Pinflip {{version}}',
  'about.text': 'Mastermind and Othello for Discord. Free software under the MIT licence.',
  'about.credits': 'Credits',
  'about.credits-text':
    'Mastermind was invented by Mordecai Meirowitz, and Othello was given its modern rules by Goro Hasegawa. Both names belong to their owners.\nThe engine trained on positions from the French Othello Federation’s WTHOR games.\nBuilt with discord.js, and set in Inter by Rasmus Andersson.',
  'about.alt': 'The Pinflip logo',

  'preferences.title': 'Your preferences',
  'preferences.note': 'These follow you to every server.',
  'preferences.turnPings': 'Turn pings',
  'preferences.turnPings.about': 'Notify me when it is my move against a member.',
  'preferences.textBoards': 'Text boards',
  'preferences.textBoards.about': 'Show boards as text in place of pictures, for screen readers.',
  'preferences.state': '{{name}}: {{state}}',
  'state.on': 'on',
  'state.off': 'off',
} as const;
