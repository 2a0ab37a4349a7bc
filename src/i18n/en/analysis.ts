export const analysis = {
  'command.othello.analyse': 'Move both sides on a private board, with the value of every move',
  'coach.button.analyse': 'Analyse',
  'analysis.title': 'Analysis: move {{number}}',
  'analysis.title-end': 'Analysis: the end',
  'analysis.played': 'The game went on with {{move}}.',
  'analysis.variation': 'Your line, from move {{number}}: {{line}}',
  'analysis.best-line': 'Best line: {{line}}',
  'analysis.button.forward': 'Forward',
  'analysis.button.game': 'As played',
  'analysis.jump': 'Go back to…',
  'analysis.export': 'Up to this position:',
} as const;
