import { expect, test } from 'vitest';
import { CLASSIC } from '../../src/games/mastermind/rules.js';
import { codeAt, codesLeft, spaceOf } from '../../src/games/mastermind/solver/space.js';
import { labelsOf, textOf, type Message } from '../../src/stand-in/index.js';
import { embedTitled, expectRefusal } from '../support/boards.js';
import { setTable, type Table } from '../support/table.js';

const NAMES = { r: 'red', g: 'green', y: 'yellow', b: 'blue', w: 'white', d: 'dark' };

const ratingOn = (message: Message) => Number(/Puzzle rating (\d+)/.exec(textOf(message))![1]);

/** The puzzle, as its words give it. */
function puzzleOn(message: Message) {
  const text = textOf(message);
  const [pegs, colours] = /(\d) pegs, (\d) colours/.exec(text)!.slice(1).map(Number);
  const rows = [...text.matchAll(/`(\w+)` (\d) black, (\d) white/g)].map(
    ([, guess, black, white]) => ({
      guess: guess!,
      pins: { black: Number(black), white: Number(white) },
    }),
  );
  const space = spaceOf({ ...CLASSIC, pegs: pegs!, colours: colours! });
  const [code, ...others] = codesLeft(space, rows).map((index) => codeAt(space, index));
  expect(others).toEqual([]);
  const taken = [code, ...rows.map(({ guess }) => guess)];
  const wrong = codesLeft(space, [])
    .map((index) => codeAt(space, index))
    .find((it) => !taken.includes(it));
  return { code: code!, wrong: wrong!, rows };
}

const verdictOn = ({ ann, discord }: Table) =>
  discord.until(() => ann.messages().findLast((it) => embedTitled(it, /^(Solved|Missed)/)));

test('puzzles are answered by pad or by typing, and a miss is explained', async () => {
  const table = await setTable();
  const { ann, bob } = table;
  const first = (await ann.type('/mastermind puzzle')).message!;
  expect(ratingOn(first)).toBe(1500);
  expectRefusal(await ann.type('/mastermind hint'), 'no hints');
  expectRefusal(await ann.type('/mastermind puzzle rr'), 'no guess was used');
  expectRefusal(await ann.type(`/mastermind puzzle ${puzzleOn(first).rows[0]!.guess}`), 'row 1');

  let pad = first;
  for (const peg of puzzleOn(first).code) pad = (await ann.tap(pad, NAMES[peg])).message!;
  await ann.tap(pad, 'Submit');
  const solved = await verdictOn(table);
  expect(solved.embeds.at(-1)!.title).toMatch(/^Solved/);
  expect(ratingOn(solved)).toBeGreaterThan(1500);

  const second = (await ann.tap(solved, 'Next')).message!;
  await table.restart();
  const { code, wrong } = puzzleOn(second);
  await ann.type(`/mastermind guess ${wrong}`);
  const missed = await verdictOn(table);
  expect(textOf(missed)).toMatch(
    new RegExp(
      `Missed[^]*\`${wrong}\` contradicts row \\d[^]*The code was \`${code}\`.*\\n> 1\\. `,
    ),
  );
  expect(labelsOf(missed)).toEqual(['Next', expect.stringMatching(/^Lesson: /)]);
  expect(bob.messages()).toEqual([]);
  const stats = (await bob.type('/games stats @ann')).text;
  expect(stats).toContain('(1 solved, 1 missed)');
  expect(stats).not.toMatch(/cracked/i);

  const third = await ann.tap(missed, 'Next');
  await ann.tap((await ann.type('/mastermind resign')).message, 'Yes, resign');
  expect(textOf(await verdictOn(table))).toContain(
    `The code was \`${puzzleOn(third.message!).code}\``,
  );
});

test('a lesson takes any right answer, and a review leads to the lessons that it calls for', async () => {
  const table = await setTable();
  const { ann } = table;
  const answer = async (guess: string) => (await ann.type(`/mastermind guess ${guess}`)).message!;
  const menu = await ann.type('/mastermind learn');
  expect(menu.text).toMatch(/1\. Reading pins[^]*8\. Probes/);
  expect((await ann.tap(menu.message, 'Start')).text).toContain('gets 2 black, 0 white');
  const missed = await answer('rrrr');
  expect(textOf(missed)).toMatch(/Missed.*\n`rrrr` gets 1 black, 0 white/);
  await ann.tap(missed, 'Try again');
  await ann.tap(await answer('ddyb'), 'Next');
  expect((await ann.type('/mastermind learn')).text).toContain('1. Reading pins (1/3)');

  table.rigSecret('rbww');
  await ann.type('/mastermind start');
  for (const guess of ['gggg', 'gggy', 'rbww']) await answer(guess);
  const turn = await ann.type('/mastermind review');
  const review = await table.discord.until(
    () => embedTitled(turn.current(), /review/i) && turn.current(),
  );
  expect(labelsOf(review)).toEqual(['Lesson: Checking every row', 'Lesson: The first guess']);
  expect((await ann.tap(review, 'Lesson: The first guess')).text).toContain('Lesson 7');
});
