import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { packageFile } from '../../src/core/package.js';

const solve = (args: string) =>
  spawnSync(
    process.execPath,
    [packageFile('dist/src/cli/main.js'), 'mastermind', 'solve', ...args.split(' ')],
    { encoding: 'utf8' },
  );

test.each([
  ['--strategy knuth', /^total 5801 worst 5\n$/],
  ['--strategy optimal --pegs 4 --colours 4', /^total 905 worst \d\n$/],
])('solve %s prints its totals', (args, printed) => {
  expect(solve(args)).toMatchObject({ status: 0, stdout: expect.stringMatching(printed) });
});

test.each([
  ['--strategy optimal --pegs 5 --colours 8', /32,768 codes.*--strategy knuth/],
  ['--strategy knuth --pegs 6 --colours 10', /1,000,000 codes.*fewer pegs/],
  ['--strategy knuth --pegs 6 --colours 4 --no-repeats', /6 pegs need as many colours/],
  ['--strategy knuth --pegs 4.5', /whole number from 2 to 6/],
  ['--strategy best', /knuth, optimal/],
])('solve %s is refused with the reason', (args, reason) => {
  expect(solve(args)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(reason),
  });
});
