import type { Fact } from '../deduction/knowledge.js';
import { explain } from '../deduction/steps.js';
import type { MastermindSetup, MastermindState } from '../game.js';
import { isWeak, type RowReview } from '../review.js';
import { pegsOf, type Code } from '../rules.js';
import { ruledOut, type Ask } from './asks.js';
import { parsePosition, setupOf } from './position.js';

/** The answer is the one to show, where the code itself would not do. */
type Task = readonly [position: string, ask: Ask, answer?: Code];

const score = (black: number, white: number): Ask => ({ kind: 'score', pins: { black, white } });

/** In their order. A topic's name is stored with a member's progress. */
export const LESSONS = {
  pins: [
    ['6-rgyb', score(2, 0), 'rgww'],
    ['6-wbrg', score(0, 3), 'bwgd'],
    ['6-ydgr', score(1, 2), 'ygdw'],
  ],
  repeats: [
    ['6-rrgg', score(0, 4), 'ggrr'],
    ['6-rbbb', score(2, 2), 'brbb'],
    ['6-gbyw-bbbb-rbrr', { kind: 'fit' }],
  ],
  'ruling-out': [
    ['6-bwdb-rrgy', { kind: 'rule-out' }],
    ['6-ybwd-rgyb-wdyb', { kind: 'rule-out' }],
    ['6-gbyy-bbbb-rwwb', { kind: 'rule-out' }],
  ],
  counting: [
    ['6-rgrg-rrrr-gggg', { kind: 'count' }],
    ['6-bybb-bbbb-rryy-rrgg', { kind: 'count' }],
    ['6-wrwd-rrrr-rwww-ggyb', { kind: 'count' }],
  ],
  places: [
    ['6-ygwd-rrbb-rrwb', { kind: 'place', place: 2 }],
    ['6-wrbd-wygd-wygg', { kind: 'place', place: 3 }],
    ['6-dwyg-dddd-gddd', { kind: 'place', place: 0 }],
  ],
  checking: [
    ['6-rybg-rrgg-yyrr', { kind: 'fit' }],
    ['6-gwyb-rrdd-ggww-gyrr', { kind: 'fit' }],
    ['6-gdwy-gbwd-gwwb-gwyd', { kind: 'crack' }],
  ],
  'first-guess': [
    ['6-ywdb', { kind: 'narrow', most: 300 }, 'rrgy'],
    ['6-bdrw', { kind: 'narrow', most: 256 }, 'rrgg'],
    ['8-pwg', { kind: 'narrow', most: 200 }, 'rgy'],
  ],
  probes: [
    ['6-rrgb-rrgr-rrgg-rrgy', { kind: 'probe' }, 'wrrb'],
    ['6-ygr-rgy', { kind: 'probe' }, 'rrg'],
    ['6-gwwg-rryy-rygw-bbdd', { kind: 'probe' }, 'rwww'],
  ],
} as const satisfies Readonly<Record<string, readonly Task[]>>;

export type Topic = keyof typeof LESSONS;

export const TOPICS = Object.keys(LESSONS) as Topic[];

export const isTopic = (name: string): name is Topic => Object.hasOwn(LESSONS, name);

/** The lessons for a game's weak guesses. */
export function topicsFor(rows: readonly RowReview[]): Topic[] {
  const topics = rows.map((row, index): Topic | null => {
    if (!isWeak(row)) return null;
    if (index === 0) return 'first-guess';
    if (!row.possible) return 'checking';
    return row.probe && 'probes';
  });
  return TOPICS.filter((topic) => topics.includes(topic));
}

/** What has to be deduced to answer. */
function factsFor(ask: Ask, position: MastermindState): Fact[] {
  const pegs = pegsOf(position.secret);
  const places = pegs.map((peg, place): Fact => ({ kind: 'here', peg, place }));
  switch (ask.kind) {
    case 'crack':
      return places;
    case 'place':
      return places.slice(ask.place, ask.place + 1);
    case 'count':
      return pegs.map((peg) => ({
        kind: 'at-least',
        peg,
        count: pegs.filter((it) => it === peg).length,
      }));
    case 'rule-out':
      return ruledOut(position).map((peg) => ({ kind: 'at-most', peg, count: 0 }));
    default:
      return [];
  }
}

export function lessonSetup({
  topic,
  step,
}: Readonly<{ topic: string; step: number }>): MastermindSetup {
  const task: Task | undefined = isTopic(topic) ? LESSONS[topic][step] : undefined;
  if (task === undefined) throw new RangeError(`The lesson ${topic} has no step ${step + 1}`);
  const position = parsePosition(task[0]);
  const [, ask, answer = position.secret] = task;
  return setupOf(position, { ask, answer, steps: explain(factsFor(ask, position), position) });
}
