import { describe, expect, test } from 'vitest';
import { MINUTE } from '../../src/core/time.js';
import { labelsOf, textOf } from '../../src/stand-in/index.js';
import {
  expectRefusal,
  finalScore,
  movesOf,
  squaresOn,
  startDuel,
  tapDuel,
} from '../support/boards.js';
import { prefer, settledOn, WIPEOUT } from '../support/play.js';
import { setTable, type Table } from '../support/table.js';

const notified = ({ channel }: Table) => channel.messages().flatMap((it) => it.notified);

describe('a challenge', () => {
  test('notifies its guest once, who alone can accept it', async () => {
    const table = await setTable();
    const { ann, bob, eve } = table;
    const { message } = await ann.type('/othello start @bob colour:white');

    expect(labelsOf(message!)).toEqual(['Accept', 'Decline']);
    expect(message?.notified).toEqual([bob.id]);
    expectRefusal(await eve.tap(message, 'Accept'), 'for someone else');
    expectRefusal(await eve.tap(message, 'Decline'), 'for someone else');
    expectRefusal(await ann.tap(message, 'Accept'), 'your own challenge');
    expectRefusal(await bob.type('/othello move d3'), 'not been accepted');

    await table.quiet();
    const again = await eve.type('/othello board');
    expect(again.message?.notified).toEqual([]);
    const accepted = await bob.tap(again.message, 'Accept');
    expect(accepted.text).toContain(`⚫ ${bob.named}\u2003⚪ ${ann.named}`);
  });

  test('from an opening notifies its guest, whether or not the search was slow', async () => {
    const table = await setTable();
    const turn = await table.ann.type('/othello start @bob opening:true');
    await table.discord.until(() => notified(table).length > 0);

    expect(notified(table)).toEqual([table.bob.id]);
    const accepted = await table.bob.tap(turn.current(), 'Accept');
    expect(accepted.text).not.toContain('Black has 2: e4, d5.');
    expect(squaresOn(accepted.message)).not.toEqual([]);
  });

  test('frees the channel when it is declined, withdrawn or left unanswered', async () => {
    const { ann, bob, discord, skip } = await setTable();
    const challenge = async () => ann.type('/othello start @bob');

    const declined = await bob.tap((await challenge()).message, 'Decline');
    const withdrawn = await ann.tap((await challenge()).message, 'Decline');
    const ignored = await challenge();
    skip(10 * MINUTE);
    await discord.until(() => ignored.current()?.content.includes('expired'));

    expect([declined.text, withdrawn.text]).toEqual([
      expect.stringContaining('declined'),
      expect.stringContaining('withdrew'),
    ]);
    expect([declined, withdrawn, ignored].flatMap((it) => it.current()?.components)).toEqual([]);
    expectRefusal(await bob.tap(ignored.message, 'Accept'), 'over');
    expect((await challenge()).ephemeral).toBe(false);
  });

  test('that is open goes to exactly one of those who take it', async () => {
    const { ann, bob, eve } = await setTable();
    const { message } = await ann.type('/othello start open:true');

    expectRefusal(await eve.tap(message, 'Decline'), 'only its host');
    const taps = await Promise.all([bob.tap(message, 'Accept'), eve.tap(message, 'Accept')]);
    expect(taps.map(({ kind }) => kind).sort()).toEqual(['reply', 'update']);
  });

  test('that makes no sense is refused with the reason', async () => {
    const { ann, channel, discord } = await setTable();

    expectRefusal(await ann.type('/othello start @ann'), 'against yourself');
    expectRefusal(await ann.type('/othello start @bob level:club'), '`level` is for');
    expectRefusal(await ann.type('/othello start @bob open:true'), 'either `open` or `opponent`');
    expectRefusal(await ann.in(ann.dm()).type('/othello start @bob'), 'Nobody else can see');
    expect(channel.messages()).toEqual([]);
    expect((await ann.type(`/othello start <@${discord.botId}>`)).text).toContain('Computer');
  });
});

test('a rematch swaps colours, keeps the clock, and starts when both have asked', async () => {
  const table = await setTable();
  const { ann, bob } = table;
  const finished = await tapDuel(table, await startDuel(table, 'clock:5'), movesOf(WIPEOUT));

  const offer = await ann.tap(finished, 'Rematch');
  expect(offer.text).toContain('Clock: 5 min');
  expect(offer.message?.notified).toEqual([bob.id]);
  expectRefusal(await ann.tap(finished, 'Rematch'), 'already running');
  expect((await bob.tap(finished, 'Rematch')).text).toContain(
    `⚫ ${bob.named}\u2003⚪ ${ann.named}`,
  );
  await table.discord.until(() => offer.current() === undefined);
});

test('resigning asks once, and can be thought better of', async () => {
  const table = await setTable();
  const { ann, bob, eve } = table;
  const board = await startDuel(table);

  expectRefusal(await eve.tap(board, 'Resign'), 'not playing');
  const asked = await ann.tap(board, 'Resign');
  expect(asked.ephemeral).toBe(true);
  await ann.tap(asked.message, 'Keep playing');
  expect((await ann.tap(board, 'd3')).kind).toBe('update');

  const done = await bob.tap((await bob.type('/othello resign')).message, 'Yes, resign');
  expect(done.text).toContain(board.id);
  expect(await finalScore(table)).toContain(`${bob.named} resigned`);
  expect(await finalScore(table)).toContain('Black wins');
  expectRefusal(await ann.tap(asked.message, 'Yes, resign'), 'That game is over');
});

describe('undo between members', () => {
  async function askUndo() {
    const table = await setTable();
    const board = await tapDuel(table, await startDuel(table), movesOf('d3c3b3'));
    return { ...table, board, request: (await table.ann.type('/othello undo')).message };
  }

  test('needs the opponent to agree', async () => {
    const table = await askUndo();
    const { ann, bob, eve, request } = table;

    expect(textOf(request!)).toContain('take back `b3`');
    expectRefusal(await ann.tap(request, 'Accept'), 'your own request');
    expectRefusal(await eve.tap(request, 'Accept'), 'not playing');
    expect((await bob.tap(request, 'Accept')).message?.components).toEqual([]);
    expect(textOf(await settledOn(table, ['d3', 'c3']))).toContain('Black to move');
  });

  test('changes nothing when it is declined', async () => {
    const { bob, board, request } = await askUndo();

    expect((await bob.tap(request, 'Decline')).text).toBe('The move stands.');
    expect((await bob.tap(board, 'd2')).kind).toBe('update');
  });

  test('lapses with the next move, whatever the answer', async () => {
    const table = await askUndo();
    const { bob, board, request } = table;
    await bob.tap(board, 'd2');

    expect((await bob.tap(request, 'Accept')).text).toContain('lapsed');
    expect((await bob.tap(request, 'Decline')).text).toContain('lapsed');
    await settledOn(table, movesOf('d3c3b3d2'));
  });
});

describe('turn pings', () => {
  test('really notify a member who asked for them, and nobody else', async () => {
    const table = await setTable();
    const { ann, bob, channel, discord } = table;
    await prefer(ann, 'Turn pings');
    const pings = () => channel.messages().filter((it) => it.notified.includes(ann.id));
    const sent: string[] = [];
    discord.watch((it) => it.kind === 'message' && !it.before && sent.push(...it.message.notified));

    const board = await tapDuel(table, await startDuel(table), ['d3', 'c3']);
    await discord.until(() => sent.length === 3 && pings().length === 1);
    expect(pings()[0]?.content).toContain(`/${channel.id}/${board.id}`);

    await ann.type('/othello move b3');
    await bob.type('/othello move d2');
    await discord.until(() => sent.length === 4);
    await table.quiet();
    expect(sent).toEqual([bob.id, ann.id, ann.id, ann.id]);
  });

  test('are not sent against the computer, or once they are switched off', async () => {
    const table = await setTable();
    const { ann, bob } = table;
    await prefer(ann, 'Turn pings');
    await ann.type('/othello start level:classic colour:white');
    await settledOn(table, ['d3']);
    await ann.tap((await ann.type('/othello resign')).message, 'Yes, resign');

    await ann.tap((await ann.type('/games preferences')).message, 'Turn pings: on');
    await tapDuel(table, await startDuel(table), ['d3', 'c3']);
    await table.quiet();
    expect(notified(table)).toEqual([bob.id]);
  });
});
