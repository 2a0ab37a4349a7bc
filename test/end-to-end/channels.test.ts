import { PermissionFlagsBits as Can } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { HOUR } from '../../src/core/time.js';
import { BOT_PERMISSIONS, labelsOf, textOf } from '../../src/stand-in/index.js';
import {
  boardIn,
  expectRefusal,
  movesOf,
  squaresOn,
  startDuel,
  tapDuel,
} from '../support/boards.js';
import { boardSaying, prefer, settledOn, WIPEOUT } from '../support/play.js';
import { setTable } from '../support/table.js';

describe('a board', () => {
  test('takes one move from two taps at once, and none from a stranger', async () => {
    const table = await setTable();
    const { ann, eve } = table;
    const board = await startDuel(table);

    expectRefusal(await eve.tap(board, 'd3'), 'not playing');
    const taps = await Promise.all([ann.tap(board, 'd3'), ann.tap(board, 'd3')]);
    expect(taps.map(({ kind }) => kind).sort()).toEqual(['reply', 'update']);
    expect((await settledOn(table, ['d3'])).id).toBe(board.id);
  });

  test.each([
    ['/othello move d3', ['d3']],
    ['/othello board', []],
  ])('is brought below the chat by %s, and the old one is deleted', async (line, moves) => {
    const table = await setTable();
    const { ann, eve, channel, discord } = table;
    const old = await startDuel(table);
    const chat = eve.say('Who is winning?');
    await ann.type(line);
    const board = await settledOn(table, moves);
    await discord.until(() => channel.message(old) === undefined);

    expect(channel.messages().map(({ id }) => id)).toEqual([chat.id, board.id]);
  });

  test('that was deleted is posted again by the next move', async () => {
    const table = await setTable();
    const { ann, bob, channel } = table;
    channel.deleteMessage(await startDuel(table));
    await ann.type('/othello move d3');
    expect(squaresOn(await settledOn(table, ['d3']))).toHaveLength(3);

    const board = (await bob.type('/mastermind start')).message!;
    let pad = (await bob.tap(board, 'Guess')).message;
    channel.deleteMessage(board);
    for (const key of ['red', 'red', 'red', 'red', 'Submit'])
      pad = (await bob.tap(pad, key)).message;
    expect(labelsOf(await boardSaying(table, '`rrrr`'))).toContain('Guess');
  });
});

test('each channel, thread and DM holds one game of each kind, apart from the others', async () => {
  const table = await setTable();
  const { ann, bob, discord, channel } = table;
  const places = [channel, discord.server('Other').channel(), channel.addThread('side'), ann.dm()];
  const firstMoves = ['d3', 'c4', 'f5', 'e6'];
  const guesses = ['rrrr', 'gggg', 'yyyy', 'bbbb'];

  for (const [at, place] of places.entries()) {
    await ann.in(place).type(`/othello move ${firstMoves[at]}`);
    await ann.in(place).type(`/mastermind guess ${guesses[at]}`);
  }
  for (const [at, place] of places.entries()) {
    const rows = (await ann.in(place).type('/mastermind board as:text')).text;
    expect(rows.match(/`\w{4}`/g)).toEqual([`\`${guesses[at]}\``]);
    expect(textOf(place.messages()[0]!)).toContain('Othello');
  }
  const running = channel.messages()[0]!;
  expectRefusal(await bob.type('/othello start'), `/${channel.id}/${running.id}`);
  expectRefusal(await bob.type('/mastermind start'), 'Mastermind is already running');
});

test('every button says what it does in a few letters, wherever a phone wraps it', async () => {
  const table = await setTable();
  const { ann } = table;
  const mastermind = (await ann.type('/mastermind start colours:10')).message!;
  const pad = (await ann.tap(mastermind, 'Guess')).message!;
  const running = await tapDuel(table, await startDuel(table), movesOf(WIPEOUT).slice(0, -1));
  const finished = (await ann.tap(running, 'f4')).message!;

  for (const labels of [mastermind, pad, running, finished].map(labelsOf)) {
    expect(labels.filter((label) => !/^[\w ]{2,10}$/.test(label))).toEqual([]);
    expect(new Set(labels).size).toBe(labels.length);
  }
});

test('typed text stays text', async () => {
  const { ann, bob } = await setTable();
  const typed = [
    '@everyone',
    `${bob.named}`,
    '`**x**`',
    '{{colours}}',
    '$t(game.othello)',
    "$&$'",
    'x'.repeat(5000),
  ];

  for (const text of typed) {
    const move = await ann.type('/othello move', { square: text });
    const guess = await ann.type('/mastermind guess', { code: `r g ${text}` });
    expect(move.text).toContain(`\`${text.replaceAll('`', '′').slice(0, 24)}`);
    expectRefusal(move, /^`[^`]+` is not a square/m);
    expectRefusal(guess, /^`[^`]{1,25}` is not a colour[^{]+dark$/);
    expect([move, guess].flatMap((it) => it.message?.notified)).toEqual([]);
  }
});

describe('without a permission', () => {
  test.each(['AttachFiles', 'EmbedLinks'] as const)(
    'such as %s, a loss on time is announced long after the last move',
    async (missing) => {
      const table = await setTable();
      const { discord, channel } = table;
      channel.setBotPermissions(BOT_PERMISSIONS & ~Can[missing]);
      const board = await startDuel(table, 'clock:60');
      // What the last interaction said of the channel is not kept for long, nor through a restart.
      await table.restart();
      table.skip(HOUR);
      const news = await discord.until(() =>
        channel.messages().find((it) => it.id !== board.id && textOf(it).includes('Final score')),
      );
      expect(textOf(news)).toMatch(/a b c d e f g h.*ran out of time/s);
    },
  );

  test('the game is kept, falls back to text, and one private note names what is missing', async () => {
    const table = await setTable();
    const { ann, bob, channel, discord } = table;
    const board = await startDuel(table);
    channel.setBotPermissions(BOT_PERMISSIONS & ~Can.AttachFiles);
    const first = await ann.tap(board, 'd3');
    const [note] = await discord.until(() => first.followUps().length > 0 && first.followUps());

    expect(note).toMatchObject({
      ephemeral: true,
      content: expect.stringContaining('Attach Files'),
    });
    expect(first.message?.files).toEqual([]);
    expect(first.text).toContain('3 . . * X * . . .');
    const second = await bob.tap(first.message, 'c3');
    await table.quiet();
    expect(second.followUps()).toEqual([]);

    channel.setBotPermissions(BOT_PERMISSIONS);
    await ann.tap(second.message, 'b3');
    await settledOn(table, ['d3', 'c3', 'b3']);
  });

  test('at all, both games are still played to a final score in plain text', async () => {
    const { ann, channel, discord, rigSecret } = await setTable();
    channel.setBotPermissions(0n);
    rigSecret('rbww');

    const won = await ann.type('/mastermind guess rbww');
    expect(won.message).toMatchObject({ embeds: [], files: [] });
    expect(won.text).toMatch(/Final score.*The code was `rbww`/s);

    const started = await ann.type('/othello start level:classic colour:white');
    await discord.until(() => squaresOn(started.current()).length === 3);
    await ann.tap((await ann.type('/othello resign')).message, 'Yes, resign');
    await discord.until(() => started.current()?.content.includes('Final score: Black wins'));
  });
});

describe('text boards', () => {
  test('take the place of pictures, also after a restart', async () => {
    const table = await setTable();
    const { ann, channel, discord } = table;
    await prefer(ann, 'Text boards');
    await table.restart();
    await ann.type('/othello start level:classic');
    await ann.type('/othello move d3');

    expect(textOf(await boardSaying(table, 'White played'))).toContain(
      'White played c3 and flipped d4.',
    );
    await ann.type('/mastermind guess rrgg');
    expect(textOf(boardIn(channel)!)).toMatch(/`rrgg` \d black/);
    expect(discord.requests.flatMap(({ files }) => files)).toEqual([]);
  });

  test('come beside the picture when another player wants that', async () => {
    const table = await setTable();
    const { ann, bob } = table;
    await prefer(bob, 'Text boards');
    await ann.tap(await startDuel(table), 'd3');
    expect(textOf(await settledOn(table, ['d3']))).toContain('Black played d3 and flipped d4.');

    await ann.type('/mastermind guess rrgg');
    expect((await bob.type('/mastermind guess yybb')).message?.files).toHaveLength(1);
  });
});

describe('/games', () => {
  test('help teaches both games with a picture and commands that can be clicked', async () => {
    const { ann, discord } = await setTable();
    const { text, message } = await ann.type('/games help');
    const commands = discord.world.commands.get('global')!;

    for (const path of ['mastermind guess', 'othello move', 'games about']) {
      const { id } = commands.find(({ name }) => path.startsWith(`${name} `))!;
      expect(text).toContain(`</${path}:${id}>`);
    }
    expect(message?.files).toMatchObject([{ description: expect.stringContaining('Othello') }]);
  });

  test('about gives the version, credits and logo', async () => {
    const { ann } = await setTable();
    const { text, message } = await ann.type('/games about');

    expect(text).toMatch(/Pinflip \d+\.\d+\.\d+.*Credits/s);
    expect(message?.files).toMatchObject([{ description: 'The Pinflip logo' }]);
  });
});
