export const ladder = {
  'option.strength': 'The computer’s strength, from 1 to 20',
  'refuse.level-with-strength':
    '`level` and `strength` both say how well the computer plays. Give only one.',
  'refuse.strength-with-member':
    '`strength` is for games against the computer. Leave it out to play a member.',
  'strength.chosen': 'strength {{strength}}',
  'strength.auto': 'auto, strength {{strength}}',
  'strength.up': '{{player}} moves up to **strength {{strength}}**.',
  'strength.down': '{{player}} moves down to **strength {{strength}}**.',
  'strength.same': '{{player}} stays at **strength {{strength}}**.',
  'button.easier': 'Easier',
  'button.harder': 'Harder',
  'stats.strength': 'Plays at **strength {{strength}}** of {{most}}',
  'stats.chosen-strengths': 'Against chosen strengths: {{tally}}',
  'stats.alt.strength': 'A graph of the {{game}} strength, from {{from}} to {{to}}.',
  'result.because.custom': 'it did not begin at the usual start',

  'command.othello.start.from':
    'Start from an opening’s name, a transcript or a position (not rated)',
  'command.othello.start.handicap': 'Corners that you have from the start (not rated)',
  'from.chosen': 'From a chosen position, so not rated',
  'from.handicap_one': 'Handicap: {{count}} corner for {{colour}}, so not rated',
  'from.handicap_other': 'Handicap: {{count}} corners for {{colour}}, so not rated',
  'from.export': 'The first line is the starting position. Copy both lines together.',
  'from.refuse.one-start':
    '`opening`, `from` and `handicap` each say where the game starts. Give only one.',
  'from.refuse.unknown':
    '{{text}} is no opening that I know, no transcript such as `f5d6c3`, and no position (64 of `X`, `O` and `-`, then the side to move).',
  'from.refuse.several-games': '{{text}} holds more than one game. Give the moves of just one.',
  'from.refuse.finished':
    'The game is already over at {{text}}: neither side can move. Start from an earlier position.',
  'from.refuse.no-side':
    '{{text}} does not say whose move it is. Add `X` for Black or `O` for White after the 64 squares.',
  'from.refuse.squares':
    'A position has 64 squares, from a1 to h8, and then the side to move. I counted {{squares}} squares.',
  'from.refuse.empty-centre':
    'That position is illegal: `{{square}}` is empty, and the four centre squares never are.',
  'from.refuse.stray-disc':
    'That position is illegal: the disc on `{{square}}` is cut off from the centre, so no move could have put it there.',
} as const;
