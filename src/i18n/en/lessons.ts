export const lessons = {
  'learn.menu': 'Learn Othello',
  'learn.intro': 'Each lesson is a few positions to solve by tapping. Your progress is kept.',
  'learn.all-done': 'You have finished every lesson. {{puzzle}} has practice without end.',
  'learn.choose': 'Choose a lesson',
  'learn.title': 'Lesson {{number}}: {{topic}} ({{step}}/{{steps}})',
  'learn.done': 'That completes the lesson. Next: **{{topic}}**.',
  'learn.last-done': 'That completes the last lesson. Next come the rated puzzles.',
  'learn.first-loss': 'New to Othello? A few short lessons go a long way: `/othello learn`.',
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
  'topic.fewer': 'Discs count last',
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
    'Only the last count matters, and the side with most discs is often the one short of moves. That is no reason to flip as few as you can: which discs you flip matters more than how many.',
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

  'ask.any-move': 'Tap any of the legal moves.',
  'ask.most-directions': 'Flip in as many directions as you can at once.',
  'ask.force-skip': 'Leave your opponent with no move.',
  'ask.wipe-out': 'End the game now: flip all your opponent’s discs.',
  'ask.take-corner': 'Take a corner.',
  'ask.deny-corner': 'Find the move after which your opponent cannot take a corner.',
  'ask.win-corner': 'Make sure of a corner on your next turn, whatever the reply.',
  'ask.most-stable': 'Make as many stable discs along the edges as you can.',
  'ask.avoid-x': 'Play a move that stays off the X-squares of empty corners.',
  'ask.punish-x':
    'Your opponent has just taken an X-square. Make sure of its corner on your next turn.',
  'ask.avoid-c': 'Play a move that stays off the C-squares of empty corners.',
  'ask.punish-c':
    'Your opponent has just taken a C-square. Make sure of its corner on your next turn.',
  'ask.fewest-replies': 'Leave your opponent as few moves as you can.',
  'ask.quietest': 'Find the quiet move, which leaves you the smallest frontier.',
  'ask.wedge': 'Wedge in between two of your opponent’s discs on an edge.',
  'ask.odd-region': 'Win by playing in a region with an odd number of empty squares.',
  'ask.win': 'Count it out, and play the move that wins.',

  'count.directions': 'Directions flipped',
  'count.replies': 'Moves left to your opponent',
  'count.survivors': 'Your opponent’s discs left',
  'count.anchored': 'Discs in runs from your corners',
  'count.frontier': 'Your discs beside empty squares',
  'topic.openings': 'Openings',
  'topic.tempo': 'Tempo',
  'topic.diagonals': 'Diagonals',
  'topic.unbalanced': 'Unbalanced edges',
  'topic.sacrifices': 'Corner sacrifices',
  'topic.stoner': 'The Stoner trap',
  'lesson.openings':
    'Early on, keep your discs together in the middle, and leave the outside to your opponent. Good lines have names, such as the Tiger and the Rose, and `/othello train` drills any of them.',
  'lesson.tempo':
    'When every move does harm, you would rather it were your opponent’s turn. A move that opens nothing new for them hands the turn back: it gains a tempo. Look for one along the edges.',
  'lesson.diagonals':
    'An X-square is safe for as long as every disc on its long diagonal is yours, since your opponent has nothing to flip it against. One disc of theirs on that diagonal cuts it, and opens the corner.',
  'lesson.unbalanced':
    'Five discs on an edge, with one empty square at one end and two at the other, are unbalanced. Attack from the X-square by the two: if your opponent takes that corner, you wedge in and win the other.',
  'lesson.sacrifices':
    'A corner is worth only the discs that it makes stable. Give one away when you get more for it: a wedge, a better corner, or the last move in its region.',
  'lesson.stoner':
    'First take the X-square at the open end of a weak edge. Then attack that edge, threatening its far corner. To capture your attacker, your opponent must flip the X-square too, so either way you get a corner.',
  'ask.flip-diagonal': 'Flip along a diagonal.',
  'ask.collect': 'Now take your corner.',
  'ask.finish': 'Play the last move, and count.',
  'ask.from-behind': 'You are far behind in discs, and can still win. Find the way.',
  'ask.sound': 'Find a sound move, one that a strong player might choose.',
  'ask.tempo': 'Gain a tempo: give your opponent no move that they do not have already.',
  'ask.hold-diagonal': 'Take an X-square so that every disc on its diagonal is yours.',
  'ask.cut-diagonal':
    'Your opponent holds a diagonal from an X-square. Cut it, to reach the corner.',
  'ask.attack-five': 'Attack your opponent’s unbalanced edge from its X-square.',
  'ask.offer-corner': 'Offer your opponent a corner.',
  'ask.spring-trap':
    'Spring the trap: attack the edge, so that you get a corner whatever the reply.',
  'learn.worked':
    'For example, your discs if you begin with `{{square}}`: {{sum}}. It takes 33 to win.',
  'learn.sum': 'Your discs: {{sum}}.',
  'learn.won': 'Neither side can move, so the game is over. You win, {{own}}–{{other}}.',
} as const;
