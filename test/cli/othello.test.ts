import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { packageFile } from '../../src/core/package.js';
import { formatObf } from '../../src/games/othello/engine/obf.js';
import { legalMoves } from '../../src/games/othello/rules.js';
import { parseSquare } from '../../src/games/othello/square.js';
import { plainScore, plainValue, randomPosition, replay } from '../games/othello/engine/support.js';
import { scratchFolder } from '../support/table.js';

const OTHELLO = [packageFile('dist/src/cli/main.js'), 'othello'];

const othello = (args: string[], input = '') =>
  spawnSync(process.execPath, [...OTHELLO, ...args], { encoding: 'utf8', input });

function solve(text: string | Buffer) {
  const file = join(scratchFolder(), 'problems.obf');
  writeFileSync(file, text);
  return othello(['solve', file]);
}

describe('othello solve', () => {
  const position = randomPosition(1, 8);
  const line = formatObf({ cells: position.cells, colour: position.turn! });

  it('prints a move, a score, nodes and milliseconds for each position', () => {
    const mustPass = `-XO${'O'.repeat(61)} X`;
    const finished = `${'X'.repeat(10)}${'-'.repeat(54)} O;`;
    const { stdout, status } = solve(
      `\uFEFF% three\r\n${line}; A1:+2;\r\n\r\n${mustPass}\n${finished}`,
    );
    expect(status).toBe(0);
    expect(stdout).toMatch(/^(\w+\t-?\d+\t\d+\t\d+\n){3}$/);
    const [solved, passed, over] = stdout.split('\n').map((row) => row.split('\t').slice(0, 2));
    const best = plainScore(position, position.turn!);
    expect(Number(solved![1])).toBe(best);
    expect(plainValue(position, parseSquare(solved![0]!)!)).toBe(best);
    expect(passed).toEqual(['pass', '-64']);
    expect(over).toEqual(['none', '-64']);
  });

  it('reads other marks, a Zebra script and UTF-16 as it does plain OBF', () => {
    const marked = (black: string, white: string) =>
      line.replaceAll('X', black).replaceAll('O', white).replaceAll('-', '.');
    const script = [line, `${marked('*', '0')} % first`, marked('b', 'w').replace(' ', '\u3000')];
    const text = [...script, '% End of the endgame script', 'not read'].join('\r\n');
    const { stdout } = solve(Buffer.from(text, 'utf16le'));
    const best = String(plainScore(position, position.turn!));
    expect(
      stdout
        .trim()
        .split('\n')
        .map((row) => row.split('\t')[1]),
    ).toEqual([best, best, best]);
  });

  it('reads a side in words or on the next line, among titles and notes', () => {
    const [board, side] = [line.slice(0, 64), position.turn!];
    const text = [
      `Club problems\n-------------\n${board} ${side.toUpperCase()}`,
      `${board}\n${side} to move\nSaved after the club game`,
      `${board.replace(/.{8}/g, '$&\r\n')}${line.at(-1)}`,
      `${board}, side to move: ${side}`,
    ].join('\n');
    const best = String(plainScore(position, side));
    expect(solve(text).stdout.match(/(?<=^\w+\t)\S+/gm)).toEqual([best, best, best, best]);
  });

  it.each([
    [`${line.slice(0, 64)}\nBlack wins`, 'the side to move, X or O, is missing'],
    [line.slice(1), 'the board has 63 squares, not 64'],
    [`XX?${line.slice(3)}`, 'square 3 is "?", not X, O or -'],
    [line.slice(0, 64), 'the side to move, X or O, is missing'],
    [`${line.slice(0, 64)} -`, 'the side to move is "-", not X or O'],
    [`${line} A1`, 'a ; must come before "A1"'],
  ])('names the line and the cause in %s, and solves nothing', (bad, cause) => {
    const { stdout, stderr, status } = solve(`${line}\n\n${bad}\n`);
    expect(stderr).toContain(`line 3: ${cause}.`);
    expect({ stdout, status }).toEqual({ stdout: '', status: 1 });
  });

  it('refuses a file that is empty or missing', () => {
    expect(solve('\n').stderr).toContain('holds no positions');
    expect(othello(['solve', join(scratchFolder(), 'absent')]).stderr).toMatch(
      /^Cannot read .*absent/,
    );
  });
});

describe('othello perft', () => {
  it('prints the count', () => {
    expect(othello(['perft', '9']).stdout).toBe('3005288\n');
  });

  it('refuses a depth that is not a whole number', () => {
    const { stderr, status } = othello(['perft', '2.5']);
    expect(stderr).toContain('Give a whole number from 0 to 20');
    expect(status).toBe(1);
  });
});

describe('othello gtp', () => {
  it.each(['--level club', '--strength 7', '--ms 5'])('answers a move with %s', (options) => {
    const { stdout } = othello(['gtp', ...options.split(' ')], 'play black F5\ngenmove white');
    const square = parseSquare(/^= \n\n= (\w\d)\n\n$/.exec(stdout)![1]!);
    expect(legalMoves(replay([37]))).toContain(square);
  });

  it('ends on quit although its input stays open', async () => {
    const child = spawn(process.execPath, [...OTHELLO, 'gtp']);
    child.stdin.write('quit\n');
    expect(await once(child, 'exit')).toEqual([0, null]);
  });

  it.each([
    ['--level wizard', 'beginner, classic'],
    ['--strength 21', 'from 1 to 20'],
    ['--strength 3 --level club', 'cannot be used with'],
    ['--level club --ms 5', 'cannot be used with'],
  ])('refuses %s', (options, cause) => {
    const { stderr, status } = othello(['gtp', ...options.split(' ')]);
    expect(stderr).toContain(cause);
    expect(status).toBe(1);
  });
});
