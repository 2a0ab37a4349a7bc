// A third game, which exists only here: it shows what shared code gives to any entry.

import { closeButtons, controlsOf } from '../../../commands/shared/board/controls.js';
import { describeCause, describeProgress } from '../../../commands/shared/board/timing.js';
import { challengeMessage } from '../../../commands/shared/duel/challenge-message.js';
import { duelControls } from '../../../commands/shared/duel/controls.js';
import { describeRatings, DUEL_RECORDS } from '../../../commands/shared/duel/records.js';
import { DUEL_OPTIONS, startSubcommand } from '../../../commands/shared/duel/start.js';
import { duelTerms, PLAIN_DUEL, type Duel } from '../../../commands/shared/duel/terms.js';
import { undoSubcommand } from '../../../commands/shared/duel/undo.js';
import { onMoveTap, type Moves } from '../../../commands/shared/move.js';
import { learnSubcommand } from '../../../commands/shared/practice/lessons.js';
import { puzzleSubcommand } from '../../../commands/shared/practice/puzzles.js';
import { withPractice } from '../../../commands/shared/practice/view.js';
import { resignSubcommand } from '../../../commands/shared/resign.js';
import { otherSeat, type Game, type Seat } from '../../../src/core/game.js';
import { fail, ok } from '../../../src/core/result.js';
import type { GameEntry } from '../../../src/discord/entry.js';
import { button, buttonRows } from '../../../src/discord/interactions/control.js';
import { lines, playerName } from '../../../src/discord/messages/format.js';
import type { Practice } from '../../../src/discord/practice.js';
import type { BoardView } from '../../../src/discord/presenter/view.js';
import { duelCredits } from '../../../src/records/credits.js';

interface Heap {
  readonly sticks: number;
  readonly turn: Seat;
}

const takesFrom = ({ sticks }: Heap) => ['1', '2', '3'].slice(0, sticks);

/** Take one, two or three sticks. Whoever takes the last one wins. */
const nim: Game<number, Heap, 'too-many'> = {
  name: 'nim',
  start: (sticks) => ({ sticks, turn: 0 }),
  play: (heap, move) =>
    takesFrom(heap).includes(move)
      ? ok({ sticks: heap.sticks - Number(move), turn: otherSeat(heap.turn) })
      : fail('too-many'),
  turn: ({ sticks, turn }) => (sticks === 0 ? null : turn),
  winner: ({ turn }) => otherSeat(turn),
};

const duel: Duel<number> = {
  game: nim,
  readVariant: () => ok(''),
  variantOf: () => '',
  setUp: () => 9,
};

const board: BoardView<number, Heap> = {
  game: nim,
  editsPerMove: 2,
  message(match, heap, { t }) {
    const { id, version, startedAt, ending } = match;
    if (startedAt === null) return challengeMessage(t, nim, match, { title: 'Nim' });
    const outcome = ending && [
      ending.winner !== null && `${playerName(t, match.seats[ending.winner])} wins.`,
      describeCause(t, match, ending),
      ...describeRatings(t, match, ending),
    ];
    const description = lines(
      `${heap.sticks} sticks`,
      ...(outcome ?? [describeProgress(t, match)]),
    );
    const { move, rematch } = controlsOf(nim);
    const buttons = ending
      ? [button(t('button.rematch'), rematch.id({ match: id }))]
      : takesFrom(heap).map((take) => button(take, move.id({ match: id, version, move: take })));
    return {
      embeds: [{ title: 'Nim', description }],
      components: buttonRows([...buttons, ...closeButtons(t, match)]),
    };
  },
  text: (_match, { sticks }) => `${sticks} sticks`,
  still: () => ({ kind: 'still', weight: 0, draw: () => null }),
  lead: () => [],
};

const moves: Moves<number, Heap, 'too-many'> = {
  game: nim,
  normalise: (typed) => typed,
  explain: () => 'There are not that many.',
  plainTerms: (hostId, context) => duelTerms(duel, hostId, context, PLAIN_DUEL),
};

/** Each exercise is a heap that the member can win, against a computer that makes no mistake. */
const practice: Practice<number, Heap> = {
  game: nim,
  colour: 0,
  puzzleTitle: () => 'Nim puzzle',
  lessonsTitle: () => 'Learn Nim',
  puzzles: () => [2, 3, 5].map((sticks) => ({ id: String(sticks), difficulty: 750 * sticks })),
  puzzle: (id) => ({ setup: Number(id), theme: 'last' }),
  lessons: [{ topic: 'last', name: () => 'The last stick', steps: 2 }],
  lesson: ({ step }) => step + 1,
  task: () => 'Take the last stick.',
  position: (_style, _match, { sticks }) => `${sticks} sticks`,
  verdict: (_t, { setup }) => `Take ${setup % 4}.`,
};

export const nimEntry: GameEntry<number, Heap, number> = {
  game: nim,
  title: () => 'Nim',
  command: {
    name: 'nim',
    description: () => 'Take the last stick',
    subcommands: [
      startSubcommand(duel, () => 'Start a game', [DUEL_OPTIONS.opponent, DUEL_OPTIONS.clock]),
      undoSubcommand(nim),
      learnSubcommand(nim, () => 'Lessons'),
      puzzleSubcommand(moves, () => 'A puzzle', {
        type: 'string',
        name: 'take',
        description: () => 'Sticks',
      }),
      resignSubcommand(nim, () => 'Give up'),
    ],
    controls: [...duelControls(duel), onMoveTap(moves)],
  },
  board: withPractice(board, practice),
  practice,
  computer: () => ({
    game: nim,
    pauseFrames: 0,
    view: ({ sticks }) => sticks,
    choose: async (sticks) => String(sticks % 4 || 1),
  }),
  credits: (match, ending) => duelCredits(match, ending, 0),
  records: DUEL_RECORDS,
  help: (_t, mention) => `Take the last stick. Try ${mention('nim start')}.`,
};
