export const coach = {
  'command.mastermind.challenge': 'Set a secret code for a member, or for me, to crack',
  'command.mastermind.challenge.opponent': 'Who will try to crack your code',
  'command.othello.hint': 'See in private what each of your moves is worth',
  'command.othello.review': 'See where a game was won and lost',
  'command.othello.review.transcript': 'A game from elsewhere, such as f5d6c3',
  'command.othello.review.file': 'Games as text, PGN, SGF, GGF, JSON or WTHOR, up to 2 MB',
  'command.othello.review.game': 'Which game to review, where there are several',
  'command.othello.replay': 'Watch the game again as an animation',
  'command.othello.export': 'Get the moves to copy, and a GGF file',

  'coach.button.review': 'Review',
  'coach.button.replay': 'Replay',
  'coach.button.export': 'Export',
  'coach.button.steps': 'Step through',
  'coach.button.move': 'Move {{number}}',
  'coach.button.first': 'First',
  'coach.button.back': 'Back',
  'coach.button.next': 'Next',
  'coach.button.last': 'Last',
  'coach.button.mistake': 'Next mistake',
  'coach.button.again': 'Try again',

  'coach.hint.title': 'Hint',
  'coach.hint.why-not': 'Why not {{move}}? {{reason}}',
  'coach.hint.key-exact': 'Each number is your exact final lead in discs, with perfect play.',
  'coach.hint.key-estimate': 'Each number estimates your final lead in discs.',
  'coach.assisted': 'Your game is now marked as assisted.',

  'coach.challenge.title': 'Set a secret code',
  'coach.challenge.label': 'Your code of four pegs',
  'coach.challenge.wrong-length':
    'A code has {{pegs}} pegs and that has {{length}}, so no game was started. The colours are {{colours}}.',
  'coach.challenge.unknown-colour':
    'Part of that is not a colour, so no game was started. Choose {{pegs}} pegs from {{colours}}.',

  'coach.othello.best': 'The best move is **`{{square}}`** ({{value}}).',
  'coach.othello.value': '{{square}} {{value}}',
  'coach.othello.values': 'Values: {{values}}.',

  'coach.verdict.title': 'Move {{number}}: {{colour}} played {{square}}',
  'coach.verdict.forced': 'It was the only move.',
  'coach.verdict.best': 'It was a best move ({{value}}).',
  'coach.verdict.set': 'This move was set before play began, so it is not judged.',
  'coach.verdict.close':
    '`{{played}}` ({{playedValue}}) is too close to `{{square}}` ({{value}}) for me to call it a mistake.',
  'coach.verdict.lost-lead': 'It **lost the lead**.',
  'coach.verdict.key-exact':
    'Each number is {{colour}}’s exact final lead in discs, with perfect play.',
  'coach.verdict.key-estimate': 'Each number estimates {{colour}}’s final lead in discs.',
  'coach.verdict.lost-exactly_one': 'It lost exactly **{{count}} disc**.',
  'coach.verdict.lost-exactly_other': 'It lost exactly **{{count}} discs**.',
  'coach.verdict.lost-about_one': 'It lost an estimated **{{count}} disc**.',
  'coach.verdict.lost-about_other': 'It lost an estimated **{{count}} discs**.',
  'coach.verdict.better':
    '**`{{square}}`** ({{value}}) was better than `{{played}}` ({{playedValue}}).',

  'coach.review.othello': 'Othello review',
  'coach.review.of-running': 'Of the game that is still running {{link}}',
  'coach.review.of-finished': 'Of the game that ended {{time}} {{link}}',
  'coach.review.of-import': 'Of the game that you sent',
  'coach.review.progress': 'Reviewing the game: {{done}} of {{total}} moves…',
  'coach.review.average': '{{side}}: average loss **{{loss}}** discs a move',
  'coach.review.lost-exactly_one':
    '**Move {{number}}**: {{colour}}’s `{{square}}` lost {{count}} disc. `{{better}}` was better.',
  'coach.review.lost-exactly_other':
    '**Move {{number}}**: {{colour}}’s `{{square}}` lost {{count}} discs. `{{better}}` was better.',
  'coach.review.lost-about_one':
    '**Move {{number}}**: {{colour}}’s `{{square}}` lost about {{count}} disc. `{{better}}` was better.',
  'coach.review.lost-about_other':
    '**Move {{number}}**: {{colour}}’s `{{square}}` lost about {{count}} discs. `{{better}}` was better.',
  'coach.review.score': 'Final score: **{{score}}**',
  'coach.review.score-so-far': 'Score after move {{number}}: **{{score}}**',
  'coach.review.costly': 'The costliest mistakes:',
  'coach.review.costly-side': 'Where {{colour}} lost the most:',
  'coach.review.flawless': 'I found no mistake.',
  'coach.review.flawless-side': 'I found no mistake by {{colour}}.',
  'coach.review.lost-lead':
    '**Move {{number}}**: {{colour}}’s `{{square}}` lost the lead, from {{from}} to {{to}}. `{{better}}` was better.',
  'coach.review.turning':
    'The game turned on **move {{number}}**: `{{square}}` took {{colour}} from {{from}} to {{to}}.',
  'coach.review.graph-key': 'Above the line Black leads, and below it White.',
  'coach.review.leads': 'Black’s lead in discs: {{leads}}.',
  'coach.review.lead': '{{value}} after move {{move}}',
  'coach.review.exact-from': 'Values are exact from move {{number}}, and estimates before it.',
  'coach.review.all-estimates': 'Values are estimates, unless they say otherwise.',

  'coach.replay.title': 'Othello replay',
  'coach.replay.alt': 'An animation of the game {{transcript}}.',
  'coach.export.live': 'The game so far:',
  'coach.export.finished': 'The whole game:',
  'coach.export.ggf': 'Most Othello programs can open the GGF file.',
  'coach.export.no-attach': 'For a GGF file as well, I need the Attach Files permission here.',
  'coach.export.member': 'Discord user {{id}}',

  'coach.pick.found': 'I found **{{count}} games**.',
  'coach.pick.unreadable_one': '{{count}} of them cannot be read:',
  'coach.pick.unreadable_other': '{{count}} of them cannot be read. This is the first:',
  'coach.pick.more':
    'The list holds the first {{listed}}. For any other, send the command again with its number as `game`.',
  'coach.pick.choose': 'Choose a game to review',
  'coach.pick.game': 'Game {{number}}',
  'coach.pick.unfinished': 'Unfinished',

  'coach.file.too-large': 'That file is over 2 MB. Send one with fewer games, or paste the moves.',
  'coach.file.elsewhere': 'I only open files that were uploaded to Discord. Attach it again.',
  'coach.file.failed': 'I could not download that file. Try again, or paste the moves.',
  'coach.file.binary':
    'That is not a text file or a WTHOR archive. Save the game as text, PGN, SGF or GGF.',
  'coach.file.empty': 'That is empty. A transcript looks like `f5d6c3`.',
  'coach.file.no-game': 'I found no Othello moves in that. A transcript looks like `f5d6c3`.',

  'coach.fault': 'I stopped at **move {{move}}** of game {{game}}, on line {{line}}. {{reason}}',
  'coach.fault.occupied': '{{text}} is illegal: the square is taken.',
  'coach.fault.flips-nothing': '{{text}} is illegal: it flips no disc.',
  'coach.fault.game-over': '{{text}} is illegal: the game was already over.',
  'coach.fault.needless-pass': '{{text}} is illegal: that player had a move, so could not pass.',
  'coach.fault.wrong-colour': '{{text}} is illegal: it was the other player’s turn.',
  'coach.fault.unreadable': '{{text}} is not a square from a1 to h8, a pass or this move’s number.',
  'coach.fault.other-start':
    '{{text}} is no starting position, which has 64 squares with the centre filled, and the side to move.',
  'coach.fault.other-game': '{{text}} is not ordinary Othello.',
  'coach.fault.broken-record': 'The record is damaged or cut off at {{text}}.',

  'coach.refuse.at-work':
    'I am still working on your earlier requests. Ask again once they are done.',
  'coach.refuse.used-up':
    'That was a lot of analysis, and others need a turn too. Ask again in {{duration}}.',
  'coach.refuse.hint-duel':
    'There are no hints in a game between two members. You can review it once it is over.',
  'coach.refuse.review-duel':
    'A game between two members can be reviewed once it is over. For an earlier game, tap Review on its board.',
  'coach.refuse.hint-private':
    'Your private game here has no hints, so that it is the same for everyone.',
  'coach.refuse.hint-bystander':
    'A hint would keep this game out of its players’ records, so it is for them to ask. Join in with a guess first.',
  'coach.refuse.review-private':
    'Your private game here can be reviewed once it is over. For an earlier game, tap Review on its board.',
  'coach.refuse.own-duel':
    'That is at or near the position of a game that you are playing against a member. Ask again once your game has moved on, or is over.',
  'coach.refuse.own-private':
    'That is at or near the position of a puzzle that you are playing, which has no hints. Ask again once it is over.',
  'coach.refuse.no-game':
    'No game of {{game}} has been finished here yet. Start one with {{start}}.',
  'coach.refuse.no-moves': 'No move was made in that game, so there is nothing to show.',
  'coach.refuse.no-attach': 'A replay is a picture, so I need **Attach Files** here. Ask an admin.',
  'coach.refuse.one-source': 'Give either a `transcript` or a `file`, and I will review it.',
  'coach.refuse.no-such-game_one': 'There is only {{count}} game in that. Leave out `game`.',
  'coach.refuse.no-such-game_other':
    'There are only {{count}} games in that. Choose a lower `game`.',
  'coach.refuse.own-closed':
    'That is at or near the position of a puzzle that you closed, which will come back. Ask again once you have answered a puzzle.',
  'coach.refuse.relay':
    'That move was not played: the computer would then answer in the position of another game of yours, which has no hints. Choose another move, or wait until that game has moved on.',
  'coach.refuse.record-private': 'That game can be exported or replayed once it is over.',
  'coach.refuse.review-early':
    'Others are still racing for this code. You can review your part in the race once it is over.',
} as const;
