export const vote = {
  'command.vote': 'The channel plays the computer, and votes on each move',
  'command.vote.strength':
    'The computer’s strength, from 1 to 20. Without it, it follows this server’s results',
  'command.vote.minutes': 'Minutes to vote on each move, from 1 to 1440 (a day). Usually 2',
  'door.vote': 'Vote game',
  'player.channel': 'The channel',
  'match.vote': '{{game}} by vote',
  'vote.open': 'Voting ends {{time}}',
  'vote.waiting': 'The next vote starts the clock',
  'vote.closed': 'Voting is closed',
  'vote.none': 'No votes yet',
  'vote.how': 'Tap a square to vote, or to change your vote',
  'vote.chosen': 'The channel chose `{{move}}`. Votes: {{votes}} of {{of}}',
  'vote.forced': '`{{move}}` was the channel’s only move',
  'vote.cast': 'You voted for `{{move}}`. You can change that until voting ends.',
  'vote.best': 'Best voters, by the discs that their votes gave away on average:',
  'vote.voter_one': '{{player}}: about {{loss}}, in {{count}} vote',
  'vote.voter_other': '{{player}}: about {{loss}}, in {{count}} votes',
  'vote.next-strength': 'This server’s next vote game is at **strength {{strength}}**.',
  'vote.refuse.dm': 'A vote game needs a channel of voters. Start it in a server.',
  'vote.refuse.no-bot':
    'I am not a member here, so I could not play a move when its voting ends. Ask an admin to add me.',
  'refuse.channels-game':
    'This game is the whole channel’s, so no one member can give it up. A moderator can end it.',
  'undo.refuse.vote':
    'A vote game has no undo. Until voting ends, you can vote for another square.',
  'coach.refuse.hint-vote': 'There are no hints in a vote game. You can review it once it is over.',
  'coach.refuse.review-vote':
    'The channel is still voting on that game. Review it once it is over.',
  'coach.refuse.own-vote':
    'That is at or near the position of a running vote game, which has no hints. Ask again once it has moved on, or is over.',
  'mine.voted': 'You have voted',
} as const;
