// Reasons about how the game ends.

import { regionOf } from '../features.js';
import { countDiscs, officialScore, type Ply } from '../rules.js';
import { LINE_LENGTH, squaresOf, upTo, type Finder } from './comparison.js';

const COUNTABLE = 12;
const REGION = { smallest: 2, largest: 7 };

const wipeOut: Finder = ({ line, betterLine, mover }) => {
  const isWipedOut = ({ after }: Ply): boolean => countDiscs(after.cells)[mover] === 0;
  const last = line.slice(0, LINE_LENGTH).find(isWipedOut);
  if (last === undefined || betterLine.some(isWipedOut)) return null;
  return { code: 'wipe-out', line: upTo(line, last), framed: [last.square], worth: 64 };
};

const parity: Finder = ({ cells, empties, move, better, line, betterLine, mover, opponent }) => {
  for (const { square } of [move, better]) {
    const region = regionOf(cells, square);
    if (region.length < REGION.smallest || region.length > REGION.largest) continue;
    const [last, lastInstead] = [line, betterLine].map(
      (plies) => plies.filter((ply) => region.includes(ply.square))[region.length - 1],
    );
    if (last?.colour !== opponent || lastInstead?.colour !== mover) continue;
    if (line.indexOf(last) >= COUNTABLE) continue;
    const worth = (empties > COUNTABLE ? 6 : 9) * (line.indexOf(last) < LINE_LENGTH ? 1 : 0.6);
    return { code: 'parity', line: upTo(line, last), framed: region, worth };
  }
  return null;
};

const miscount: Finder = ({ empties, line, betterLine, mover }) => {
  const [end, otherwise] = [line.at(-1)?.after, betterLine.at(-1)?.after];
  if (empties > COUNTABLE || end?.turn !== null || otherwise?.turn !== null) return null;
  const [score, instead] = [officialScore(end.cells), officialScore(otherwise.cells)];
  if (score[mover] >= instead[mover]) return null;
  // The shorter the ending, the more it is a matter of counting.
  const worth = 9 - empties / 2;
  return { code: 'miscount', score, instead, line: squaresOf(line), framed: [], worth };
};

export const ENDING_FINDERS: readonly Finder[] = [wipeOut, parity, miscount];
