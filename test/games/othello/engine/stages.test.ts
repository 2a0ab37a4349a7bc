import { expect, it } from 'vitest';
import { DISC } from '../../../../src/games/othello/engine/core.js';
import { deepening, EXACT } from '../../../../src/games/othello/engine/stages.js';

it.each([
  [59, undefined, [2, 3, 4, EXACT]],
  [60, undefined, [EXACT]],
  [-64, undefined, [EXACT]],
  [64, 3, [2, 3]],
])('a lead of %i discs, under a limit of depth %s, is searched in %j', (discs, depth, stages) => {
  expect([...deepening(14, depth, () => discs * DISC)]).toEqual(stages);
});
