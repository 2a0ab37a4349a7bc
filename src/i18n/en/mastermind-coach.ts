export const mastermindCoach = {
  'command.mastermind.hint': 'Get a private hint, one step at a time',
  'command.mastermind.review': 'See the skill and the luck in each guess',
  'coach.button.check-guess': 'Check my last guess',
  'coach.button.best-guess': 'Show a best guess',
  'coach.mastermind.codes-left_one': '**{{count}} code** is left that fits the pins.',
  'coach.mastermind.codes-left_other': '**{{count}} codes** are left that fit the pins.',
  'coach.mastermind.consistent': 'Your last guess fitted every earlier row. Good thinking.',
  'coach.mastermind.probe':
    'Your last guess could not have been the code, but it was a good probe: I found none better.',
  'coach.mastermind.contradiction':
    'Your last guess contradicted **row {{number}}** ({{row}}). Had it been the code, that row would show {{black}} black, {{white}} white.',
  'coach.mastermind.best': 'A best guess is {{pegs}} `{{guess}}`.',
  'coach.mastermind.estimated': 'By my estimate, the best guess is {{pegs}} `{{guess}}`.',
  'coach.mastermind.sampled':
    'Try {{pegs}} `{{guess}}`. There are too many codes to try them all, so this is the best guess of a sample.',
  'coach.mastermind.totals': 'Good guesses: **{{good}} of {{total}}**.',
  'coach.mastermind.narrowed_one': '{{before}} → {{count}} code left',
  'coach.mastermind.narrowed_other': '{{before}} → {{count}} codes left',
  'coach.mastermind.figures': 'Skill: {{lost}} guesses lost · Luck: {{luck}}',
  'coach.mastermind.better': 'Better: {{pegs}} `{{guess}}`',
  'coach.mastermind.key':
    'Skill shows how many guesses were lost on average, compared with the best guess, so 0 is perfect. Luck shows how many the pins saved you.',
  'coach.mastermind.key-estimate': '≈ marks an estimate.',
  'coach.mastermind.key-sampled': 'Some better guesses are the best of a sample.',
  'coach.mastermind.shortened':
    'For the figures behind each guess as well, I need the Embed Links permission here.',
  'coach.grade.best': 'Best guess',
  'coach.grade.good': 'Good guess',
  'coach.grade.loose': 'Loose guess',
  'coach.grade.wasted': 'Wasted guess',
  'coach.fortune.lucky': 'The pins were lucky.',
  'coach.fortune.unlucky': 'The pins were unlucky.',
  'coach.fortune.even': 'Luck played little part.',
  'coach.review.mastermind': 'Mastermind review',
} as const;
