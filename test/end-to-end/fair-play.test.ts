import { expect, test } from 'vitest';
import { formatSquare } from '../../src/games/othello/square.js';
import { labelsOf, textOf } from '../../src/stand-in/index.js';
import {
  expectRefusal,
  finalScore,
  movesOf,
  squaresOn,
  startDuel,
  tapDuel,
} from '../support/boards.js';
import {
  ADMIN_PERMISSIONS,
  adminAt,
  boardSaying,
  playClassic,
  TWENTY_MOVES,
  WIPEOUT,
} from '../support/play.js';
import { puzzleOn, SQUARE } from '../support/practice.js';
import { setTable, type Table } from '../support/table.js';

const resign = async (member: Table['ann']) =>
  member.tap((await member.type('/othello resign')).message, 'Yes, resign');

async function review({ discord }: Table, member: Pick<Table['ann'], 'type'>, transcript: string) {
  const turn = await member.type(`/othello review transcript:${transcript}`);
  return discord.until(() => turn.current()?.embeds[0] && turn.current());
}

test('a bystander’s hint is refused, and the result still counts', async () => {
  const table = await setTable();
  const { ann, eve } = table;
  table.rigSecret('rbww');
  const board = (await ann.type('/mastermind guess rrgg')).message;
  expectRefusal(await eve.tap(board, 'Hint'), 'Join in with a guess first');
  await ann.type('/mastermind guess rbww');
  expect(await finalScore(table)).not.toContain('Assisted');
});

test('a hint judges the asker’s own last guess', async () => {
  const table = await setTable();
  const { ann, bob, discord } = table;
  table.rigSecret('rbww');
  await ann.type('/mastermind guess yydd');
  await ann.type('/mastermind guess rrgg');
  await bob.type('/mastermind guess yyyy');
  async function secondStep(member: typeof ann) {
    const first = await member.type('/mastermind hint');
    const asked = await discord.until(() => first.current()?.components.length && first.current());
    const second = await member.tap(asked, labelsOf(asked)[0]!);
    return discord.until(
      () => second.current()?.content.match(/last guess|contradicts/) && second.current()!.content,
    );
  }
  expect(await secondStep(ann)).toContain('fitted every earlier row');
  expect(await secondStep(bob)).toContain('contradicts row 1');
});

test('a duel gets no values by relay, from a game one move aside, or from an old review', async () => {
  const table = await setTable();
  const { ann, discord } = table;
  const { board, moves } = await playClassic(table, movesOf('d3c4c2'));
  const old = await review(table, ann, moves.join(''));
  const duels = { ...table, channel: discord.channel('duels') };
  const [black, white] = [ann.in(duels.channel), table.bob.in(duels.channel)];
  await white.tap((await black.type('/othello start @bob')).message, 'Accept');
  for (const [place, move] of moves.entries())
    await (place % 2 ? white : black).type(`/othello move ${move}`);

  const cause = 'a game that you are playing against a member';
  expectRefusal(await ann.tap(board, 'Hint'), cause);
  expectRefusal(await ann.type(`/othello review transcript:${moves.slice(0, -1).join('')}`), cause);
  expectRefusal(await ann.tap(old, 'Step through'), cause);

  // Nor does the computer answer for White, when White copies Black's moves to it.
  await black.type(`/othello move ${squaresOn(board)[0]}`);
  const bob = table.bob.in(table.bob.dm());
  const copy = await bob.type(`/othello start level:classic from:${moves.slice(0, -2).join('')}`);
  await discord.offering(copy, SQUARE);
  await discord.offering(await bob.type(`/othello move ${moves.at(-2)}`), SQUARE);
  expectRefusal(await bob.type(`/othello move ${squaresOn(board)[0]}`), 'would then answer');
});

test('a puzzle that was closed, or a running daily, gives nothing away', async () => {
  const { ann, discord } = await setTable();
  const code = await ann.tap((await ann.type('/mastermind puzzle')).message, 'Close');
  expect(code.text).toMatch(/Left unfinished.*The code is covered/s);

  const { message } = await ann.type('/othello puzzle');
  const analyse = `/othello analyse from:${puzzleOn(message).moves.map(formatSquare).join('')}`;
  await ann.tap(message, 'Close');
  expectRefusal(await ann.type(analyse), 'a puzzle that you closed');
  await ann.type('/othello puzzle');
  await resign(ann);
  expect((await ann.type(analyse)).text).toContain('Analysis');

  await discord.offering(await ann.type('/othello daily'), SQUARE);
  expectRefusal(await ann.type('/othello export'), 'once it is over');
});

test('a review that shares only the first move marks nothing', async () => {
  const table = await setTable();
  await startDuel(table);
  await table.ann.type('/othello move d3');
  expect(textOf(await review(table, table.ann, 'd3c3c4'))).not.toMatch(/assisted/i);
});

test('a moderator cannot end their own duel, but another can', async () => {
  const table = await setTable();
  const { ann, discord } = table;
  discord.server().setPermissions(ann, ADMIN_PERMISSIONS);
  await startDuel(table);
  expectRefusal(await ann.type('/games-admin end othello'), 'Resign, or ask another moderator');
  await adminAt(table).type('/games-admin end othello');
  expect(textOf(await boardSaying(table, 'A moderator ended'))).toContain('no result');
});

test('an early end is rated for neither if the loser is new, and move 20 is not early', async () => {
  const table = await setTable();
  const { ann, bob } = table;
  const neither = 'Not rated: it ended before move 20, and the loser’s rating is still unsure';
  await tapDuel(table, await startDuel(table), movesOf(WIPEOUT));
  expect(await finalScore(table)).toContain(neither);
  await tapDuel(table, await startDuel(table), movesOf(TWENTY_MOVES).slice(0, 19));
  await resign(bob);
  await table.quiet();
  expect(await finalScore(table)).toContain(neither);
  expect((await ann.type('/games leaderboard othello')).text).toContain('Nobody has a rating');

  await tapDuel(table, await startDuel(table), movesOf(TWENTY_MOVES));
  await resign(bob);
  const score = textOf(await boardSaying(table, '**ann** 1500 → **1662**'));
  expect(score).toContain('**bob** 1500 → **1338**');
  for (const command of ['/games stats', '/games leaderboard othello'])
    expect((await ann.type(command)).text).toMatch(/1 won, 0 drawn, 0 lost.*before move 20/s);
});
