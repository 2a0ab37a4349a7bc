export const tournament = {
  'command.othello.tournament': 'Hold a tournament in this channel',
  'command.othello.tournament.format': 'How players are paired (round robin unless you choose)',
  'command.othello.tournament.rounds':
    'For Swiss: how many rounds (enough for the field unless you choose)',
  'command.othello.tournament.time':
    'Minutes that each player has for a whole game (20 unless you set a limit)',
  'tournament.option.round-robin': 'round robin (2 to 12 players)',
  'tournament.option.swiss': 'Swiss (4 to 64 players)',
  'tournament.title': 'Othello tournament',
  'tournament.round-robin': 'Round robin',
  'tournament.swiss': 'Swiss',
  'tournament.rounds_one': '{{count}} round',
  'tournament.rounds_other': '{{count}} rounds',
  'tournament.round': 'Round {{round}} of {{rounds}}',
  'tournament.thread': 'Round {{round}}: {{black}} – {{white}}',
  'tournament.standings': 'Standings',
  'tournament.final-standings': 'Final standings',
  'tournament.key': 'Points · Brightwell quotient · discs',
  'tournament.withdrawn': 'withdrawn',
  'tournament.live': 'Games in play',
  'tournament.winner': '{{players}} wins the tournament.',
  'tournament.winners': '{{players}} share first place.',
  'tournament.cut-short':
    'It ended after round {{round}} of {{rounds}}, since no further round could be paired.',
  'tournament.blocked': 'Games without a thread wait, and I keep trying for a week.',
  'tournament.alt.round-robin':
    'Cross-table. For each row, wins (+), losses (−) and draws (=), with the opponent’s row and the discs. {{rows}}',
  'tournament.alt.swiss':
    'Cross-table. For each row, wins (+), losses (−) and draws (=) by round, with the opponent’s row. {{rows}}',
  'tournament.alt.long': 'Cross-table. The button “{{button}}” gives every result as text.',
  'tournament.button.games': 'All games',
  'tournament.button.table': 'Table as CSV',
  'tournament.export.games': 'Every game that was played, in GGF.',
  'tournament.export.table': 'The table, with each round’s results.',
  'tournament.refuse.rounds':
    'In a round robin everyone meets once, which fixes the rounds. Leave out `rounds`, or choose Swiss.',
  'tournament.refuse.no-threads':
    'Each game needs a thread, and I cannot open any here. Use a text channel of a server that has added me, where I have **{{permission}}**.',
  'tournament.refuse.permission':
    'To hold a tournament I need **{{permissions}}** here. Ask an admin, or use another channel.',
  'tournament.refuse.no-attach': 'To send a file I need **Attach Files** here. Ask an admin.',
  'tournament.refuse.no-games':
    'No move was played in this tournament, so there are no games to send.',
  'tournament.key.row': '#: row in the cross-table',
  'tournament.no-winner': 'It is over, with no outright winner.',
} as const;
