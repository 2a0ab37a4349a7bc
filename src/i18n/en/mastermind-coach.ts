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
  'coach.mastermind.best': 'A best guess is {{pegs}} `{{guess}}`.',
  'coach.mastermind.estimated': 'By my estimate, the best guess is {{pegs}} `{{guess}}`.',
  'coach.mastermind.sampled':
    'Try {{pegs}} `{{guess}}`. There are too many codes to try them all, so this is the best guess of a sample.',
  'coach.mastermind.narrowed_one': '{{before}} → {{count}} code left',
  'coach.mastermind.narrowed_other': '{{before}} → {{count}} codes left',
  'coach.mastermind.better': 'Better: {{pegs}} `{{guess}}`',
  'coach.mastermind.key':
    'Skill is 99 for a best guess, and 0 for a turn thrown away. Luck is 50 for middling pins.',
  'coach.mastermind.key-estimate': 'In a game this large, both are estimates.',
  'coach.mastermind.key-sampled': 'Some better guesses are the best of a sample.',
  'coach.grade.best': 'Best guess',
  'coach.grade.good': 'Good guess',
  'coach.grade.loose': 'Loose guess',
  'coach.grade.wasted': 'Wasted guess',
  'coach.review.mastermind': 'Mastermind review',
  'coach.mastermind.scores': 'Skill {{skill}} · Luck {{luck}}',
  'coach.mastermind.cause.guesses':
    'The choice of guesses mattered most: it cost about {{turns}} turns, above all in row {{number}}.',
  'coach.mastermind.cause.good-luck': 'Luck mattered most: the pins saved about {{turns}} turns.',
  'coach.mastermind.cause.bad-luck': 'Bad luck mattered most: the pins cost about {{turns}} turns.',
  'coach.grade.won': 'Cracked it',
  'coach.grade.probe': 'Good probe',
  'coach.mastermind.odds': 'It won, at a chance of 1 in {{codes}}.',
  'coach.mastermind.better-on-average': 'Better on average: {{pegs}} `{{guess}}`',
  'coach.mastermind.settles.code':
    'That is a probe: it cannot be the code, but any pins leave only one.',
  'coach.mastermind.settles.place':
    'That is a probe: it cannot be the code, but it settles place {{place}}, and leaves at most {{most}} codes.',
  'coach.mastermind.settles.count':
    'That is a probe: it cannot be the code, but it settles how often {{peg}} appears, and leaves at most {{most}} codes.',
  'coach.mastermind.settles.nothing':
    'That is a probe: it cannot be the code, but its pins tell {{groups}} groups of codes apart.',
  'coach.mastermind.certain': 'The code was certain after row {{number}}.',
  'coach.mastermind.bots-line': 'My own line: {{guesses}}',
  'coach.mastermind.alt': 'The guesses, each with its skill: {{rows}}.',
  'coach.button.deduction': 'Show a deduction',
  'coach.mastermind.proof': 'Why only one code was left:',
  'coach.mastermind.sound': 'Every guess was sound.',
} as const;
