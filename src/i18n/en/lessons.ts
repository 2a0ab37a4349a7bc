export const lessons = {
  'learn.menu': 'Learn Othello',
  'learn.intro': 'Each lesson is a few positions to solve by tapping. Your progress is kept.',
  'learn.all-done': 'You have finished every lesson. {{puzzle}} has practice without end.',
  'learn.choose': 'Choose a lesson',
  'learn.title': 'Lesson {{number}}: {{topic}} ({{step}}/{{steps}})',
  'learn.done': 'That completes the lesson. Next: **{{topic}}**.',
  'learn.last-done': 'That completes the last lesson. Next come the rated puzzles.',
  'learn.first-loss':
    'New to Othello? A few short lessons go a long way: tap Lessons, or use `/othello learn`.',
  'learn.button.begin': 'Start',
  'learn.button.continue': 'Continue',
  'learn.button.menu': 'Lessons',
  'learn.button.lesson': 'Lesson: {{topic}}',

  'topic.flipping': 'Flipping',
  'topic.skips': 'Skips and the end',
  'topic.corners': 'Corners',
  'topic.stable': 'Stable discs',
  'topic.x-squares': 'X-squares',
  'topic.edges': 'C-squares and edges',
  'topic.fewer': 'Fewer discs',
  'topic.mobility': 'Mobility',
  'topic.quiet': 'Quiet moves',
  'topic.wedges': 'Wedges',
  'topic.parity': 'Parity',
  'topic.counting': 'Counting the end',

  'lesson.flipping':
    'Place a disc so that it traps a straight line of the other colour against one of yours: across, down or diagonally. Every line that it traps flips to your colour.',
  'lesson.skips':
    'A player with no legal move skips a turn. When neither side can move, the game ends, and whoever has more discs wins.',
  'lesson.corners':
    'A disc in a corner can never be trapped, so it is yours for good. Take corners, and do not offer them.',
  'lesson.stable':
    'A disc that can never be flipped is stable. An unbroken run along an edge from your corner is stable, and all of it counts at the end.',
  'lesson.x-squares':
    'The X-squares, `b2`, `g2`, `b7` and `g7`, lie diagonally next to the corners. While its corner is empty, a disc there is a bridge to it for your opponent.',
  'lesson.edges':
    'The C-squares, such as `b1` and `a2`, lie next to the corners on the edges. A disc there can be attacked along the edge, and the corner falls with it.',
  'lesson.fewer':
    'Only the last count matters. Until then, each disc of yours is something for your opponent to flip, so having fewer often leaves them fewer moves.',
  'lesson.mobility':
    'Mobility is the number of moves that a player has. Whoever runs short must play a bad one, so keep your opponent’s choices few.',
  'lesson.quiet':
    'Your discs beside empty squares are your frontier, and your opponent’s moves are made of it. A quiet move flips only inner discs, and keeps it small.',
  'lesson.wedges':
    'A disc played between two of your opponent’s on an edge is a wedge. Once both sides are filled it is hard to flip, and it can lead you to a corner.',
  'lesson.parity':
    'Near the end the empty squares split into regions, and the last move in each tends to keep what it flips. Play first in an odd region, and you usually play last there too.',
  'lesson.counting':
    'With a few squares left, do not guess. For each order of play, add the discs that you gain and take away those that the replies win back.',

  'ask.any-move': 'You are Black. Tap any of the legal moves.',
  'ask.most-flips': 'Flip as many discs as you can.',
  'ask.most-directions': 'Flip in as many directions as you can at once.',
  'ask.force-skip': 'Leave White with no move.',
  'ask.wipe-out': 'End the game now: flip every white disc.',
  'ask.take-corner': 'Take a corner.',
  'ask.deny-corner': 'Find the move after which White cannot take a corner.',
  'ask.win-corner': 'Make sure of a corner on your next turn, whatever White replies.',
  'ask.most-stable': 'Make as many stable discs along the edges as you can.',
  'ask.avoid-x': 'Play a move that stays off the X-squares of empty corners.',
  'ask.punish-x': 'White has just taken an X-square. Make sure of its corner on your next turn.',
  'ask.avoid-c': 'Play a move that stays off the C-squares of empty corners.',
  'ask.punish-c': 'White has just taken a C-square. Make sure of its corner on your next turn.',
  'ask.fewest-flips': 'Flip as few discs as you can.',
  'ask.fewest-replies': 'Leave White as few moves as you can.',
  'ask.quietest': 'Find the quiet move, which leaves you the smallest frontier.',
  'ask.wedge': 'Wedge in between two white discs on an edge.',
  'ask.odd-region': 'Win by playing in a region with an odd number of empty squares.',
  'ask.win': 'Count it out, and play the move that wins.',

  'count.flips': 'Discs flipped',
  'count.directions': 'Directions flipped',
  'count.replies': 'Moves left to White',
  'count.survivors': 'White discs left',
  'count.anchored': 'Discs in runs from your corners',
  'count.frontier': 'Your discs beside empty squares',
} as const;
