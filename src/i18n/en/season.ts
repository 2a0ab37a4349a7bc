export const season = {
  'command.othello.season': 'Show a season’s table, with its tournaments and their winners',
  'command.othello.season.name': 'Which season (the current one unless you choose)',
  'season.title': 'Othello season',
  'season.of': 'Season: {{season}}',
  'season.key': 'Points by place: {{points}}, 1… · 🏆 tournaments won',
  'season.events_one': '{{count}} tournament:',
  'season.events_other': '{{count}} tournaments:',
  'season.empty': 'Nobody has points yet. They are given when a tournament ends.',
  'season.export': 'The season’s table, with the points from each tournament.',
  'season.none':
    'There is no season here yet. To begin one in a server, give {{command}} a `season`.',
  'season.unknown': 'There is no season called {{typed}} here. The latest: {{seasons}}.',
  'season.refuse.not-yours':
    'Only the first host of {{season}}, or a moderator, can add a tournament to that season. Ask one of them, or choose another name.',
  'stats.tournaments': 'Tournaments won: **{{wins}}**',
} as const;
