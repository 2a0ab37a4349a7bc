import { packageFile } from '../../src/core/package.js';
import type { GameEntry } from '../../src/discord/entry.js';
import type { SlashCommand } from '../../src/discord/interactions/command.js';
import { MASTERMIND_EXAMPLE } from '../../src/games/mastermind/example.js';
import {
  mastermind,
  pinnedOf,
  type MastermindSetup,
  type MastermindState,
  type Pinned,
} from '../../src/games/mastermind/game.js';
import { CLASSIC } from '../../src/games/mastermind/rules.js';
import { stateOf } from '../../src/match/match.js';
import { boardSubcommand } from '../shared/board/subcommand.js';
import { playDaily } from '../shared/daily.js';
import { learnSubcommand } from '../shared/practice/lessons.js';
import { puzzleSubcommand } from '../shared/practice/puzzles.js';
import { withPractice } from '../shared/practice/view.js';
import { resignSubcommand } from '../shared/resign.js';
import { onPlaceTap } from '../shared/typed-move.js';
import { shareMastermind } from './board/result.js';
import { mastermindView } from './board/view.js';
import { describePalette } from './board/words.js';
import { challenge, secretControls } from './challenge.js';
import { CODE_OF_THE_DAY, daily } from './daily.js';
import { CODE_OPTION, guess, GUESSES } from './guess.js';
import { hint, hintControls } from './hint.js';
import { MASTERMIND_HISTORY } from './history.js';
import { padControls } from './pad.js';
import { MASTERMIND_PRACTICE } from './practice/index.js';
import { race, raceControls } from './race/index.js';
import { RACE } from './race/message.js';
import { CODE_RECORDS, codeCredits, skillLines } from './records.js';
import { rematch } from './rematch.js';
import { review, tapReview } from './review.js';
import { start, tapStart } from './start.js';

const command: SlashCommand = {
  name: 'mastermind',
  description: 'command.mastermind',
  subcommands: [
    guess,
    start,
    daily,
    puzzleSubcommand(GUESSES, 'command.mastermind.puzzle', CODE_OPTION),
    learnSubcommand(mastermind, 'command.mastermind.learn'),
    boardSubcommand(mastermind, 'command.mastermind.board'),
    resignSubcommand(mastermind, 'command.mastermind.resign'),
    challenge,
    race,
    hint,
    review,
  ],
  controls: [
    tapStart,
    onPlaceTap(GUESSES),
    rematch,
    ...padControls,
    ...secretControls,
    ...hintControls,
    tapReview,
    ...raceControls,
  ],
};

export const mastermindEntry: GameEntry<MastermindSetup, MastermindState, Pinned> = {
  game: mastermind,
  title: 'game.mastermind',
  command,
  board: withPractice(mastermindView, MASTERMIND_PRACTICE),
  computer: ({ pool }) => ({
    game: mastermind,
    // Time for a row's pegs and pins to land before the next row is played.
    pauseFrames: 4,
    view: pinnedOf,
    choose: (pinned) => pool.run('mastermindGuess', pinned, { lane: 'live' }),
  }),
  taskFile: packageFile('dist/src/games/mastermind/tasks.js'),
  groups: [RACE],
  credits: codeCredits,
  records: CODE_RECORDS,
  stats: [skillLines],
  history: MASTERMIND_HISTORY,
  help: (t, mention) =>
    t('help.mastermind', {
      colours: describePalette(t, CLASSIC),
      guess: mention('mastermind guess'),
      start: mention('mastermind start'),
    }),
  sounds: () => ['place'],
  example: { ...MASTERMIND_EXAMPLE, alt: 'help.mastermind.alt' },
  practice: MASTERMIND_PRACTICE,
  daily: {
    share: (t, match) => shareMastermind(t, match, stateOf(mastermind, match)),
    play: (interaction, context) => playDaily(interaction, context, CODE_OF_THE_DAY, null),
    describeSolver: (t, player, count) => t('daily.post.guesses', { player, count }),
  },
};
