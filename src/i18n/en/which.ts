export const which = {
  'which.just-ended': 'Your game has just ended: {{game}}',
  'which.group-goes-on': 'Your game has ended, and the others are still playing: {{game}}',
  'which.other-turn': 'It is now your move in another game too: {{game}}',
  'which.left-alone': 'You left this open a while ago: {{game}}',
  'which.also': 'Open here: {{game}}',
  'which.ask': '{{move}} was not played. Where should it go?',
  'which.nowhere': '{{move}} was not played, and no game here could take it just now.',
  'which.channel': 'The channel’s game',
  'which.new': 'New game, in public',
  'which.sent': '{{move}} goes to the game that you chose.',
  'match.private': 'Private {{game}}',
  'mine.lobby': 'Waiting to start',
  'button.resume': 'Show board',
  'button.close': 'Close',
  'button.private': 'Play in private',
  'option.private': 'Play in a message that only you see, beside the channel’s game',
  'refuse.private-thread':
    'A private game needs no thread. Leave out either `private` or `thread`.',
  'refuse.private-with-member':
    'Only you would see a private game. Leave out `private` to play a member.',
  'refuse.busy-private':
    'You already have this running: {{game}}. Finish it or resign to start another.',
  'refuse.busy-offer': 'You can have a game of your own instead.',
  'practice.closed': 'Closed.',
  'coach.refuse.hint-withheld':
    'Lessons and training have no hints. Try a move: a miss is explained, and costs no rating.',
} as const;
