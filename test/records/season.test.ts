import { expect, test } from 'vitest';
import { seasonTable } from '../../src/records/season.js';

const event = (places: Record<string, number>) =>
  Object.entries(places).map(([name, place]) => ({
    member: { id: name.toLowerCase(), name },
    place,
  }));

test('places add up, equal points share a rank, and a member has their newest name', () => {
  const table = seasonTable([
    event({ ann: 1, bob: 1, eve: 3, dan: 20 }),
    event({ Eve: 5, dan: 8 }),
  ]);
  expect(
    table.map(({ rank, member, points, wins, byEvent }) => [
      rank,
      member.name,
      points,
      wins,
      byEvent,
    ]),
  ).toEqual([
    [1, 'ann', 10, 1, [10, null]],
    [1, 'bob', 10, 1, [10, null]],
    [1, 'Eve', 10, 0, [6, 4]],
    [4, 'dan', 2, 0, [1, 1]],
  ]);
});
