import { describe, expect, test } from 'vitest';
import { DAY } from '../../src/core/time.js';
import { labelsOf } from '../../src/stand-in/index.js';
import {
  boardIn,
  expectRefusal,
  finalScore,
  movesOf,
  squaresOn,
  startDuel,
  tapDuel,
} from '../support/boards.js';
import { RATED_WIPEOUT, TWENTY_MOVES } from '../support/play.js';
import { answerTo, statsOf } from '../support/coach.js';
import { setTable, type Table } from '../support/table.js';

const BLACK_WINS = movesOf(RATED_WIPEOUT);
const DRAW = movesOf('f5f4c3f6g7f7f3h7f8b2h6e7h8e3d7g3f2f1a1c5');

async function resign(player: Table['ann'], game: string) {
  await player.tap((await player.type(`/${game} resign`)).message, 'Yes, resign');
}

async function crack(table: Table, player: Table['ann'], guesses: string[]) {
  table.rigSecret(guesses.at(-1)!);
  for (const guess of guesses) await player.type(`/mastermind guess ${guess}`);
}

describe('Othello ratings', () => {
  test('the final score shows the change, and stats and the leaderboard follow', async () => {
    const table = await setTable();
    const { ann, bob, eve } = table;
    await tapDuel(table, await startDuel(table), BLACK_WINS);
    const score = await finalScore(table);
    expect(score).toContain(`${ann.named} 1500 → **1662** (+162)`);
    expect(score).toContain(`${bob.named} 1500 → **1338** (−162)`);

    const stats = await eve.type('/games stats @bob');
    expect(stats.text).toContain('Rating **1338?**, rank 2\n0 won, 0 drawn, 1 lost');
    expect(stats.message?.files[0]?.description).toContain('from 1500 to 1338');
    expect(stats.message?.notified).toEqual([]);
    expect((await eve.type('/games leaderboard othello')).text).toMatch(
      /🥇 \*\*ann\*\* \*\*1662.*\n🥈 \*\*bob\*\* \*\*1338/,
    );
  });

  test('a draw with empty squares is rated as a draw, for equal ranks with the ? explained', async () => {
    const table = await setTable();
    await tapDuel(table, await startDuel(table), DRAW);
    expect(await finalScore(table)).toContain(`${table.ann.named} 1500 → **1500** (+0)`);
    const leaders = await table.eve.type('/games leaderboard othello');
    expect(leaders.text).toMatch(/🥇.*1500\?.*\n🥇.*1500\?.*\n-# A \? marks/);
    expect((await table.bob.type('/games stats')).text).toMatch(/rank 1\n.*\n-# A \? marks/);
    expect((await table.ann.type('/games stats')).text).toContain('0 won, 1 drawn, 0 lost');
  });

  test('a last move tapped twice, racing a resignation and followed by a restart, counts once', async () => {
    const table = await setTable();
    const { ann, bob } = table;
    const board = await tapDuel(table, await startDuel(table), BLACK_WINS.slice(0, -1));
    const question = await bob.type('/othello resign');
    await Promise.all([
      ann.tap(board, BLACK_WINS.at(-1)!),
      ann.tap(board, BLACK_WINS.at(-1)!),
      bob.tap(question.message, 'Yes, resign'),
    ]);
    await table.restart();
    expect((await ann.type('/games stats')).text).toContain('**1662?**, rank 1\n1 won, 0 drawn');
  });

  test('a game abandoned after twenty moves is a loss for the absent player', async () => {
    const table = await setTable();
    await tapDuel(table, await startDuel(table), movesOf(TWENTY_MOVES));
    table.skip(DAY);
    expect(await finalScore(table)).toContain(`${table.ann.named} 1500 → **1338**`);
  });

  test('a game given up before both sides moved is not rated', async () => {
    const table = await setTable();
    await tapDuel(table, await startDuel(table), ['d3']);
    await resign(table.bob, 'othello');
    expect(await finalScore(table)).toContain('Not rated: it ended before both sides had moved');
    expectRefusal(await table.ann.type('/games stats'), 'no record here yet');
  });

  test('a game with an undo is not rated', async () => {
    const table = await setTable();
    const { ann, bob } = table;
    await tapDuel(table, await startDuel(table), ['d3', 'c3', 'b3']);
    await bob.tap((await ann.type('/othello undo')).message, 'Accept');
    await resign(bob, 'othello');
    const board = await table.discord.until(() =>
      table.channel.messages().find((it) => labelsOf(it).includes('Rematch')),
    );
    expect(board.embeds[1]?.description).toContain('Not rated: a move was taken back');
    expect((await ann.type('/games leaderboard othello')).text).toContain('Nobody has a rating');
  });

  test('each server has its own', async () => {
    const table = await setTable();
    await tapDuel(table, await startDuel(table), BLACK_WINS);
    const elsewhere = table.ann.in(table.discord.server('Other').channel());
    expectRefusal(await elsewhere.type('/games stats'), 'no record here yet');
    expect((await elsewhere.type('/games leaderboard othello')).text).toContain('Nobody');
  });

  test('a game against the computer goes in the record for its level instead', async () => {
    const table = await setTable();
    const { ann, discord, channel } = table;
    await ann.tap((await ann.type('/othello start level:classic')).message, 'd3');
    await discord.until(() => /White played/.test(boardIn(channel)!.embeds[0]!.description!));
    expect(squaresOn(boardIn(channel))).not.toEqual([]);
    await resign(ann, 'othello');
    const { text } = await ann.type('/games stats');
    expect(text).toContain('Against classic: 0 won, 0 drawn, 1 lost');
    expect(text).not.toContain('Rating');
  });
});

describe('Mastermind records', () => {
  test('keep the spread of guesses and the streak', async () => {
    const table = await setTable();
    const { ann } = table;
    await crack(table, ann, ['rrgg', 'rbww']);
    await crack(table, ann, ['rrgg', 'yyyy']);
    table.rigSecret('dddd');
    await ann.type('/mastermind guess rrgg');
    await resign(ann, 'mastermind');
    // Cracked by the very guess that starts the game.
    await crack(table, ann, ['gggg']);

    const text = await statsOf(table, ann);
    expect(text).toContain('cracked: **3** of 4\nAverage guesses: 1.7\nStreak: 1 (best 2)');
    expect(text).toContain('1 in 1, 2 in 2');
  });

  test('rank by the guesses needed alone, for each period, and count shared games apart', async () => {
    const table = await setTable();
    const { ann, bob, eve } = table;
    const leaders = async (period = '') =>
      (await eve.type(`/games leaderboard mastermind ${period}`)).text;
    await crack(table, bob, ['rrgg', 'yybb', 'rbww']);
    table.skip(8 * DAY);
    await crack(table, ann, ['rrgg', 'rbww']);
    table.rigSecret('rbww');
    await eve.type('/mastermind guess dddd');
    await bob.type('/mastermind guess rbww');
    table.rigSecret('rgy');
    await eve.type('/mastermind start pegs:3');
    await eve.type('/mastermind guess rgy');

    const both = `🥇 ${ann.named} **5.33** · 1 of 1 cracked\n🥈 ${bob.named} **5.50** · 1 of 1 cracked\n-#`;
    expect(await leaders()).toContain(both);
    expect(await leaders('period:month')).toContain(both);
    expect(await leaders('period:week')).toContain(`${ann.named} **5.33** · 1 of 1 cracked\n-#`);
    expect(await statsOf(table, eve)).toMatch(/Mastermind\s+Cracked with others: 1 of 1/);

    table.skip(8 * DAY);
    const all = await eve.type('/games leaderboard mastermind');
    expect((await eve.tap(all.message, 'Last 7 days')).text).toContain('Nobody has finished');
  });

  test('leave out a win with a hint, but not a loss', async () => {
    const table = await setTable();
    const { ann } = table;
    for (const end of [() => ann.type('/mastermind guess rbww'), () => resign(ann, 'mastermind')]) {
      table.rigSecret('rbww');
      await ann.type('/mastermind guess rrgy');
      await answerTo(table, await ann.type('/mastermind hint'));
      await end();
    }
    expect(await statsOf(table, ann)).toContain('cracked: **0** of 1\nSkill 99 in 1 game');
  });
});

describe('the leaderboard', () => {
  test('pages through every player once, and copes when a page goes away', async () => {
    const table = await setTable();
    const members = Array.from({ length: 11 }, (_, n) => table.discord.member(`player${n}`));
    for (const member of members) {
      table.rigSecret('rrrr');
      await member.in(table.channel).type('/mastermind guess rrrr');
    }

    const first = await table.ann.type('/games leaderboard mastermind');
    expect(labelsOf(first.message!).slice(0, 3)).toEqual(['Next', 'Last 7 days', 'Last 30 days']);
    const second = await table.bob.tap(first.message, 'Next');
    expect(labelsOf(second.message!)[0]).toBe('Previous');
    expect(second.text).toContain('Page 2 of 2');
    const listed = `${first.text}${second.text}`.match(/player\d+/g)!;
    expect(listed.toSorted()).toEqual(members.map(({ name }) => name).toSorted());

    const leaver = members[0]!.in(table.channel);
    const erasing = await leaver.tap(
      (await leaver.type('/games forget')).message,
      'Yes, erase everything',
    );
    await table.discord.until(() => erasing.current()?.content.startsWith('Done'));
    const shrunk = await table.bob.tap(first.message, 'Next');
    expect(shrunk.text.match(/player\d+/g)).toHaveLength(10);
  });

  test('is refused in a DM, where stats are one’s own alone', async () => {
    const table = await setTable();
    const inDm = table.ann.in(table.ann.dm());
    expectRefusal(await inDm.type('/games leaderboard othello'), 'belong to servers');
    expectRefusal(await inDm.type('/games stats @bob'), 'only be seen in a server');
    table.rigSecret('rrrr');
    await inDm.type('/mastermind guess rrrr');
    expect(await statsOf(table, inDm)).toContain('**1** of 1');
  });
});

test('a game of 15 guesses is not classic, and the stats say so', async () => {
  const table = await setTable();
  table.rigSecret('rrrr');
  await table.ann.type('/mastermind start guesses:15');
  expect((await table.ann.type('/mastermind guess rrrr')).text).toContain('Final score');
  expectRefusal(await table.ann.type('/games stats'), /no record here yet.*10 guesses/s);
});
