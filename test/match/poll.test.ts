import { expect, test } from 'vitest';
import {
  afterCount,
  bestVoters,
  hasAllRegulars,
  NEW_POLL,
  tallyOf,
  withBallot,
  type Poll,
} from '../../src/match/vote/poll.js';

/** Such as `ann:d3 bob:c4`. */
const cast = (votes: string, poll = NEW_POLL) =>
  [...votes.matchAll(/(\w+):(\w+)/g)].reduce(
    (it, [, by, move]) => withBallot(it, { by: by!, move: move! }),
    poll,
  );

const count = (poll: Poll) =>
  afterCount(poll, tallyOf(poll)[0] ?? { move: 'forced', votes: 0 }, { best: 0, fair: 2, bad: 9 });

const after = (...turns: string[]) => turns.reduce((poll, it) => count(cast(it, poll)), NEW_POLL);

test.each([
  ['a:d3 b:c4 c:c4', 'c4 2, d3 1'],
  ['a:d3 b:c4', 'd3 1, c4 1'],
  ['a:d3 b:c4 c:c4 d:d3', 'c4 2, d3 2'],
  ['a:d3 b:c4 a:d3', 'd3 1, c4 1'],
  ['a:d3 b:c4 a:f5', 'c4 1, f5 1'],
])('the votes %s stand at %s', (votes, tally) => {
  expect(
    tallyOf(cast(votes))
      .map((it) => `${it.move} ${it.votes}`)
      .join(', '),
  ).toBe(tally);
});

test.each([
  [[], 'a:best', false],
  [['a:best b:best'], 'a:best', false],
  [['a:best b:best'], 'a:best b:bad', true],
  [['a:best b:best', 'a:best'], 'a:best c:best', false],
  [['a:best b:best', 'a:best', 'a:best'], 'a:best', true],
  [['a:best b:best', '', '', 'a:best'], 'a:best', false],
])('after %j, with %s nobody is waited for: %s', (turns, votes, isComplete) => {
  expect(hasAllRegulars(cast(votes, after(...turns)))).toBe(isComplete);
});

test('the best voters are judged by their own votes, and one lucky vote tops nothing', () => {
  const poll = after(
    'a:bad b:bad c:best',
    'a:fair b:best',
    'a:fair b:best d:best',
    'a:fair d:fair',
  );
  expect(bestVoters(poll).map(({ id, loss, judged }) => [id, loss, judged])).toEqual([
    ['d', 2, 2],
    ['b', 9, 3],
    ['a', 15, 4],
  ]);
  expect(poll.ballots).toEqual([]);
});
