import { expect, test } from 'vitest';
import { createEngine } from '../../../src/games/othello/engine/engine.js';
import { steadyValues } from '../../../src/games/othello/engine/refute.js';
import { isMistake } from '../../../src/games/othello/engine/values.js';
import { othello } from '../../../src/games/othello/game.js';
import { ASKS } from '../../../src/games/othello/practice/asks.js';
import { COUNTS, formatSum } from '../../../src/games/othello/practice/counts.js';
import { LESSONS } from '../../../src/games/othello/practice/lesson-tasks.js';
import { lessonSetup, workedLine } from '../../../src/games/othello/practice/lessons.js';
import { TOPICS } from '../../../src/games/othello/practice/topics.js';
import { countDiscs, playLine } from '../../../src/games/othello/rules.js';
import { movesThat } from './lesson-asks.js';

const engine = createEngine();
const TASKS = TOPICS.flatMap((topic) =>
  LESSONS[topic].map(({ asks }, step) => {
    const setup = lessonSetup({ topic, step });
    const { position, plies } = othello.start(setup);
    const line = playLine(
      position,
      setup.answers!.map(([first]) => first!),
    );
    const moves = line
      .map((ply, at) => ({
        ply,
        accepted: setup.answers![at]!,
        last: line[at - 1] ?? plies.at(-1),
      }))
      .filter(({ ply }) => ply.colour === position.turn)
      .map((move, at) => ({ ...move, ask: asks[at]! }));
    return { topic, step, asks, line, moves };
  }),
);

test.each(TASKS)(
  '$topic $step accepts just the moves that do as asked',
  ({ asks, line, moves }) => {
    expect(moves).toHaveLength(asks.length);
    expect(moves.at(-1)!.ply).toBe(line.at(-1));
    for (const { ask, ply, last, accepted } of moves) {
      expect(new Set(accepted)).toEqual(new Set(movesThat(ask, ply.before, last, engine)));
    }
    // Another answer on the way would end the task before its point.
    expect(moves.slice(0, -1).filter(({ accepted }) => accepted.length > 1)).toEqual([]);
  },
);

test.each(TASKS.filter(({ topic }) => TOPICS.indexOf(topic) >= 2))(
  '$topic $step teaches a best move, and calls no good move a mistake',
  ({ moves }) => {
    for (const { ask, ply, accepted } of moves) {
      const { moves: values, exact, best } = steadyValues(engine, ply.before);
      const right = values.filter(({ square }) => accepted.includes(square));
      const wrong = values.find(({ square }) => !accepted.includes(square));
      expect(right[0]!.value).toBe(best.value);
      if (ASKS[ask].isPlain || wrong === undefined) continue;
      const measure = ask === 'sound' ? best : right.at(-1)!;
      expect(isMistake(measure.value - wrong.value, exact)).toBe(true);
    }
  },
);

test('a lesson keeps the three steps by which progress is stored, and both colours learn', () => {
  expect(new Set(TOPICS.map((topic) => LESSONS[topic].length))).toEqual(new Set([3]));
  const asWhite = TASKS.filter(({ line }) => line[0]!.colour === 'white');
  expect(asWhite.length).toBeGreaterThan(TASKS.length / 4);
});

test('the worked count runs to the end of a game that is not won', () => {
  const line = workedLine({ topic: 'counting', step: 0 });
  const { cells, turn } = line.at(-1)!.after;
  expect([turn, cells.includes(null), countDiscs(cells).white < 33]).toEqual([null, false, true]);
  expect(formatSum(line)).toBe('28 + 4 (`h4`) − 3 (`h3`) + 2 (`h2`) = 31');
});

test('counts are of the board just after the move', () => {
  const rows = ['XXO-----', 'X-------', 'X-------', 'O-------'];
  const position = `${rows.join('').padEnd(64, '-')} X`;
  const [ply] = othello.start({ position, opening: ['d1'] }).plies;
  expect(Object.entries(COUNTS).map(([name, count]) => [name, count(ply!)])).toEqual(
    Object.entries({ directions: 1, replies: 0, survivors: 1, anchored: 6, frontier: 6 }),
  );
});
