import { expect, test } from 'vitest';
import { readStartTime } from '../../src/core/start-time.js';

const NOW = Date.parse('2026-12-31T12:00Z');

test.each([
  ['in 2h', '2026-12-31T14:00Z'],
  ['  In 1 hour and 30 minutes ', '2026-12-31T13:30Z'],
  ['1h30m', '2026-12-31T13:30Z'],
  ['ｉｎ　１．５ｄ', '2027-01-02T00:00Z'],
  ['2027-01-09 19:00 +01:00', '2027-01-09T18:00Z'],
  ['2027-01-09T19:00:00Z', '2027-01-09T19:00Z'],
  ['2027/1/9 19:00 UTC−0330', '2027-01-09T22:30Z'],
  ['2027-07-09 19:00 europe/paris', '2027-07-09T17:00Z'],
  ['tomorrow 12am GMT+9', '2026-12-31T15:00Z'],
  ['tomorrow at 7:30 PM America/Chicago', '2027-01-02T01:30Z'],
  ['19:00 UTC', '2026-12-31T19:00Z'],
  ['<t:1799517600:F>', '2027-01-09T18:00Z'],
])('%s is %s', (typed, time) => {
  expect(readStartTime(typed, NOW)).toEqual({ ok: true, value: Date.parse(time) });
});

test.each([
  ['soon', 'unreadable'],
  ['in 2', 'unreadable'],
  ['in 2 months', 'unreadable'],
  ['in -2h', 'unreadable'],
  ['2027-01-09', 'unreadable'],
  ['2027-01-09 19:00', 'no-zone'],
  ['7pm', 'no-zone'],
  ['2027-01-09 19:00 CST', 'unknown-zone'],
  ['2027-01-09 19:00 Europe/Atlantis', 'unknown-zone'],
  ['2027-01-09 19:00 +25:00', 'unknown-zone'],
  ['09/01/2027 19:00 +01:00', 'date-order'],
  ['2027-02-30 19:00 UTC', 'no-such-time'],
  ['25:00 UTC', 'no-such-time'],
  ['2027-03-28 02:30 Europe/Paris', 'clocks-change'],
  ['2027-10-31 02:30 Europe/Paris', 'clocks-change'],
  ['11:00 UTC', 'past'],
  ['in 0m', 'past'],
  ['in 53 weeks', 'too-far'],
])('%s is refused as %s', (typed, problem) => {
  expect(readStartTime(typed, NOW)).toEqual({ ok: false, problem });
});
