import { Command } from 'commander';
import { pick, seededRandom, type Random } from '../src/core/random.js';
import { prove } from '../src/games/mastermind/deduction/steps.js';
import { CLASSIC, randomCode, scoreGuess, type Row } from '../src/games/mastermind/rules.js';
import { codeAt, codesLeft, spaceOf } from '../src/games/mastermind/solver/space.js';

const POSITIONS = 1000;
const SHORT = 10;

const space = spaceOf(CLASSIC);

/** The rows that a player's next guess fits. Among such codes it is random. */
type Heeds = (rows: readonly Row[], random: Random) => readonly Row[];

const PLAYERS: Readonly<Record<string, Heeds>> = {
  'heeds every row': (rows) => rows,
  'overlooks one row in four': (rows, random) => rows.filter(() => random(4) > 0),
  'heeds the last two rows': (rows) => rows.slice(-2),
};

/** The first position of a game in which one code is left, and has yet to be guessed. */
function certainPosition(heeds: Heeds, random: Random): Row[] {
  const secret = randomCode(CLASSIC, random);
  const rows: Row[] = [];
  while (codesLeft(space, rows).length > 1) {
    const guess = codeAt(space, pick(codesLeft(space, heeds(rows, random)), random));
    if (guess === secret) return certainPosition(heeds, random);
    rows.push({ guess, pins: scoreGuess(secret, guess) });
  }
  return rows;
}

function measure(player: string, heeds: Heeds): object {
  const random = seededRandom(1);
  const positions = Array.from({ length: POSITIONS }, () => certainPosition(heeds, random));
  const started = process.cpuUsage();
  const proofs = positions.flatMap((rows) => prove({ variant: CLASSIC, rows }) ?? []);
  const { user, system } = process.cpuUsage(started);
  const lengths = proofs.map(({ steps }) => steps.length).sort((a, b) => a - b);
  return {
    player,
    proved: proofs.length,
    [`within ${SHORT} steps`]: lengths.filter((length) => length <= SHORT).length,
    'median steps': lengths[lengths.length >> 1],
    'with a supposition': proofs.filter(({ steps }) => steps.some((it) => it.rule === 'suppose'))
      .length,
    'CPU ms each': Math.round((user + system) / 1000 / POSITIONS),
  };
}

export const deductionsBench = new Command('deductions')
  .description(
    `prove the code in ${POSITIONS} classic Mastermind positions for each of three players`,
  )
  .action(() => {
    console.table(Object.entries(PLAYERS).map(([player, heeds]) => measure(player, heeds)));
  });
