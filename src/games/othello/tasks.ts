// The engine's and the coach's work as the worker pool runs it.

import type { Skill } from '../../core/levels.js';
import { seededRandom } from '../../core/random.js';
import { giveWay, type Budget } from '../../workers/budget.js';
import type { TaskTable } from '../../workers/tasks.js';
import { advise, outlookOf, type Advice, type Outlook } from './engine/advice.js';
import { boardOf } from './engine/board.js';
import { planDrill, type Drill } from './engine/drill.js';
import { createEngine, type Engine } from './engine/engine.js';
import { judgeSome, type Judgement, type Question } from './engine/judge.js';
import { evenOpening } from './engine/openings.js';
import { chooseMove } from './engine/player.js';
import { endgamePuzzle, type Puzzle } from './engine/puzzles.js';
import { refute, soundMoves, type Refutation } from './engine/refute.js';
import { bestMove } from './engine/search.js';
import { playLine, START, type Colour, type Position } from './rules.js';
import type { Square } from './square.js';
import type { Survey, SurveyRequest } from './transcript/survey.js';

let loaded: Engine | undefined;

/** One for each thread, so that a thread that never meets Othello never pays for it. */
const engine = (): Engine => (loaded ??= createEngine());

export const TASKS = {
  othelloMove: (
    input: { position: Position; level: Skill; seed: number },
    budget: Budget,
  ): Square => chooseMove(engine(), input.position, input.level, seededRandom(input.seed), budget),

  othelloValues: ({ position, ms }: { position: Position; ms: number }, budget: Budget): Advice =>
    advise(engine(), position, { ms: () => budget(ms) }),

  othelloOutlook: ({ position }: { position: Position }, budget: Budget): Outlook =>
    outlookOf(engine(), position, () => giveWay(budget)),

  othelloJudge: ({ questions }: { questions: readonly Question[] }, budget: Budget): Judgement[] =>
    judgeSome(engine(), questions, () => giveWay(budget)),

  othelloOpening: ({ seed }: { seed: number }): Square[] =>
    evenOpening(engine(), seededRandom(seed)),

  othelloPuzzle: ({ seed }: { seed: number }): Puzzle =>
    endgamePuzzle(engine(), seededRandom(seed)),

  /** It has no time limit, so it is for endgames only. */
  othelloPerfect: ({ position }: { position: Position }): Square =>
    bestMove(engine(), boardOf(position)).square,

  othelloSound: ({ position }: { position: Position }): Square[] => soundMoves(engine(), position),

  othelloDrill: (input: { start: Position; learner: Colour; seed: number }): Drill =>
    planDrill(engine(), input.start, input.learner, seededRandom(input.seed)),

  othelloRefute: (input: { position: Position; played: Square; better: Square }): Refutation =>
    refute(engine(), input.position, input.played, input.better),

  async othelloSurvey(request: SurveyRequest, budget: Budget): Promise<Survey> {
    const { surveyTranscripts } = await import('./transcript/survey.js');
    return surveyTranscripts(request, () => giveWay(budget));
  },

  async othelloReplay(
    { start = START, moves }: { start?: Position; moves: readonly Square[] },
    budget: Budget,
  ): Promise<Uint8Array> {
    // Loaded late, so that a worker that never draws never pays for the canvas.
    const { replayGif } = await import('./gif.js');
    return replayGif(playLine(start, moves), () => giveWay(budget));
  },
} satisfies TaskTable;

declare module '../../workers/tasks.js' {
  interface Tasks extends Readonly<typeof TASKS> {}
}
