// Luxon is heavy, so import this file only when there is a time to read.

import { DateTime, FixedOffsetZone, IANAZone, type Zone } from 'luxon';
import { fail, ok, type Result } from './result.js';
import { DAY, HOUR, MINUTE, SECOND } from './time.js';

export type TimeProblem =
  | 'unreadable'
  | 'no-zone'
  | 'unknown-zone'
  | 'date-order'
  | 'no-such-time'
  | 'clocks-change'
  | 'past'
  | 'too-far';

type Reading = Result<number, TimeProblem>;

const FURTHEST = 365 * DAY;

const UNITS: Readonly<Record<string, number>> = {
  w: 7 * DAY,
  d: DAY,
  h: HOUR,
  m: MINUTE,
  s: SECOND,
};
const SPAN =
  /(\d+(?:\.\d+)?) ?(w(?:eeks?)?|d(?:ays?)?|h(?:(?:ou)?rs?)?|m(?:in(?:ute)?s?)?|s(?:ec(?:ond)?s?)?)/g;
const DELAY = new RegExp(`^(?:in ?)?(?:${SPAN.source},? ?(?:and )?)+$`);
const DISCORD_STAMP = /^<t:(\d+)(?::[a-z])?>$/;
const YEAR_LAST = /^\d\d?[-/.]\d\d?(?:[-/.]\d| \d|$)/;
const MOMENT =
  /^(?:(?<date>\d{4}[-/.]\d\d?[-/.]\d\d?|today|tomorrow),?[ t](?:at )?)?(?<hour>\d\d?)(?=:| ?[ap]m)(?::(?<minute>\d\d)(?::\d\d(?:\.\d+)?)?)? ?(?<half>[ap]m\b)? ?(?<zone>.*)$/;
const OFFSET = /^(?:utc|gmt|z)? ?(?:([+-])(0?\d|1[0-4]):?([0-5]\d)?)?$/;

/** Null for an abbreviation, since one such as CST or IST names several. */
function readZone(text: string): Zone | null {
  if (text.includes('/')) return IANAZone.isValidZone(text) ? IANAZone.create(text) : null;
  const found = OFFSET.exec(text);
  if (found === null) return null;
  const [, sign, hours = 0, minutes = 0] = found;
  return FixedOffsetZone.instance((sign === '-' ? -1 : 1) * (60 * Number(hours) + Number(minutes)));
}

function readDay(date: string, zone: Zone, now: number): Record<string, number | undefined> {
  if (/\d/.test(date)) {
    const [year, month, day] = date.split(/\D/).map(Number);
    return { year, month, day };
  }
  const days = date === 'tomorrow' ? 1 : 0;
  const { year, month, day } = DateTime.fromMillis(now, { zone }).plus({ days });
  return { year, month, day };
}

function readMoment(text: string, now: number): Reading {
  const parts = MOMENT.exec(text)?.groups;
  if (parts === undefined) return fail(YEAR_LAST.test(text) ? 'date-order' : 'unreadable');
  if (!parts.zone) return fail('no-zone');
  const zone = readZone(parts.zone);
  if (zone === null) return fail('unknown-zone');
  const typed = Number(parts.hour);
  if (parts.half && typed > 12) return fail('no-such-time');
  const hour = parts.half ? (typed % 12) + (parts.half === 'pm' ? 12 : 0) : typed;
  const minute = Number(parts.minute ?? 0);
  const day = readDay(parts.date ?? 'today', zone, now);
  const moment = DateTime.fromObject({ ...day, hour, minute }, { zone });
  if (!moment.isValid) return fail('no-such-time');
  const isSkipped = moment.hour !== hour % 24 || moment.minute !== minute;
  const isRepeated = moment.getPossibleOffsets().length > 1;
  return isSkipped || isRepeated ? fail('clocks-change') : ok(moment.toMillis());
}

function readTime(text: string, now: number): Reading {
  const stamp = DISCORD_STAMP.exec(text);
  if (stamp) return ok(Number(stamp[1]) * SECOND);
  if (!DELAY.test(text)) return readMoment(text, now);
  const spans = [...text.matchAll(SPAN)].map(
    ([, count, unit = '']) => Number(count) * (UNITS[unit.charAt(0)] ?? 0),
  );
  return ok(Math.round(spans.reduce((total, it) => total + it, now)));
}

/** A time to come, from `in 2h`, `2027-01-09 19:00 +01:00` and the like. It never guesses. */
export function readStartTime(typed: string, now: number): Reading {
  const text = typed.normalize('NFKC').toLowerCase().replace('−', '-').replace(/\s+/g, ' ').trim();
  const time = readTime(text, now);
  if (!time.ok) return time;
  if (time.value <= now) return fail('past');
  return time.value > now + FURTHEST ? fail('too-far') : time;
}
