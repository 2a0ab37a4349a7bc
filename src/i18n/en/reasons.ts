export const reasons = {
  'reason.wipe-out': 'It lets {{opponent}} take every disc: {{line}}.',
  'reason.gives-corner': 'It gives {{opponent}} the corner `{{corner}}`, by {{line}}.',
  'reason.misses-corner': 'It passes up the corner `{{corner}}`.',
  'reason.forgoes-corner': 'It misses a way to win the corner `{{corner}}`: {{wins}}.',
  'reason.x-square':
    'It takes an X-square too early, while the corner `{{corner}}` is still empty.',
  'reason.c-square': 'It takes a C-square too early, while the corner `{{corner}}` is still empty.',
  'reason.parity':
    'It gives {{opponent}} the last move in the region {{region}}, by {{line}}. With `{{better}}`, {{mover}} has it.',
  'reason.miscount':
    'It miscounts the ending: {{line}} ends {{score}}, and `{{better}}` leads to {{instead}}.',
  'reason.wall': 'It opens a wall, leaving {{opponent}} {{count}} moves instead of {{instead}}.',
  'reason.replies': 'It leaves {{opponent}} {{count}} moves instead of {{instead}}.',
  'reason.few-moves_one':
    'It runs {{mover}} short of moves: {{line}} leaves {{count}} move instead of {{instead}}.',
  'reason.few-moves_other':
    'It runs {{mover}} short of moves: {{line}} leaves {{count}} moves instead of {{instead}}.',
  'reason.frontier':
    'It exposes too many discs: after {{line}}, {{mover}} has {{count}} beside empty squares instead of {{instead}}.',
  'reason.forced_one': '{{mover}} runs out of moves: in {{line}}, {{squares}} is forced.',
  'reason.forced_other': '{{mover}} runs out of moves: in {{line}}, {{squares}} are forced.',
  'reason.poisoned':
    'It is poisoned: it also flips `{{square}}`, and {{opponent}} gets the corner `{{corner}}`.',
  'reason.sacrifice':
    'It misses a corner sacrifice: {{wins}} gives up `{{corner}}` to win `{{square}}`.',
  'reason.tempo-sacrifice':
    'It misses a corner sacrifice: `{{better}}` gives up `{{corner}}` to gain a tempo.',
  'reason.misses-diagonal':
    'It misses `{{better}}`, which controls the diagonal and keeps {{opponent}} out of the corner `{{corner}}`.',
  'reason.gives-diagonal':
    'It lets {{opponent}} control the diagonal to the corner `{{corner}}`, by {{line}}.',
  'reason.misses-wedge': 'It misses the wedge at `{{square}}`, between {{squares}}.',
  'reason.gives-wedge':
    'It lets {{opponent}} wedge at `{{square}}`, between {{squares}}, by {{line}}.',
  'reason.misses-stable': 'It misses `{{square}}`, which makes {{count}} stable discs on {{edge}}.',
  'reason.gives-stable': 'It gives {{opponent}} {{count}} stable discs on {{edge}}, by {{line}}.',
  'reason.misses-edge': 'It misses `{{square}}`, which takes {{edge}}.',
  'reason.gives-edge': 'It lets {{opponent}} take {{edge}}, by {{line}}.',
  'reason.gives-edge-tempo': 'It lets {{opponent}} take {{edge}} with tempo, by {{line}}.',
  'reason.misses-edge-tempo':
    'It misses `{{square}}`, which takes {{edge}} with tempo: {{opponent}} gets no new safe move.',
  'reason.unbalanced':
    'It leaves {{edge}} unbalanced, and {{opponent}} can attack it from `{{square}}`.',
  'reason.misses-attack':
    'It misses `{{square}}`, which attacks the five unbalanced discs on {{edge}}.',
  'reason.misses-quiet': 'It misses the quiet move `{{better}}`, which flips only inner discs.',
  'reason.misses-tempo':
    'It misses a tempo: `{{better}}` gives {{opponent}} no new safe move, while this opens {{region}}.',
  'reason.gives-tempo':
    'It hands {{opponent}} a quiet move at `{{square}}`, which `{{better}}` does not allow.',
  'reason.can-wait':
    'It comes too soon: best play keeps this move in reserve, and plays `{{better}}` first.',
  'reason.urgent': 'It misses the key square `{{better}}`.',
  'reason.and': ' and ',
  'reason.way': 'The way there is {{wins}}.',
  'reason.fate.taken': 'Now {{opponent}} takes `{{better}}` first.',
  'reason.fate.poisoned': 'After `{{played}}`, `{{reply}}` poisons `{{better}}`.',
  'reason.fate.cut-off': 'After `{{played}}`, `{{reply}}` takes `{{better}}` away.',
  'reason.edge.top': 'the top edge',
  'reason.edge.bottom': 'the bottom edge',
  'reason.edge.left': 'the left edge',
  'reason.edge.right': 'the right edge',
  'reason.none': 'Best play from there: {{line}}.',
  'reason.key': 'On the board, numbers show the order of play, and yellow the better move.',
  'reason.alt-better': 'The better move, in yellow: {{squares}}.',
  'reason.alt-line': 'Numbered in order: {{squares}}.',
  'reason.alt-framed': 'Framed in red: {{squares}}.',
  'reason.gives-access':
    'It allows the strong reply `{{square}}`, which {{opponent}} cannot play after `{{better}}`.',
} as const;
