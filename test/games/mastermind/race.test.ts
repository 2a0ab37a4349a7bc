import { expect, test } from 'vitest';
import { encountersOf } from '../../../commands/mastermind/race/encounters.js';
import { RACE } from '../../../commands/mastermind/race/message.js';
import { resultsOf, type Race } from '../../../commands/mastermind/race/rules.js';
import { wordsOf } from '../../../src/discord/messages/message.js';
import { CLASSIC } from '../../../src/games/mastermind/rules.js';
import { LANGUAGES } from '../../../src/i18n/languages.js';
import { translator } from '../../../src/i18n/translate.js';
import { createGroup, finish } from '../../../src/match/groups/lifecycle.js';

const place = { guildId: '1', channelId: '2', locale: 'en-US', hasBot: true };
const END = 600_000;

function finished(secret: string, racers: { name: string; guesses: string[]; at: number }[]): Race {
  const options = {
    variant: { ...CLASSIC, pegs: secret.length, guesses: 15 },
    secret,
    minutes: 10,
  };
  const lobby = createGroup(RACE, { id: 'g1', place, options, host: { id: '0' } }, 0);
  const rated = { before: 1500, after: 1234 };
  const entrants = racers.map(({ name }, id) => ({ id: String(id), name, rated }));
  const fixtures = racers.map(({ guesses, at }, racer) => ({
    round: 1,
    players: [racer],
    status: 'over' as const,
    report: { guesses, at, reason: null },
  }));
  return finish({ ...lobby, startedAt: 0, entrants, fixtures }, 'finished', END);
}

test('a guess made after the end does not count, and a racer who was removed keeps their result', () => {
  const race = finished('rbww', [
    { name: 'late', guesses: ['rbww'], at: END + 1 },
    { name: 'removed', guesses: ['rbww'], at: 1 },
    { name: 'last moment', guesses: ['rrgg', 'rbww'], at: END },
  ]);
  const entrants = race.entrants.with(1, { id: '1', left: 'removed' });
  expect(resultsOf({ ...race, entrants }).map((it) => [it.racer, it.outcome])).toEqual([
    [1, 'cracked'],
    [2, 'cracked'],
    [0, 'unfinished'],
  ]);
});

test('a tie is a draw, and cancelling voids only the results that were still open', () => {
  const misses = ['rrgg', 'yydd', 'bbww'];
  const race = finished('rbww', [
    { name: 'one', guesses: ['rrgg', 'yydd', 'rbww'], at: 5 },
    { name: 'level', guesses: ['rrgg', 'yydd', 'rbww'], at: 5 },
    { name: 'beaten', guesses: misses, at: 5 },
    { name: 'hopeful', guesses: misses.slice(1), at: 5 },
    { name: 'absent', guesses: [], at: 0 },
  ]);
  const results = (it: Race) =>
    encountersOf(it).map(
      ({ memberIds, points, isEarly }) =>
        `${memberIds.join('')} ${points}${isEarly ? ' early' : ''}`,
    );
  expect(results(race)).toEqual(['01 0.5', '02 1', '03 1 early', '12 1', '13 1 early']);
  expect(results(finish(race, 'cancelled', END))).toEqual(['01 0.5', '02 1', '12 1']);
});

test.each(LANGUAGES)('the largest race’s result fits a message in %s', (language) => {
  const guesses = [...Array.from({ length: 14 }, () => 'rrggyy'), 'rgybwd'];
  const result = (name: string, embeds: boolean) => {
    const racers = Array.from({ length: 20 }, () => ({ name, guesses, at: END - 1000 }));
    const style = { t: translator(language), embeds, picture: false, text: true };
    return wordsOf(RACE.message(finished('rgybwd', racers), { ...style, animation: 'off' }));
  };
  const long = 'W'.repeat(32);
  expect(result(long, true).match(/rrggyy/g)).toHaveLength(20 * 14);
  for (const name of [long, '*'.repeat(32)])
    expect(result(name, true).length).toBeLessThanOrEqual(6000);
  expect(result(long, false).length).toBeLessThanOrEqual(2000);
});
