import { expect, test } from 'vitest';
import { dayOf, formatDay, streakOf } from '../../src/records/days.js';

test('a day turns at midnight UTC', () => {
  expect(formatDay(dayOf(Date.parse('2027-01-01T08:59:59+09:00')))).toBe('2026-12-31');
  expect(formatDay(dayOf(Date.parse('2027-01-01T09:00:00+09:00')))).toBe('2027-01-01');
});

// One letter a day, ending today: solved, failed, or a dot for not played.
test.each([
  ['.', 0, 0],
  ['s', 1, 1],
  ['sss.', 3, 3],
  ['sss..', 0, 3],
  ['sssf', 0, 3],
  ['sssfs', 1, 3],
  ['s.ss', 2, 2],
])('days %s make a streak of %i and a best of %i', (days, current, best) => {
  const results = days
    .split('')
    .flatMap((mark, day) => (mark === '.' ? [] : { day, solved: mark === 's' }));
  expect(streakOf(results, days.length - 1)).toEqual({ current, best });
});
