export const history = {
  'command.games.mine': 'Your running games, with those that wait for you first',
  'command.games.history': 'Finished games, to review, replay or export',
  'command.games.history.player': 'Whose games to show (yours unless you choose)',

  'match.against': '{{game}} vs {{opponent}}',
  'match.against-computer': '{{game}} vs computer',
  'match.daily': 'Daily {{game}}, {{date}}',

  'mine.title': 'Your running games',
  'mine.none':
    'You have no game running. {{help}} shows how to start one, and {{history}} has those that are over.',
  'mine.your-move': '**Your move**',
  'mine.your-answer': '**You are challenged**',
  'mine.their-move': 'Their move',
  'mine.their-answer': 'Challenge sent',
  'mine.locked': 'Thread locked',

  'slow.reminder': '{{player}}, it is still your move. Your time runs out {{time}}.',

  'preferences.slowPings': 'Slow game pings',
  'preferences.slowPings.about':
    'The same, only for games with a clock of an hour or more. Even when this is off, you get one reminder before you would lose on time.',

  'history.title': 'Finished games',
  'history.own.none': '{{player}}, you have no finished games yet.',
  'history.own.note': 'A daily puzzle appears once its day is over.',
  'history.other.none': '{{player}} has no finished games to show you.',
  'history.other.note': 'Only games in channels that you can see here are listed.',
  'history.won': 'Won',
  'history.lost': 'Lost',
  'history.drawn': 'Drawn',
  'history.no-result': 'No result',
  'history.rating': 'Rating {{after}} ({{change}})',
  'history.guesses_one': '{{count}} guess',
  'history.guesses_other': '{{count}} guesses',
  'history.open': 'Open a game',
  'history.newer': 'Newer',
  'history.older': 'Older',
  'history.gone': 'That game has been erased, or is in a channel that you can no longer see.',
  'history.export-all': 'Export all',
  'history.export.done_one': '{{count}} game of {{game}}.',
  'history.export.done_other': '{{count}} games of {{game}}, oldest first.',
  'history.export.cut': 'That is as many as one file holds, so older games are left out.',
  'history.export.none':
    'There is nothing to export. Only games of {{games}} in which a move was made go into a file.',
  'history.export.no-attach':
    'I need the Attach Files permission here to send a file. Ask an admin, or try another channel.',
  'history.as': 'As {{colour}}: {{score}}',
  'history.export.left-out': '{{game}} has no file format, so its games are left out.',
} as const;
