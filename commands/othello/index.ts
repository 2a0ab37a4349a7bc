import { packageFile } from '../../src/core/package.js';
import type { GameEntry } from '../../src/discord/entry.js';
import type { SlashCommand } from '../../src/discord/interactions/command.js';
import { OTHELLO_EXAMPLE } from '../../src/games/othello/example.js';
import { othello, type OthelloSetup, type OthelloState } from '../../src/games/othello/game.js';
import { duelCredits, lossCredits } from '../../src/records/credits.js';
import { boardSubcommand } from '../shared/board/subcommand.js';
import { playDaily } from '../shared/daily.js';
import { duelControls } from '../shared/duel/controls.js';
import { DUEL_RECORDS } from '../shared/duel/records.js';
import { undoSubcommand } from '../shared/duel/undo.js';
import { onHintMoveTap, onMoveTap } from '../shared/move.js';
import { learnSubcommand } from '../shared/practice/lessons.js';
import { resignSubcommand } from '../shared/resign.js';
import { onPlaceTap } from '../shared/typed-move.js';
import { onVoteTap } from '../shared/vote/cast.js';
import { voteCommand } from '../shared/vote/start.js';
import { analyse, analysisControls } from './analyse/command.js';
import { addValues } from './analyse/values.js';
import { withAnalysis } from './analyse/view.js';
import { shareOthello } from './board/result.js';
import { pickGame } from './coach/import.js';
import { othelloComputer } from './computer.js';
import { daily, ENDGAME_OF_THE_DAY } from './daily.js';
import { hint, tapHint } from './hint.js';
import { OTHELLO_HISTORY } from './history.js';
import { move, OTHELLO_MOVES } from './move.js';
import { OTHELLO_PRACTICE, viewWithExercises } from './practice/index.js';
import { lossLines } from './practice/stats.js';
import { puzzle } from './puzzle.js';
import { exportGame, recordControls, replay } from './record.js';
import { retryControls } from './retry.js';
import { review, reviewControls } from './review.js';
import { tapSquares } from './squares.js';
import { OTHELLO_DUEL, start } from './start.js';
import { tournament, tournamentControls } from './tournament/command.js';
import { season, seasonControls } from './tournament/season.js';
import { eventsWon } from './tournament/stats.js';
import { TOURNAMENT } from './tournament/view.js';
import { tapDrill, train } from './train.js';

const vote = voteCommand(othello, { opening: [] });

const command: SlashCommand = {
  name: 'othello',
  description: 'command.othello',
  subcommands: [
    move,
    start,
    daily,
    tournament,
    season,
    vote.subcommand,
    puzzle,
    learnSubcommand(othello, 'command.othello.learn'),
    train,
    boardSubcommand(othello, 'command.othello.board'),
    undoSubcommand(othello),
    resignSubcommand(othello, 'command.othello.resign'),
    hint,
    review,
    analyse,
    replay,
    exportGame,
  ],
  controls: [
    onMoveTap(OTHELLO_MOVES),
    onPlaceTap(OTHELLO_MOVES),
    ...duelControls(OTHELLO_DUEL),
    vote.control,
    onVoteTap(OTHELLO_MOVES),
    tapHint,
    onHintMoveTap(OTHELLO_MOVES),
    tapSquares,
    ...reviewControls,
    ...analysisControls,
    pickGame,
    ...recordControls,
    ...tournamentControls,
    ...seasonControls,
    ...retryControls,
    tapDrill,
  ],
};

export const othelloEntry: GameEntry<OthelloSetup, OthelloState> = {
  game: othello,
  title: 'game.othello',
  command,
  board: withAnalysis(viewWithExercises),
  afterShown: addValues,
  computer: othelloComputer,
  taskFile: packageFile('dist/src/games/othello/tasks.js'),
  groups: [TOURNAMENT],
  credits: (match, ending) => [...lossCredits(match), ...duelCredits(match, ending)],
  records: DUEL_RECORDS,
  stats: [eventsWon, lossLines],
  history: OTHELLO_HISTORY,
  help: (t, mention) =>
    t('help.othello', { move: mention('othello move'), start: mention('othello start') }),
  sounds: ({ plies, position }) =>
    position.turn === plies.at(-1)?.colour ? ['place', 'skip'] : ['place'],
  example: { ...OTHELLO_EXAMPLE, alt: 'help.othello.alt' },
  sample: { setup: { opening: [] }, move: 'd3' },
  practice: OTHELLO_PRACTICE,
  daily: {
    share: shareOthello,
    play: (interaction, context) => playDaily(interaction, context, ENDGAME_OF_THE_DAY, null),
  },
};
