export const codePractice = {
  'command.mastermind.puzzle': 'Deduce the code from given rows, in a rated private puzzle',
  'command.mastermind.learn': 'Short lessons, from reading pins to probes, in private',
  'mastermind.practice.puzzle': 'Mastermind puzzle',
  'mastermind.practice.learn': 'Learn Mastermind',
  'mastermind.practice.size': '{{pegs}} pegs, {{colours}} colours. Colours may repeat.',

  'mastermind.ask.crack': 'Only one code fits these rows. Find it in one guess.',
  'mastermind.ask.fit': 'Make any guess that could be the code.',
  'mastermind.ask.score':
    'Say the code is {{pegs}} `{{code}}`. Make a guess that gets {{black}} black, {{white}} white.',
  'mastermind.ask.rule-out': 'Make a guess with no colour that is ruled out.',
  'mastermind.ask.count': 'Guess all of the code’s pegs, in any order.',
  'mastermind.ask.place':
    'Put the right colour in place {{place}}. The other places are up to you.',
  'mastermind.ask.narrow':
    'Any of {{codes}} codes is possible. Make a first guess that leaves at most {{most}}, whatever its pins.',
  'mastermind.ask.probe':
    'These codes are left: {{codes}}. Make a guess that would get different pins from each.',

  'mastermind.practice.right': '`{{guess}}` is right.',
  'mastermind.practice.example': 'One right answer is `{{guess}}`.',
  'mastermind.practice.scored': '`{{guess}}` gets {{black}} black, {{white}} white.',
  'mastermind.practice.leaves': 'At worst, `{{guess}}` leaves {{left}} codes.',
  'mastermind.practice.alike': '`{{guess}}` would get the same pins from each of these: {{codes}}.',
  'mastermind.practice.ruled-out': 'Ruled out: {{colours}}.',
  'mastermind.practice.lucky': 'That was the code, but only by luck.',

  'mastermind.topic.pins': 'Reading pins',
  'mastermind.topic.repeats': 'Repeats',
  'mastermind.topic.ruling-out': 'Ruling colours out',
  'mastermind.topic.counting': 'Counting a colour',
  'mastermind.topic.places': 'Fixing a place',
  'mastermind.topic.checking': 'Checking every row',
  'mastermind.topic.first-guess': 'The first guess',
  'mastermind.topic.probes': 'Probes',

  'mastermind.lesson.pins':
    'A peg of the right colour in the right place gets a **black** pin. A right colour in the wrong place gets a **white** one. The pins do not say which pegs earned them.',
  'mastermind.lesson.repeats':
    'Each peg of the code gives **one pin at most**, black before white. If the code has one red and you guess three, only one of them gets a pin.',
  'mastermind.lesson.ruling-out':
    'A row with **no pins** rules out all of its colours. A row with a pin for every peg rules out all the others. And when pegs that you know of explain all of a row’s pins, its other colours are out.',
  'mastermind.lesson.counting':
    'Add black and white together: that is **how many of a row’s pegs are in the code**. A row of one colour counts that colour. In other rows, take away the pins of the pegs that you know.',
  'mastermind.lesson.places':
    '**Black pins** tell places. If only one peg can have earned a black pin, it is in place. If one change adds or loses a black pin, that place is settled. With no black pin, every peg of the row is out of place.',
  'mastermind.lesson.checking':
    'Before you play a guess, **suppose that it is the code**, and score each earlier row against it. If any row would get other pins than it has, your guess cannot be the code.',
  'mastermind.lesson.first-guess':
    'A first guess is for **splitting the codes evenly**, and a row of one colour does that worst. With six colours, two pairs have the best worst case, and a pair with two others comes close. With more colours, try more of them at once.',
  'mastermind.lesson.probes':
    'When the codes that are left are much alike, trying each in turn is slow. A **probe** cannot be the code, but gets different pins from each of them, so your next guess is sure to win.',
} as const;
