import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/core/time.js';
import { othello } from '../../src/games/othello/game.js';
import { formatSquare } from '../../src/games/othello/square.js';
import { stateOf, type Match } from '../../src/match/match.js';
import { labelsOf, textOf } from '../../src/stand-in/index.js';
import { openStore } from '../../src/store/store.js';
import { boardIn, expectRefusal, finalScore, squaresOn } from '../support/boards.js';
import { onBothDatabases } from '../support/databases.js';
import { adminAt, boardSaying } from '../support/play.js';
import { setTable, type Table } from '../support/table.js';

const versionOf = (board: ReturnType<typeof boardIn>) =>
  JSON.stringify(board?.components).match(/-vote:\w{16}:(\d+)/)?.[1];

/** Lets the time pass, and waits for the channel's next choice or the end. */
function nextTurn({ discord, channel, skip }: Table, ms: number) {
  const before = versionOf(boardIn(channel));
  skip(ms);
  return discord.until(() => {
    const board = boardIn(channel)!;
    const isOpen = versionOf(board) !== before && textOf(board).includes('Voting ends');
    return (isOpen || textOf(board).includes('Final score')) && board;
  });
}

onBothDatabases((newDatabase) => {
  const newTable = async (options: Parameters<typeof setTable>[0] = {}) =>
    setTable({ sweepPauseMs: 30, ...options, environment: { DATABASE_URL: await newDatabase() } });

  test('votes are tallied, outlast downtime, and are erased with their voter', async () => {
    const table = await newTable();
    const { ann, bob, eve, channel } = table;
    const { message: board } = await ann.type('/othello vote strength:1 minutes:5');
    expect(
      labelsOf(board!)
        .filter((it) => /\w/.test(it))
        .sort(),
    ).toEqual(['c4', 'd3', 'e6', 'f5']);
    expect((await ann.tap(board, 'd3')).kind).toBe('acknowledge');
    await ann.tap(board, 'c4', { afterMs: 100 });
    const typed = await bob.type('/othello move F5');
    expect([typed.ephemeral, typed.text]).toEqual([true, expect.stringContaining('for `f5`')]);
    expectRefusal(await bob.type('/othello move a1'), 'Legal moves');
    await eve.tap(board, 'f5');
    await boardSaying(table, '`f5` 2 · `c4` 1');
    expect((await bob.type('/games mine')).text).toContain('You have voted · Othello by vote');

    await eve.tap((await eve.type('/games forget')).message, 'Yes, erase everything');
    await table.restart(() => table.jump(HOUR));
    const resumed = await boardSaying(table, '`c4` 1 · `f5` 1');
    const [, endsAt] = /ends <t:(\d+)/.exec(textOf(resumed))!;
    expect(Number(endsAt) * SECOND - table.now()).toBeGreaterThan(4 * MINUTE);
    expect((await eve.type('/games mine')).text).not.toContain('by vote');

    const next = await nextTurn(table, 5 * MINUTE);
    expect(textOf(next)).toContain('The channel chose `c4`. Votes: 1 of 2');
    // After so long a turn, the old board would be far up the channel.
    await table.discord.until(() => channel.messages().every(({ id }) => id !== board!.id));
    expect((await bob.type('/games mine')).text).toContain('Your move');
  });

  test('a crowd’s votes all count, in a few edits', async () => {
    const table = await newTable({ frameGapMs: 500 });
    const { discord, channel } = table;
    const { message: board } = await table.ann.type('/othello vote');
    const began = performance.now();
    const turns = await Promise.all(
      Array.from({ length: 150 }, (_, n) =>
        discord
          .member(`voter${n}`)
          .in(channel)
          .tap(board, n % 3 === 0 ? 'd3' : 'e6'),
      ),
    );
    expect(new Set(turns.map(({ kind }) => kind))).toEqual(new Set(['acknowledge']));
    await boardSaying(table, '`e6` 100 · `d3` 50');
    const edits = discord.requests.filter(({ method }) => method === 'PATCH');
    expect(edits.length).toBeLessThanOrEqual(1 + (performance.now() - began) / (2 * SECOND));
  });
});

test('a whole game names its best voters, and moves the server’s strength', async () => {
  const table = await setTable({ sweepPauseMs: 30 });
  const { ann, bob, eve } = table;
  let board = (await ann.type('/othello vote minutes:1')).message!;
  expect(textOf(board)).toContain('strength 2');
  let polls = 0;
  for (; squaresOn(board).length > 0; polls += 1) {
    expect(squaresOn(board).length).toBeGreaterThan(1);
    await ann.tap(board, squaresOn(board)[0]!);
    await bob.tap(board, squaresOn(board).at(-1)!);
    // Only the first turn runs its whole minute.
    board = await nextTurn(table, polls === 0 ? MINUTE : 4 * SECOND);
  }
  const score = await finalScore(table);
  for (const { named } of [ann, bob])
    expect(score).toMatch(
      new RegExp(`${named.replaceAll('*', '.')}: about \\d+\\.\\d, in ${polls} votes`),
    );
  const strength = score.includes('Black wins') ? 5 : 1;
  expect(score).toContain(`next vote game is at **strength ${strength}**`);
  expect(labelsOf(board)).toEqual(['Rematch', 'Home', 'Review', 'Analyse', 'Replay', 'Export']);
  expect((await bob.type('/games history')).text).toContain('Black');
  expect((await eve.tap(board, 'Rematch')).text).toContain(`strength ${strength}`);
});

test('no one member can take help, undo, resign, or start over it', async () => {
  const table = await setTable({ sweepPauseMs: 30 });
  const { ann, bob, eve, discord, channel } = table;
  expectRefusal(await ann.in(ann.dm()).type('/othello vote'), 'in a server');
  const { message: page } = await ann.tap((await ann.type('/games home')).message, 'Friends');
  let board = (await ann.tap(page, 'Vote game')).message!;
  const first = board;
  for (let turn = 0; turn < 5; turn += 1) {
    await bob.tap(board, squaresOn(board)[0]!);
    board = await nextTurn(table, 2 * MINUTE);
  }
  expect(channel.message(first)).toBeDefined();
  expectRefusal(await bob.type('/othello hint'), 'no hints in a vote game');
  expectRefusal(await bob.type('/othello review'), 'still voting');
  expectRefusal(await bob.type('/othello undo'), 'no undo');
  for (const member of [ann, bob, eve])
    expectRefusal(await member.type('/othello resign'), 'whole channel’s');
  expectRefusal(await eve.type('/othello start'), 'already');

  let transcript = '';
  await table.restart(async () => {
    const store = await openStore(table.config.databaseUrl, []);
    const match = (await store.matches.inSlot('othello', channel.id)) as Match<{ opening: [] }>;
    transcript = stateOf(othello, match)
      .plies.map(({ square }) => formatSquare(square))
      .join('');
    await store.close();
  });
  // Eve has not voted, but could once she had looked.
  for (const asker of [bob.in(bob.dm()), eve.in(discord.channel('elsewhere'))]) {
    for (const line of ['review transcript:', 'analyse from:', 'start from:']) {
      const turn = await asker.type(`/othello ${line}${transcript}`);
      await discord.until(() =>
        textOf(turn.current() ?? turn.followUps()[0]!).includes('running vote game'),
      );
    }
  }

  await adminAt(table).type('/games-admin end othello');
  expect(await finalScore(table)).toMatch(
    /no result.*moderator.*\*\*bob\*\*: about .* in 5 votes/s,
  );
  const review = await bob.type('/othello review');
  await discord.until(() => textOf(review.current()!).includes('average loss'));
});

test('with no vote it waits, gives the others a turn to follow, and ends after a day', async () => {
  const table = await setTable({ sweepPauseMs: 30 });
  const { ann, bob } = table;
  const { message: board } = await ann.type('/othello vote strength:1 minutes:1');
  table.skip(HOUR);
  await boardSaying(table, 'The next vote starts the clock');
  await bob.tap(board, 'd3');
  table.skip(MINUTE / 2);
  await table.quiet();
  expect(textOf(boardIn(table.channel)!)).toMatch(/Voting ends.*`d3` 1/s);
  await nextTurn(table, MINUTE / 2);
  table.skip(DAY - MINUTE);
  await boardSaying(table, 'The next vote starts the clock');
  table.skip(MINUTE);
  expect(await finalScore(table)).toMatch(/no result.*after 1 day without a move/s);

  // A host whom nobody has joined may take back a mistake.
  await ann.type('/othello vote minutes:1440');
  await ann.tap((await ann.type('/othello resign')).message, 'Yes, resign');
  await table.discord.until(() => textOf(boardIn(table.channel)!).includes('resigned'));
});
