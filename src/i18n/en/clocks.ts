export const clocks = {
  'option.time': 'Minutes that each player has for the whole game',
  'challenge.time': 'Time: {{duration}} each',
  'board.clock-running': '{{player}} {{left}}, running out {{time}}',
  'board.move-due': 'This move is due {{time}}',
  'board.untimed': '{{player}} has no clock',
  'refuse.out-of-time': 'Your time had run out, so that move was not played.',
} as const;
