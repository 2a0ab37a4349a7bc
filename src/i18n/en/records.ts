export const records = {
  'command.mastermind.daily': 'Crack today’s code, in private',
  'command.othello.daily': 'Win today’s endgame, in private',
  'command.games.stats': 'Ratings, records and streaks in this server',
  'command.games.stats.player': 'Whose stats to show (yours unless you choose)',
  'command.games.leaderboard': 'The best players in this server',
  'command.games.leaderboard.game': 'Which game',
  'command.games.forget': 'Erase everything that I store about you',

  'result.rating': '{{player}} {{before}} → **{{after}}** ({{change}})',
  'result.unrated': 'Not rated: {{reason}}',
  'result.uncounted': 'Not counted in your record: {{reason}}',
  'result.because.assisted': 'a hint was used',
  'result.because.undone': 'a move was taken back',
  'result.because.too-short': 'it ended before both sides had moved',

  'daily.task': 'Exactly one move wins. Find it, then hold on against perfect defence.',
  'daily.move-found': 'You found the one winning move, `{{square}}`.',
  'daily.move-missed': 'The one winning move was `{{square}}`.',
  'daily.solved': 'Solved',
  'daily.unsolved': 'Not solved',
  'daily.streak_one': '{{count}}-day streak',
  'daily.streak_other': '{{count}}-day streak',
  'daily.next': 'Next puzzle {{time}}',
  'daily.one-attempt': 'You get one attempt a day, and you have used today’s. This is how it went.',
  'daily.share': 'Share',
  'daily.shared': 'Shared',
  'daily.share.key': '🟩 right place · 🔶 wrong place',
  'daily.share.title': 'Pinflip daily {{game}} {{date}}',
  'daily.share.by': 'Played by {{player}}. Try it with {{command}}',
  'daily.post.title': 'Daily results for {{date}}',
  'daily.post.today': 'Today’s puzzles are ready: {{commands}}',
  'daily.post.tally': 'Solved by {{solved}} of {{played}}',
  'daily.post.guesses_one': '{{player}} in {{count}} guess',
  'daily.post.guesses_other': '{{player}} in {{count}} guesses',

  'stats.title': 'Stats',
  'stats.none': '{{player}} has no record here yet. See {{help}} to play.',
  'stats.left-out': '{{game}} leaves out {{games}}.',
  'stats.left-out.duels':
    'games with a hint, an undo, a chosen start or no result, and those that ended too early',
  'stats.left-out.codes':
    'wins with a hint, and games with no result, a member’s code, hard mode, or other rules than 4 pegs, 6 colours, 10 guesses and repeats',
  'stats.provisional': 'A ? marks a rating that is still unsure: it rests on few recent games.',
  'stats.refuse.dm': 'Other players’ stats can only be seen in a server.',
  'stats.rating': 'Rating **{{rating}}**, rank {{rank}}',
  'stats.tally': '{{wins}} won, {{draws}} drawn, {{losses}} lost',
  'stats.level': 'Against {{level}}: {{tally}}',
  'stats.cracked': 'Classic codes cracked: **{{cracked}}** of {{played}}',
  'stats.average': 'Average guesses: {{average}}',
  'stats.streak': 'Streak: {{current}} (best {{best}})',
  'stats.daily-streak': 'Daily streak: {{current}} (best {{best}})',
  'stats.alt.rating': 'A graph of the {{game}} rating, from {{from}} to {{to}}.',
  'stats.alt.spread': '{{game}} wins by the turns that they took: {{bars}}.',
  'stats.alt.bar': '{{games}} in {{moves}}',

  'leaderboard.title': '{{game}} leaderboard',
  'leaderboard.empty.ratings': 'Nobody has a rating yet. Finish a game against another member.',
  'leaderboard.empty.codes': 'Nobody has played a classic game alone here yet.',
  'leaderboard.page': 'Page {{page}} of {{pages}}',
  'leaderboard.previous': 'Previous',
  'leaderboard.next': 'Next',
  'leaderboard.refuse.dm': 'Leaderboards belong to servers. Try this in one.',

  'forget.ask':
    'This erases your ratings, strength, records, streaks, progress in lessons and preferences in every server, and ends your running games: a rated duel is resigned. Your opponents keep their results, without your name. It cannot be undone.',
  'forget.confirm': 'Yes, erase everything',
  'forget.cancel': 'Keep my data',
  'forget.working': 'Erasing…',
  'forget.done': 'Done. I store nothing about you now. Messages already in Discord stay there.',
  'forget.kept': 'Nothing was erased.',
  'forget.failed': 'Something went wrong before I could finish. Please run {{forget}} again.',
  'result.because.provisional':
    'it ended before move {{move}}, and the loser’s rating is still unsure',
  'result.because.repeated':
    'it ended before move {{move}}, as did another game between these two in the last week',
  'stats.early':
    'A game that ends before move {{move}} is rated for neither player if the loser is new or has a ?, or if the two had another such game within a week.',
  'command.games.leaderboard.period':
    'The last week, the last month or all time (all unless you choose)',
  'leaderboard.period.week': 'Last 7 days',
  'leaderboard.period.month': 'Last 30 days',
  'leaderboard.period.all': 'All time',
  'leaderboard.empty.period': 'Nobody has finished a game that counts in that time.',
  'leaderboard.ratings': 'Ratings',
  'leaderboard.breakers': 'Fewest guesses',
  'leaderboard.breaker': '{{player}} **{{guesses}}** · {{cracked}} of {{played}} cracked',
  'leaderboard.par':
    'Average guesses in classic games where nobody else guessed. A loss counts as {{failure}}, and everyone starts with {{games}} games of {{moves}}.',
  'stats.shared': 'Cracked with others: {{cracked}} of {{played}}',
  'stats.skill_one': 'Skill {{skill}} in {{count}} game',
  'stats.skill_other': 'Skill {{skill}} in the last {{count}} games',
  'forget.done-marked':
    'Done. Until midnight UTC I keep only a mark, without your id, that today’s puzzle was attempted. Messages already in Discord stay there.',
  'daily.used':
    'You used today’s attempt before your data was erased. The next puzzle comes {{time}}.',
  'refuse.others-turn':
    'You have had two turns running. Let someone else have one, or go on {{time}}.',
  'resign.for-yourself':
    'You have given up. The game goes on until everyone who has played in it does too.',
  'stats.race-rating': 'Race rating **{{rating}}**, rank {{rank}}',
  'leaderboard.races': 'Races',
  'leaderboard.empty.races': 'Nobody has finished a rated race here yet.',
  'race.early':
    'Two racers are not rated against each other if either made under {{guesses}} guesses, and the loser’s rating is still unsure or the same happened to them within a week.',
  'daily.not-played':
    'Yesterday’s puzzle has closed, so that move was not played. This is today’s.',
} as const;
