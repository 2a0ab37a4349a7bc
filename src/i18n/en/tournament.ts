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
  'command.othello.tournament.name': 'What the event is called',
  'command.othello.tournament.season': 'The season that it counts for. A new name begins one',
  'command.othello.tournament.starts':
    'When it starts by itself, such as: in 2h, or 2027-01-09 19:00 +01:00',
  'command.othello.tournament.games': 'Games in each pairing: 1, or 2 for one with each colour',
  'command.othello.tournament.opening':
    'Give each pairing a random start at which neither side is ahead',
  'command.othello.tournament.pause':
    'Wait for the host to start each round, instead of a short break',
  'tournament.double': 'A game with each colour',
  'tournament.openings': 'Random even openings',
  'tournament.pauses': 'The host starts each round',
  'tournament.break': 'A short break. Round {{next}} of {{rounds}} starts {{time}}.',
  'tournament.break.held': 'A break. Round {{next}} of {{rounds}} waits for the host to start it.',
  'tournament.late': 'You can still join, and play from the next round.',
  'tournament.reminder': 'A reminder: it starts {{time}}.',
  'tournament.missed-start':
    'It did not start on time, since {{cause}}. The lobby stays open for the host to start it.',
  'tournament.missed-start.too-few': 'it takes at least {{least}} players',
  'tournament.missed-start.away': 'I was offline',
  'tournament.correct': 'Correct a result',
  'tournament.correct.ask': 'Which game? Black is named first.',
  'tournament.correct.rule':
    'What should it count as? A win counts 64–0, and ratings stay as they are. The standings will say that you corrected it.',
  'tournament.correct.win': '{{player}} wins',
  'tournament.correct.draw': 'Draw',
  'tournament.correct.neither': 'Neither scores',
  'tournament.correct.done': 'The result is corrected.',
  'tournament.correct.unchanged': 'That is its result already, so nothing changed.',
  'tournament.correct.too-late':
    'A result can be corrected only until the next round is paired, or for a day after the last round.',
  'tournament.correct.not-yours':
    'Only a moderator, or a host who is not playing, can correct a result.',
  'tournament.corrections_one': '{{count}} corrected result',
  'tournament.corrections_other': '{{count}} corrected results',
  'tournament.corrected': 'Round {{round}}: {{game}}, corrected by {{member}}',
  'tournament.corrected.news': 'A result was corrected, which changes first place.',
  'tournament.refuse.long-name':
    'The name of an event or a season can have at most {{most}} characters. Choose a shorter one.',
  'starts.forms':
    'Write a delay such as `in 1h 30m`, or a time with its zone, such as `2027-01-09 19:00 +01:00` or `tomorrow 7pm America/Chicago`.',
  'starts.unreadable': 'I cannot read {{typed}} as a time of day or a delay.',
  'starts.no-zone':
    '{{typed}} is ambiguous: it has no time zone, and Discord does not tell me yours.',
  'starts.unknown-zone':
    'I cannot be sure of the time zone in {{typed}}. An abbreviation can be ambiguous, so give an offset or a place.',
  'starts.date-order':
    '{{typed}} is ambiguous: countries order the day and the month differently. Put the year first, then the month.',
  'starts.no-such-time': 'There is no such date or time as {{typed}}.',
  'starts.clocks-change':
    '{{typed}} is ambiguous: the clocks change then, so it comes twice or not at all. Give an offset instead of a place.',
  'starts.past': '{{typed}} is in the past.',
  'starts.too-far': '{{typed}} is more than a year away, which is the limit.',
  'tournament.correct.own-gain':
    'You cannot correct a game in your own favour. Ask another moderator.',
} as const;
