export const formats = {
  'command.othello.review.find':
    'Look for games by a player’s name, the first moves or a score such as 33-31',
  'coach.pick.matching': 'Those that fit {{text}}: **{{number}}**.',
  'coach.pick.find':
    'To narrow the list, give `find` a player’s name, the first moves or a score such as `33-31`.',
  'coach.file.bare-link':
    'That link has no moves in it, and I never open links. Paste the moves, or attach the game.',
  'coach.file.broken-json':
    'That JSON is damaged, or is no game from Othello Quest or Egaroucid. Save it again.',
  'coach.file.broken-wthor':
    'That WTHOR file is cut off, or is not one of games on an 8×8 board. Send a whole `.wtb` file.',
  'coach.file.too-deep':
    'Its brackets are nested too deeply for a game. Save it again, or paste the moves.',
  'coach.fault-without-line': 'I stopped at **move {{move}}** of game {{game}}. {{reason}}',
  'coach.fault.misnumbered':
    '{{text}} must be the number in exactly one cell of the grid, in line with its columns.',
  'coach.fault.too-deep': 'Variations are nested too deeply at {{text}}.',
  'coach.pick.unfitting':
    'That game does not fit {{text}}. To review it all the same, leave out `find`.',
  'client.twice': '“{{name}}” is given twice.',
} as const;
