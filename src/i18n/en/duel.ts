export const duel = {
  'option.opponent': 'Who to challenge (the computer unless you choose)',
  'option.level': 'How well the computer plays',
  'option.colour': 'Your colour. Black moves first',
  'option.clock': 'A time limit for each move',
  'option.open': 'Challenge whoever accepts first',
  'option.colour.black': 'black',
  'option.colour.white': 'white',
  'option.colour.random': 'random',

  'command.undo': 'Take back your last move',
  'button.undo': 'Undo',
  'button.undo-asked': 'Asked',
  'undo.ask':
    '{{player}} asks {{opponent}} to let them take back `{{square}}`. The game would not be rated.',
  'undo.allowed': '{{opponent}} let {{player}} take back a move.',
  'undo.refused': 'The move stands.',
  'undo.lapsed': 'The game moved on, so the request to undo has lapsed.',
  'undo.refuse.asked': 'You have already asked to take that move back.',
  'undo.refuse.unseen':
    'You lack **Use External Apps** here, so your opponent would never see the request. Ask an admin for that permission.',
  'undo.refuse.private': 'Your private game here has no undo.',
  'undo.refuse.own-request': 'This is your own request. Your opponent has to accept it.',

  'level.auto': 'auto',
  'level.beginner': 'beginner',
  'level.classic': 'classic',
  'level.casual': 'casual',
  'level.club': 'club',
  'level.expert': 'expert',
  'level.master': 'master',

  'challenge.member': '{{host}} challenges {{guest}} to {{game}}.',
  'challenge.open': '{{host}} challenges anyone to {{game}}.',
  'challenge.clock': 'Clock: {{duration}} a move',
  'challenge.expires': 'Expires {{time}}',
  'challenge.muted': 'Sent without a ping, because of a recent decline.',
  'challenge.accept': 'Accept',
  'challenge.decline': 'Decline',
  'challenge.declined': '{{guest}} declined the {{game}} challenge from {{host}}.',
  'challenge.withdrawn': '{{host}} withdrew their {{game}} challenge.',
  'challenge.unanswered': 'The {{game}} challenge from {{host}} expired without an answer.',
  'challenge.cancelled': 'The {{game}} challenge from {{host}} was cancelled.',

  'refuse.level-with-member':
    '`level` is for games against the computer. Leave it out to play a member.',
  'refuse.open-with-opponent':
    'An `open` challenge is for anyone. Leave out either `open` or `opponent`.',
  'refuse.clock-no-bot':
    'I am installed on your account, not here, so I could not announce a loss on time. Leave out `clock`.',
} as const;
