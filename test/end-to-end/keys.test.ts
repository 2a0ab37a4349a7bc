import { PermissionFlagsBits } from 'discord.js';
import { expect, test } from 'vitest';
import { MINUTE } from '../../src/core/time.js';
import { drawBoard } from '../../src/games/mastermind/picture.js';
import { CLASSIC, scoreGuess } from '../../src/games/mastermind/rules.js';
import { BOT_PERMISSIONS, labelsOf, textOf, type Message } from '../../src/stand-in/index.js';
import { expectRefusal, shows } from '../support/boards.js';
import { setTable, type Table } from '../support/table.js';

const SECRET = 'rbww';

const pictureOf = (...guesses: string[]) =>
  drawBoard({
    variant: CLASSIC,
    rows: guesses.map((guess) => ({ guess, pins: scoreGuess(SECRET, guess) })),
    cover: { state: 'closed' },
  });

const pegsOn = ({ content }: Message) => /`(\w+)`/.exec(content)?.[1] ?? '';

/** Ann's game, and ways to play it on its one message. */
async function playing(table: Table, options: string) {
  const { ann, channel, discord } = table;
  table.rigSecret(SECRET);
  const first = (await ann.type(`/mastermind start ${options}`)).message!;
  const board = () => channel.message(first)!;
  return {
    board,
    press: async (keys: string) => {
      for (const key of keys.split(',')) await ann.tap(board(), key);
    },
    type: async (code: string) => ann.submit((await ann.tap(board(), 'Type')).modal, { code }),
    /** Waits for these pegs under the picture of these rows. */
    settled: (pegs: string, ...guesses: string[]) =>
      discord.until(() => pegsOn(board()) === pegs && shows(board(), pictureOf(...guesses))),
    uploads: () => discord.writesTo(first).flatMap(({ files }) => files).length,
  };
}

test('a lone guesser plays a whole game in one message, whose keys upload nothing', async () => {
  const table = await setTable();
  const { ann } = table;
  const { board, press, type, settled, uploads } = await playing(table, 'private:true');
  await table.quiet();
  const [before, uploaded] = [board(), uploads()];

  await press('red,red,blue,Delete');
  await table.restart(() => table.skip(20 * MINUTE));
  await press('green,green,dark');
  await table.quiet();
  expect(pegsOn(board())).toBe('rrgg');
  expect([board().embeds, board().files, uploads()]).toEqual([
    before.embeds,
    before.files,
    uploaded,
  ]);

  await press('Submit');
  await settled('', 'rrgg');
  await press('Last guess,Delete,white,Submit');
  await settled('', 'rrgg', 'rrgw');

  await press('blue');
  expectRefusal(await type('rrgw'), 'already guessed in row 2');
  expect((await ann.tap(board(), 'Type')).modal?.components[0]).toMatchObject({
    content: expect.stringContaining('`rrgw` 2 black, 0 white'),
  });
  expect((await type('Yellow yellow b b')).kind).toBe('update');
  await settled('', 'rrgg', 'rrgw', 'yybb');

  await press('red,blue,white,white');
  const full = board();
  await Promise.all([ann.tap(full, 'Submit'), ann.tap(full, 'Submit', { afterMs: 100 })]);
  await table.quiet();
  expect(textOf(board())).toContain('cracked in 4 guesses');
  expect(ann.messages().map(({ content }) => content)).toEqual([
    '',
    expect.stringContaining('row 2'),
  ]);
});

test('fast taps on a slow link keep their order, through Submit and its frames', async () => {
  const table = await setTable({ frameGapMs: 40 });
  const { ann, discord } = table;
  const { board, settled } = await playing(table, 'solo:true');
  const stale = board();
  discord.faults.setLatency({ min: 5, max: 60 });
  const keys = 'red red green green Submit yellow dark Delete blue white white Submit dark red';
  await Promise.all(keys.split(' ').map((key) => ann.tap(stale, key, { afterMs: 50 })));

  await settled('dr', 'rrgg', 'ybww');
  await table.quiet();
  expect([pegsOn(board()), ann.messages().length]).toEqual(['dr', 1]);
  expectRefusal(await ann.tap(board(), 'Submit'), 'Add 2 more pegs');
});

test('pegs follow a board that is posted again, and go with a typed guess', async () => {
  const table = await setTable();
  const { ann } = table;
  const { press } = await playing(table, 'solo:true');
  await press('red,green');
  const moved = await ann.type('/mastermind board');
  expect(pegsOn(moved.message!)).toBe('rg');

  const guessed = await ann.type('/mastermind guess yyyy');
  expect(pegsOn(guessed.message!)).toBe('');
  expect(guessed.text).toContain('A colour may appear more than once');
  await ann.tap(guessed.message, 'blue');
  await table.discord.until(() => pegsOn(guessed.current()!) === 'b');
});

test('a key shows the rows once, after Embed Links is taken away and after it is given back', async () => {
  const table = await setTable();
  const { board, press, type, settled } = await playing(table, 'solo:true');
  await type('rrgg');
  await settled('', 'rrgg');
  const withoutEmbeds = BOT_PERMISSIONS & ~PermissionFlagsBits.EmbedLinks;
  for (const permissions of [withoutEmbeds, BOT_PERMISSIONS]) {
    table.channel.setBotPermissions(permissions);
    await press('blue');
    expect(textOf(board()).match(/`rrgg` \d black/g)).toHaveLength(1);
  }
  await settled('bb', 'rrgg');
});

test('in a shared game, Type works from the board and from a private pad', async () => {
  const table = await setTable();
  const { bob, channel } = table;
  const { board, type, settled } = await playing(table, '');
  expect(labelsOf(board())).toEqual(['Guess', 'Type', 'Hint', 'Resign']);
  await type('rrgg');
  await settled('', 'rrgg');

  const pad = (await bob.tap(board(), 'Guess')).message;
  const typed = await bob.submit((await bob.tap(pad, 'Type')).modal, { code: 'yybb' });
  expect(typed.text).toMatch(/Everyone sees[^]*`rrgg`[^]*`yybb`/);
  await settled('', 'rrgg', 'yybb');
  expect(channel.messages()).toHaveLength(1);
});
