export const sound = {
  'command.games.sound': 'Hear your games in the voice channel that you are in, or stop',
  'sound.on':
    'Sound is on: your public games in this server are heard in {{channel}}. It stops when you leave, switch it off, or make no move for {{minutes}} minutes.',
  'sound.off': 'Sound is off for your games.',
  'sound.full':
    'This server’s soundboard has no room for all four of my sounds, so Discord’s own fill in.',
  'sound.forbidden':
    'I may not add my own sounds here, so Discord’s own fill in. That takes **Create Expressions**.',
  'sound.link': 'Someone with **Manage Server** can give me all that sound needs here: {{link}}',
  'sound.refuse.no-bot': 'Sound needs a voice channel in a server that has added my bot.',
  'sound.refuse.not-in-voice': 'Join a voice channel of this server first, then try again.',
  'sound.refuse.elsewhere':
    'I can be in only one voice channel of a server, and others are listening in {{channel}}. Join them, then try again.',
  'sound.refuse.permissions': 'In your voice channel I lack **{{permissions}}**.',
  'sound.refuse.no-soundboard': 'A stage has no soundboard. Move to a voice channel.',
  'sound.refuse.silenced':
    'I am muted or deafened in that channel, so Discord would play nothing. A moderator can lift that.',
  'sound.refuse.unanswered':
    'Discord did not let me into your voice channel. If it is full, try another.',
  'permission.Connect': 'Connect',
  'permission.Speak': 'Speak',
  'permission.UseSoundboard': 'Use Soundboard',
  'door.sound': 'Sound on/off',
} as const;
