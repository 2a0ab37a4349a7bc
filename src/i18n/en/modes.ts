export const modes = {
  'option.hard': 'Every guess must fit all the pins so far',
  'hard.rule': 'Hard mode: every guess must fit all the pins so far.',
  'hard.refuse':
    'That contradicts **row {{number}}** ({{row}}): if it were the code, that row would show {{black}} black, {{white}} white. In hard mode a guess must fit all the pins so far. No guess was used.',
  'hard.review': 'Each guess is compared only with those that hard mode allowed.',

  'option.digits': 'Show pegs as numbers, as in Bulls and Cows',
  'digits.intro': 'Crack the code of {{pegs}} digits. A digit may appear more than once.',
  'digits.intro-no-repeats': 'Crack the code of {{pegs}} digits. No digit appears twice.',
  'digits.pin-key':
    'Round black pin: right digit, right place. White diamond: right digit, wrong place.',
  'digits.refuse.unknown-colour':
    '{{text}} is not a digit in this game, so no guess was used. The digits are:\n{{colours}}',
  'digits.refuse.wrong-length':
    'A code has {{pegs}} digits and that has {{length}}, so no guess was used. The digits are:\n{{colours}}',
  'digits.refuse.repeated-colour':
    'No digit may repeat in this game, and that has {{colour}} more than once. No guess was used.',
} as const;
