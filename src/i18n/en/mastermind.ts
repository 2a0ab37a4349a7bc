export const mastermind = {
  'command.mastermind': 'Crack a secret code of coloured pegs',
  'command.mastermind.guess': 'Make a guess. Starts a game if none is running',
  'command.mastermind.guess.code':
    'Pegs such as rrgg: r red, g green, y yellow, b blue, w white, d dark',
  'command.mastermind.start': 'Start a game of Mastermind',
  'command.mastermind.start.pegs': 'Pegs in the code (4 unless you choose)',
  'command.mastermind.start.colours': 'Colours to choose from (6 unless you choose)',
  'command.mastermind.start.guesses': 'Guesses allowed (10 unless you choose)',
  'command.mastermind.start.repeats':
    'Whether a colour may appear more than once (yes unless you choose)',
  'command.mastermind.start.solo': 'Only you may guess',
  'command.mastermind.board': 'Bring the Mastermind board to the bottom of the channel',
  'command.mastermind.resign': 'Give up and see the code',

  'peg.r': 'red',
  'peg.g': 'green',
  'peg.y': 'yellow',
  'peg.b': 'blue',
  'peg.w': 'white',
  'peg.d': 'dark',
  'peg.o': 'orange',
  'peg.p': 'purple',
  'peg.c': 'cyan',
  'peg.m': 'magenta',

  'mastermind.title-daily': 'Daily Mastermind',
  'mastermind.intro': 'Crack the code of {{pegs}} pegs. A colour may appear more than once.',
  'mastermind.intro-no-repeats': 'Crack the code of {{pegs}} pegs. No colour appears twice.',
  'mastermind.pin-key':
    'Round black pin: right colour, right place. White diamond: right colour, wrong place.',
  'mastermind.set-by': '{{setter}} set the code.',
  'mastermind.row': '`{{guess}}` {{black}} black, {{white}} white',
  'mastermind.left_one': '**{{count}} guess left**',
  'mastermind.left_other': '**{{count}} guesses left**',
  'mastermind.open-to-all': 'Anyone may guess',
  'mastermind.guesser': '{{player}} to guess',
  'mastermind.computer-guessing': 'The computer is guessing…',
  'mastermind.button.play': 'Guess {{guess}}',
  'mastermind.button.guess': 'Guess',

  'mastermind.final.cracked_one': 'Final score: cracked in {{count}} guess',
  'mastermind.final.cracked_other': 'Final score: cracked in {{count}} guesses',
  'mastermind.final.uncracked': 'Final score: the code was not cracked',
  'mastermind.final.code': 'The code was `{{code}}`',
  'mastermind.final.cracked-by': '{{player}} cracked it.',
  'mastermind.final.out-of-guesses': 'All {{count}} guesses are used up.',
  'mastermind.final.given-up': 'The game was given up.',

  'mastermind.alt': 'Mastermind board with {{used}} of {{guesses}} guesses made.',
  'mastermind.alt.row': '{{guess}}: {{black}} black, {{white}} white.',
  'mastermind.alt.covered': 'The code is covered.',
  'mastermind.alt.open': 'The code is {{code}}.',

  'mastermind.pad.title': 'Your guess',
  'mastermind.pad.delete': 'Delete',
  'mastermind.pad.submit': 'Submit',

  'mastermind.refuse.unknown-colour':
    '{{text}} is not a colour in this game, so no guess was used. The colours are:\n{{colours}}',
  'mastermind.refuse.wrong-length':
    'A code has {{pegs}} pegs and that has {{length}}, so no guess was used. The colours are:\n{{colours}}',
  'mastermind.refuse.repeated-colour':
    'No colour may repeat in this game, and that has {{colour}} more than once. No guess was used.',
  'mastermind.refuse.already-guessed':
    'That was already guessed in row {{row}}, so no guess was used. Try another.',
  'mastermind.refuse.setter': 'You set this code, so you cannot guess it.',
  'mastermind.refuse.out-of-range': '`{{setting}}` must be from {{min}} to {{max}}.',
  'mastermind.refuse.too-few-colours':
    'Without repeats, {{pegs}} pegs need at least {{pegs}} colours. Add colours, or allow repeats.',
  'mastermind.pad.last': 'Last guess',
  'mastermind.pad.type': 'Type',
  'mastermind.pad.shared': '-# For the shared game in {{channel}}. Everyone sees what you submit.',
  'mastermind.pad.short_one': 'Add {{count}} more peg first. No guess was used.',
  'mastermind.pad.short_other': 'Add {{count}} more pegs first. No guess was used.',
} as const;
