export const common = {
  'game.mastermind': 'Mastermind',
  'game.othello': 'Othello',

  'player.computer': 'The computer',
  'player.computer-level': 'Computer ({{level}})',
  'player.anyone': 'Anyone',
  'player.forgotten': 'A former player',

  'duration.days_one': '{{count}} day',
  'duration.days_other': '{{count}} days',
  'duration.hours': '{{count}} h',
  'duration.minutes': '{{count}} min',
  'duration.seconds': '{{count}} s',
  'list.separator': ', ',
  'number.decimal-mark': '.',

  'option.as': 'A picture for the channel, or text just for you',
  'option.as.picture': 'picture',
  'option.as.text': 'text',
  'option.thread': 'Play in a thread of its own',

  'board.started': 'Started {{time}}',
  'board.deadline': 'Time runs out {{time}}',
  'board.clock-stopped': 'The clock is stopped',
  'board.played': 'You played `{{move}}`.',
  'board.duration': 'Played for {{duration}}',
  'board.assisted': 'Assisted: a hint was used',
  'board.moved': '-# Continued below: {{link}}',
  'board.moved-private': '-# Continued below.',
  'board.last-game': 'No game is running here. This is how the last one ended.',
  'board.your-turn': '{{player}}, it is your move.',

  'button.hint': 'Hint',
  'button.resign': 'Resign',
  'button.rematch': 'Rematch',
  'button.thread': 'Play in a thread',

  'end.resigned': '{{player}} resigned.',
  'end.idle': 'The game expired after {{duration}} without a move.',
  'end.clock': '{{player}} ran out of time.',
  'end.replaced': 'The game was left idle, and a new one took its place.',
  'end.moderator': 'A moderator ended the game.',
  'end.gone': 'The game could not go on.',

  'resign.ask': 'Give up {{game}}?',
  'resign.ask-daily': 'Give up {{game}}? It is your one attempt.',
  'resign.confirm': 'Yes, resign',
  'resign.cancel': 'Keep playing',
  'resign.done': 'You resigned.',
  'resign.kept': 'The game goes on.',
  'resign.withdrawn': 'The challenge is off.',

  'refuse.failed':
    'Something went wrong on my side, so that did not go through. Your game is as it was; please try again.',
  'refuse.unsure':
    'I lost touch with my database just then, so I cannot tell whether that went through. Check the board before you try again.',
  'refuse.unknown': 'I don’t know that command or button any more. {{help}} lists what I can do.',
  'refuse.flood': 'That is a lot of commands at once. Try again in {{duration}}.',
  'refuse.no-game': 'No game of {{game}} is running here. Start one with {{start}}.',
  'refuse.over': 'That game is over. Start another with {{start}}.',
  'refuse.own-game':
    'You are playing in that game, so you cannot end it with no result. Resign, or ask another moderator.',
  'refuse.stale': 'The game has moved on since then, so nothing changed. Use the newest board.',
  'refuse.not-accepted': 'The challenge has not been accepted yet. The game starts once it is.',
  'refuse.not-a-player':
    'You are not playing in this game. Use {{start}} to get one of your own, here or in a thread.',
  'refuse.not-your-turn': 'It is not your turn. {{player}} is to move.',
  'refuse.not-invited': 'This challenge is for someone else. Make your own with {{start}}.',
  'refuse.not-the-host': 'This challenge is open to anyone, so only its host can call it off.',
  'refuse.only-watching': 'Only those who have played in this game can give it up.',
  'refuse.own-challenge': 'This is your own challenge. Someone else has to accept it.',
  'refuse.nothing-to-undo': 'You have not made a move yet, so there is nothing to undo.',
  'refuse.busy': 'A game of {{game}} is already running here: {{link}}',
  'refuse.busy-replaceable': 'If nobody moves, anyone may replace it {{time}}.',
  'refuse.rematch-gone': 'Your opponent is no longer available. Start a new game with {{start}}.',
  'refuse.opponent-self': 'You cannot play against yourself. Choose someone else.',
  'refuse.opponent-bot': 'Other bots cannot play. Choose a member, or choose me.',
  'refuse.opponent-unseen':
    'You lack **Use External Apps** here, so only you can see my replies, and an opponent would never see the game. Play against me, or ask an admin for that permission.',
  'refuse.opponent-dm': 'Nobody else can see this chat. Challenge them in a server instead.',

  'thread.name': '{{game}}: {{name}}',
  'thread.name-duel': '{{game}}: {{name}} v {{rival}}',
  'thread.answer': 'Answer here: {{thread}}',
  'thread.opened': 'Your game is ready in {{thread}}.',
  'thread.no-bot':
    'I am installed on your account, not in this server, so I cannot open a thread. Leave out `thread`.',
  'thread.wrong-channel': 'This kind of channel has no threads. Leave out `thread` to play here.',
  'thread.no-permission':
    'To play in a thread I need **{{permissions}}** here. Ask an admin, or leave out `thread`.',
  'thread.failed': 'Discord would not open a thread just now. Try again, or play in the channel.',

  'absent.server':
    'This server has my commands but not my bot, so I can only answer: no clocks, threads or daily results. Someone with **Manage Server** can add the bot here: {{link}}',
  'absent.thread':
    'I have not been added to this private thread, so I can only answer. Mention {{bot}} in a message here to add me.',
  'absent.no-clock':
    'I could not announce a loss on time here. Leave out `clock` and `time` for now.',
  'absent.no-thread': 'I cannot open a thread here. Leave out `thread` for now.',

  'permission.note':
    'Your game is safe, but I am missing a permission here. An admin can put it right.',
  'permission.line': '**{{name}}**: {{cost}}',
  'permission.ViewChannel': 'View Channel',
  'permission.ViewChannel.cost':
    'I cannot update a board after 15 minutes, or announce a loss on time. Tournaments and reminders stop.',
  'permission.SendMessages': 'Send Messages',
  'permission.SendMessages.cost':
    'I cannot announce a loss on time, or post daily results. Tournaments and reminders stop.',
  'permission.SendMessagesInThreads': 'Send Messages in Threads',
  'permission.SendMessagesInThreads.cost':
    'I cannot post a board in a thread by myself. Tournaments and reminders stop.',
  'permission.EmbedLinks': 'Embed Links',
  'permission.EmbedLinks.cost': 'Boards and scores are plain text.',
  'permission.AttachFiles': 'Attach Files',
  'permission.AttachFiles.cost':
    'Boards are text instead of pictures. **Export all** cannot send its file.',
  'permission.CreatePublicThreads': 'Create Public Threads',
  'permission.CreatePublicThreads.cost':
    'A game cannot have a thread of its own. Tournaments cannot be held.',
} as const;
