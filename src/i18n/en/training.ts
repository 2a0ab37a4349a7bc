export const training = {
  'command.othello.train': 'Repeat your own reviewed mistakes, or drill an opening, in private',
  'command.othello.train.opening': 'An opening to drill, by name',
  'command.othello.train.colour': 'Your colour in the opening drill',
  'train.title': 'Training ({{due}} due)',
  'train.task': 'You went wrong here in a game. The board is turned round: find a good move.',
  'train.comes-back': 'It comes back {{time}}.',
  'train.learnt': 'You have learnt this one, and it will not come back.',
  'train.done': 'That was the last one due.',
  'train.none-due': 'None of your mistakes is due. The next comes back {{time}}.',
  'train.none':
    'You have no mistakes to repeat. Finish a game and use {{review}}, and its worst will come back here.',
  'drill.title': 'Opening drill',
  'drill.unknown': 'No opening is called {{text}}. Type a few letters, and pick one from the list.',
  'drill.again': 'Again',
  'drill.as-black': 'As Black',
  'drill.as-white': 'As White',
  'train.door': 'My {{game}} mistakes',
} as const;
