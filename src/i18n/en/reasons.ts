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
  'reason.none': 'Best play from there: {{line}}.',
  'reason.key': 'On the board, numbers show the order of play, and yellow the better move.',
  'reason.alt-line': 'Numbered in order: {{squares}}.',
  'reason.alt-framed': 'Framed in red: {{squares}}.',
} as const;
