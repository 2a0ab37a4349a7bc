export const recap = {
  'settings.recap': 'Weekly recap',
  'settings.recap.about':
    'Last week’s games and leaders, each Monday, in the channel for daily results',
  'recap.title': 'The week of {{first}} to {{last}}',
  'recap.games': 'Games played in the channels',
  'recap.climb': 'Biggest climb',
  'recap.upset': 'Best upset',
  'recap.upset.line': '{{winner}} ({{low}}) beat {{loser}} ({{high}})',
  'recap.replay': 'Replay the upset',
  'recap.puzzles': 'Most puzzles solved',
  'recap.dailies': 'Most dailies solved',
} as const;
