export const group = {
  'group.join': 'Join',
  'group.leave': 'Leave',
  'group.start': 'Start',
  'group.manage': 'Manage',
  'group.show': 'Show it here',
  'group.players_one': '{{count}} player',
  'group.players_other': '{{count}} players',
  'group.lobby':
    'For {{least}} to {{most}} players. The host starts it. The lobby closes {{time}}.',
  'group.ended.cancelled': 'It was cancelled.',
  'group.ended.unstarted': 'Nobody started it in time.',
  'group.ended.gone': 'It could not go on.',
  'group.leave.ask':
    'Withdraw? You resign any game that you are playing in it, and cannot come back.',
  'group.leave.confirm': 'Yes, withdraw',
  'group.leave.done': 'You have withdrawn.',
  'group.manage.ask':
    'Remove a player, or cancel it for everyone. The games concerned end unrated, and neither can be undone.',
  'group.remove': 'Remove a player',
  'group.removed': '{{player}} is out.',
  'group.cancel': 'Cancel for everyone',
  'group.cancelled': 'Cancelled: {{title}} in {{channel}}.',
  'group.refuse.busy':
    '{{title}}: there is one here already, and a channel holds one at a time. {{link}}',
  'group.refuse.over': 'That is over, so nothing changed.',
  'group.refuse.stale': 'Things have moved on since then, so nothing changed.',
  'group.refuse.started': 'It has started already. You can join the next one.',
  'group.refuse.joined': 'You have joined already.',
  'group.refuse.not-joined': 'Only someone who is taking part can leave or be removed.',
  'group.refuse.full': 'It is full, with {{most}} players. You can join if someone leaves.',
  'group.refuse.too-few': 'It takes at least {{least}} players. Wait for more to join.',
  'group.refuse.not-the-host': 'Only the host, {{host}}, or a moderator can do that.',
  'group.refuse.own-game':
    'That would end a rated game of your own with no result. Finish it or resign first, or ask a moderator.',
  'end.time-up': 'Time ran out.',
  'group.summons': '{{players}}: your game is ready.',
  'group.refuse.ahead':
    'You are playing too, so you cannot remove someone who is ahead of you or whose running game could put them ahead, nor gain a place by a removal. Ask a moderator who is not playing.',
  'group.results': 'Results',
  'group.refuse.playing':
    'You are playing in this tournament, so you cannot end its games. Ask a moderator who is not playing.',
  'group.lobby.scheduled':
    'For {{least}} to {{most}} players. It starts by itself, with a reminder shortly before.',
  'group.refuse.left': 'You are out of this one, and cannot enter it again.',
  'group.here': 'I’m here',
  'group.here.ask': '{{player}}: tap “{{button}}”, so that you win if no move comes.',
  'group.here.noted': 'Noted. If your opponent does not move in time, you win.',
  'group.here.move': 'It is your move, and your time is running.',
  'end.absent':
    'Time ran out with no move, and no sign that the other player was here. Neither scores.',
} as const;
