import { expect, test } from 'vitest';
import { unwrap } from '../../src/core/result.js';
import { DAY, MINUTE } from '../../src/core/time.js';
import { othello } from '../../src/games/othello/game.js';
import { assistedAmong, checkHint, checkReview } from '../../src/match/fair-play.js';
import { accept, hasLapsed } from '../../src/match/lifecycle.js';
import { soloTerms } from '../../src/match/solo.js';
import { ANN, BOB, NOW, played, resigned, sampleMatch } from '../store/samples.js';

const solo = sampleMatch('solo');
const daily = sampleMatch('daily', { mode: { kind: 'daily', day: 1 } });
const offer = sampleMatch('duel', { seats: [{ kind: 'member', id: ANN }, { kind: 'anyone' }] });
const duel = played(unwrap(accept(othello, offer, BOB, NOW)), 'd3');

test.each([
  ['on their turn', solo, ANN, null],
  ['to a stranger', solo, BOB, 'not-a-player'],
  ['while the computer thinks', played(solo, 'd3'), ANN, 'not-your-turn'],
  ['in a daily', daily, ANN, 'private'],
  ['in a duel', duel, BOB, 'duel'],
  ['after the end', resigned(duel), BOB, 'over'],
])('a hint %s', (_name, match, by, cause) => {
  expect(checkHint(match, by)).toBe(cause);
});

test('a duel is reviewed only once it is over, and then marks nothing', () => {
  expect([duel, resigned(duel), solo].map(checkReview)).toEqual(['duel', null, 'no-moves']);
  expect(assistedAmong([resigned(duel), solo])).toEqual([solo]);
});

test('a daily outlasts midnight only in the same sitting', () => {
  const begun = (day: number) =>
    sampleMatch('daily', soloTerms(othello, { kind: 'daily', day }, { opening: [] }, ANN));
  const late = begun(NOW / DAY - 1);
  expect([29, 30].map((pause) => hasLapsed(late, NOW + pause * MINUTE))).toEqual([false, true]);
  expect(begun(NOW / DAY).deadline).toBe(NOW + DAY);
});
