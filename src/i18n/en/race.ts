export const race = {
  'command.mastermind.race': 'Race others to crack the same code, each in private',
  'command.mastermind.race.time': 'Minutes for the race (10 unless you choose)',

  'race.title': 'Mastermind race',
  'race.terms':
    'Everyone gets the same code in private, with {{guesses}} guesses and {{duration}}. Fewest guesses wins, then the shortest time.',
  'race.running': 'The race is on, and ends {{time}}. Guess on your private board.',
  'race.key': 'Guesses used, and the last one’s pins: {{key}}',
  'race.board': 'My board',
  'race.cracked_one': '{{count}} guess, {{duration}}',
  'race.cracked_other': '{{count}} guesses, {{duration}}',
  'race.unfinished': 'did not finish',
  'race.out-of-guesses': 'out of guesses',
  'race.out': 'out of the race',
  'race.final': 'Final score: Mastermind race',
  'race.winner': '🏆 {{player}} wins.',
  'race.no-winner': 'Nobody cracked it.',
  'race.no-rows': 'There are too many rows to show here. Review has your own.',
  'race.see-results': 'The race’s message shows the code and the ranking once the race is over.',
  'race.joined': 'You have joined the next race: {{link}}',

  'race.refuse.not-racing': 'You have no board in this race. You can join the next one.',
  'race.refuse.dm': 'A race takes at least two players. Start it in a channel that others can see.',
  'race.refuse.too-long':
    'I can keep a race’s message up to date here for only {{most}} minutes. Leave out `time`.',
} as const;
