import { describe, expect, test } from 'vitest';
import { labelsOf, textOf, type Message } from '../../src/stand-in/index.js';
import { boardIn, expectRefusal, finalScore } from '../support/boards.js';
import { boardSaying } from '../support/play.js';
import { setTable, type Table } from '../support/table.js';

const MISSES = ['rrrr', 'gggg', 'yyyy', 'bbbb', 'wwww', 'dddd', 'rrgg', 'yybb', 'wwdd', 'rgyb'];

async function tableWith(secret: string) {
  const table = await setTable();
  table.rigSecret(secret);
  return table;
}

async function press(member: Table['ann'], pad: Message | undefined, keys: string) {
  for (const key of keys.split(' ')) pad = (await member.tap(pad, key)).message;
  return pad!;
}

describe('a game', () => {
  test('starts with a guess, is played by the channel, and ends when the code is cracked', async () => {
    const table = await tableWith('rbww');
    const { ann, bob, eve, channel } = table;
    await ann.type('/mastermind guess rrgg');
    await bob.type('/mastermind guess ybdy');
    const third = await eve.type('/mastermind guess wdwb');

    expect(third.text).toContain(`\`rrgg\` 1 black, 0 white · ${ann.named}`);
    expect(third.text).toContain(`\`ybdy\` 1 black, 0 white · ${bob.named}`);
    expect(third.text).toContain(`\`wdwb\` 1 black, 2 white · ${eve.named}`);
    expect(third.text).toContain('7 guesses left');

    await bob.type('/mastermind guess rbww');
    expect(await finalScore(table)).toMatch(/cracked in 4 guesses.*The code was `rbww`/s);
    expect(channel.messages().flatMap(({ notified }) => notified)).toEqual([]);
    expect((await eve.type('/mastermind board as:text')).text).toContain('The code was `rbww`');
  });

  test('rewards no peg twice', async () => {
    const { ann } = await tableWith('rgyb');

    expect((await ann.type('/mastermind guess rrgg')).text).toContain('`rrgg` 1 black, 1 white');
    expect((await ann.type('/mastermind guess rrrr')).text).toContain('`rrrr` 1 black, 0 white');
  });

  test('ends on the tenth miss, and offers a rematch of the same size', async () => {
    const table = await tableWith('rbww');
    for (const code of MISSES) await table.ann.type(`/mastermind guess ${code}`);

    expect(await finalScore(table)).toMatch(/not cracked.*The code was `rbww`.*All 10 guesses/s);
    const board = boardIn(table.channel)!;
    expect(labelsOf(board).join()).not.toMatch(/Guess|Resign|Hint/);
    expect((await table.bob.tap(board, 'Rematch')).text).toContain('10 guesses left');
  });

  test('ends on a resignation by someone who took part', async () => {
    const table = await tableWith('rbww');
    const { ann, eve } = table;
    await ann.type('/mastermind guess rrgg');

    expectRefusal(await eve.type('/mastermind resign'), 'who have played');
    await ann.tap((await ann.type('/mastermind resign')).message, 'Yes, resign');
    expect(await finalScore(table)).toContain('The code was `rbww`');
    expect(await boardSaying(table, 'The code is rbww.')).toBeDefined();
  });

  test('is kept to its starter by `solo`', async () => {
    const { ann, bob } = await tableWith('rbww');
    const { message } = await ann.type('/mastermind start solo:true');

    expectRefusal(await bob.type('/mastermind guess rrgg'), 'not playing');
    expectRefusal(await bob.tap(message, 'red'), 'not playing');
    expectRefusal(await bob.tap(message, 'Type'), 'not playing');
    expect((await ann.type('/mastermind guess rrgg')).text).toContain('9 guesses left');
  });

  test('takes other sizes, and refuses one that has no code', async () => {
    const { ann } = await setTable();

    expectRefusal(await ann.type('/mastermind start pegs:6 colours:4 repeats:false'), 'at least 6');
    await ann.type('/mastermind start pegs:6 colours:10 guesses:15 repeats:false');
    expectRefusal(await ann.type('/mastermind guess opcmrr'), 'red more than once');
    expect((await ann.type('/mastermind guess opcmrg')).text).toContain('14 guesses left');
  });

  test('keeps every one of several guesses made at once', async () => {
    const table = await tableWith('rbww');
    const { ann, bob, eve, channel, discord } = table;
    await Promise.all(
      [ann, bob, eve].map((it, place) => it.type(`/mastermind guess ${MISSES[place]}`)),
    );

    await discord.until(
      () => channel.messages().filter((it) => it.components.length > 0).length === 1,
    );
    expect(textOf(await boardSaying(table, '7 guesses left'))).toContain('3. `');
  });
});

describe('a guess', () => {
  test('that is wrong or repeated costs no turn, and the refusal says why', async () => {
    const { ann, channel } = await tableWith('rbww');

    expectRefusal(await ann.type('/mastermind guess rrgx'), /`x` is not a colour.*\n.*red.*dark/);
    expect(channel.messages()).toEqual([]);
    await ann.type('/mastermind guess Red, red, BLACK, 🟢');
    expectRefusal(await ann.type('/mastermind guess rrg'), '4 pegs and that has 3');
    expectRefusal(await ann.type('/mastermind guess ｒｒｄｇ'), 'already guessed in row 1');
    expect((await ann.type('/mastermind board')).text).toContain('9 guesses left');
  });

  test('can be tapped out on a private pad, which updates the public board in place', async () => {
    const table = await tableWith('rbww');
    const { ann, bob, channel } = table;
    const board = (await ann.type('/mastermind start')).message;
    const opened = await bob.tap(board, 'Guess');

    expect(opened.ephemeral).toBe(true);
    expect(opened.text).toContain(`<#${channel.id}>`);
    const full = await press(bob, opened.message, 'red red blue Delete green green');
    expect(full.content).toContain('`rrgg`');

    const twice = await Promise.all([bob.tap(full, 'Submit'), bob.tap(full, 'Submit')]);
    expect(twice.map(({ kind }) => kind)).not.toContain('reply');
    expect((await boardSaying(table, `1 black, 0 white · ${bob.named}`)).id).toBe(board?.id);

    const done = await press(bob, channel.message(full), 'red blue white white Submit');
    expect(done.components).toEqual([]);
    expect(done.content).toContain('The code was `rbww`');
    expect(await finalScore(table)).toContain('cracked in 2 guesses');
  });
});

test('until the end, nothing that the bot sends or logs depends on the secret', async () => {
  // Both secrets give these guesses the same pins.
  async function record(secret: string) {
    const table = await tableWith(secret);
    const { ann, discord, logs } = table;
    const board = (await ann.type('/mastermind start')).message;
    await press(ann, (await ann.tap(board, 'Guess')).message, 'red red green green Submit');
    await table.quiet();
    for (const line of ['guess rrrr', 'guess rrrr', 'board', 'board as:text', 'resign']) {
      await ann.type(`/mastermind ${line}`);
      await table.quiet();
    }
    const sent = discord.requests.filter(({ message }) => message !== undefined);
    const words = [...sent.map(({ body }) => JSON.stringify(body)), ...logs].join('\n');
    return {
      // Ids and times differ from run to run, and are all that may.
      lines: new Set(words.replace(/[0-9a-f]{16,}|\d{10,}|pinflip-\d+/g, '#').split('\n')),
      pictures: new Set(
        sent.flatMap(({ files }) => files.map(({ data }) => data.toString('base64'))),
      ),
    };
  }
  const [one, other] = await Promise.all([record('rbww'), record('rdyb')]);

  expect(one.lines).toEqual(other.lines);
  expect(one.pictures.size).toBeGreaterThan(5);
  expect([...one.pictures].filter((picture) => !other.pictures.has(picture))).toHaveLength(0);
});

test('the pad works without its emoji where Discord refuses one', async () => {
  const table = await setTable({ standIn: { unknownEmoji: ['🩵'] } });
  const { ann } = table;
  let turn = await ann.tap((await ann.type('/mastermind start colours:9')).message, 'Guess');
  for (const key of ['cyan', 'red', 'purple', 'red', 'Submit'])
    turn = await ann.tap(turn.message, key);

  expect(turn.text).toContain('`crpr`');
  expect(labelsOf(turn.message!)).toContain('cyan');
});
