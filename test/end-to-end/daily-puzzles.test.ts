import { PermissionFlagsBits } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { unwrap } from '../../src/core/result.js';
import { DAY, MINUTE } from '../../src/core/time.js';
import {
  countDiscs,
  legalMoves,
  play,
  type Cell,
  type Colour,
  type Position,
} from '../../src/games/othello/rules.js';
import { formatSquare } from '../../src/games/othello/square.js';
import {
  BOT_PERMISSIONS,
  MEMBER_PERMISSIONS,
  textOf,
  type Turn,
} from '../../src/stand-in/index.js';
import { embedTitled, expectRefusal, squaresOn } from '../support/boards.js';
import { statsOf } from '../support/coach.js';
import { setTable, type Table } from '../support/table.js';

const NOON = Date.parse('2027-03-01T12:00:00Z');

describe('the daily code', () => {
  test('is the same for everyone, everywhere, and is played wholly in private', async () => {
    const table = await setTable({ startAt: NOON });
    const { ann, bob, discord, channel } = table;
    table.rigSecret('rbww');
    const first = await ann.type('/mastermind daily rrgg');
    expect(first).toMatchObject({
      ephemeral: true,
      text: expect.stringContaining('`rrgg` 1 black, 0 white'),
    });

    await table.restart();
    const elsewhere = discord.server('Other').channel();
    const solved = await bob.in(elsewhere).type('/mastermind daily rbww');
    expect(solved.text).toContain('Final score: cracked in 1 guess');

    let pad = first;
    for (const key of ['red', 'blue', 'white', 'white', 'Submit'])
      pad = await ann.tap(pad.message, key);
    await discord.until(() => ann.messages().some((it) => embedTitled(it, /^Final score/)));
    await table.quiet();
    expect([...channel.messages(), ...elsewhere.messages()]).toEqual([]);
  });

  test('comes from chance and not from the date', async () => {
    const pins = [];
    for (const secret of ['rrrr', 'gggg']) {
      const table = await setTable({ startAt: NOON });
      table.rigSecret(secret);
      pins.push((await table.ann.type('/mastermind daily rrrg')).text.match(/\d black/)?.[0]);
    }
    expect(pins).toEqual(['3 black', '1 black']);
  });

  test('leaves the channel free, allows one attempt, and starts afresh at midnight', async () => {
    const table = await setTable({ startAt: NOON });
    const { ann } = table;
    table.rigSecret('rbww');
    await ann.type('/mastermind daily');
    expect((await ann.type('/mastermind start')).ephemeral).toBe(false);
    expect((await ann.type('/mastermind daily rbww')).text).toContain('1-day streak');
    expectRefusal(await ann.type('/mastermind daily rrgg'), 'one attempt a day');

    table.skip(DAY);
    table.rigSecret('yyyy');
    expect((await ann.type('/mastermind daily yyyy')).text).toContain('2-day streak');
    table.skip(2 * DAY);
    expect(await statsOf(table, ann)).toContain('Daily streak: 0 (best 2)');
  });

  test('that is being played as midnight passes still takes the guesses', async () => {
    const table = await setTable({ startAt: NOON + DAY / 2 - MINUTE });
    const { ann, bob } = table;
    table.rigSecret('rbww');
    await ann.type('/mastermind daily rrgg');
    await bob.type('/mastermind daily rrgg');
    table.skip(2 * MINUTE);
    table.rigSecret('yyyy');
    expect((await ann.type('/mastermind daily rbww')).text).toContain('2027-03-01 2/10');
    expect((await ann.type('/mastermind daily yyyy')).text).toContain('2-day streak');

    // Whoever comes back hours later means the new day's.
    table.skip(DAY / 4);
    expect((await bob.type('/mastermind daily yyyy')).text).toContain('2027-03-02 1/10');
  });

  test('is shared as pins alone', async () => {
    const table = await setTable({ startAt: NOON });
    const { ann } = table;
    table.rigSecret('rbww');
    await ann.type('/mastermind daily wdwb');
    const finished = await ann.type('/mastermind daily rbww');
    const tapped = await ann.tap(finished.message, 'Share');
    const posted = await table.discord.until(() => tapped.followUps()[0]);
    const shared = { text: textOf(posted), ephemeral: posted.ephemeral, message: posted };
    expect(shared.ephemeral).toBe(false);
    expect(shared.text).toContain('Pinflip daily Mastermind 2027-03-01 2/10\n🟩🔶🔶⬜\n🟩🟩🟩🟩\n');
    expect(shared.text).not.toMatch(/rbww|wdwb|🔴|🔵/u);
    expect(shared.message?.files).toEqual([]);
  });
});

/** The position as a player reads it from a text board. */
function positionIn(text: string): Position {
  const marks = [...text.matchAll(/^[1-8] (.*)$/gm)].flatMap(([, line]) => line!.split(' '));
  const cells = marks.map((mark): Cell => (mark === 'X' ? 'black' : mark === 'O' ? 'white' : null));
  return { cells, turn: text.includes('Black to move') ? 'black' : 'white' };
}

/** A plain search that owes nothing to the engine. */
function canWin(position: Position, side: Colour): boolean {
  if (position.turn === null) {
    const { black, white } = countDiscs(position.cells);
    return side === 'black' ? black > white : white > black;
  }
  const wins = (square: number) => canWin(unwrap(play(position, square)).after, side);
  return position.turn === side
    ? legalMoves(position).some(wins)
    : legalMoves(position).every(wins);
}

const winningMoves = (position: Position) =>
  legalMoves(position)
    .filter((square) => canWin(unwrap(play(position, square)).after, position.turn!))
    .map(formatSquare);

async function playEndgame(table: Table, player: Table['ann'], choose: (it: Position) => string) {
  const next = (turn: Turn) =>
    table.discord.until(() => {
      const now = turn.current();
      return (squaresOn(now).length > 0 || embedTitled(now, /^Final score/)) && now;
    });
  let board = await next(await player.type('/othello daily'));
  while (!embedTitled(board, /^Final score/)) {
    const { text } = await player.type('/othello board as:text');
    board = await next(await player.tap(board, choose(positionIn(text))));
  }
  return textOf(board);
}

test('the daily endgame has one winning move, and is lost without it', async () => {
  const table = await setTable({ startAt: NOON });
  const choices: string[][] = [];
  const won = await playEndgame(table, table.ann, (position) => {
    choices.push(winningMoves(position));
    return choices.at(-1)![0]!;
  });
  expect(choices[0]).toHaveLength(1);
  const solution = choices[0]![0]!;
  expect(won).toContain(`You found the one winning move, \`${solution}\``);
  expect(won).toContain('✅ Solved\n🔥 1-day streak');

  let isFirst = true;
  const lost = await playEndgame(table, table.bob, (position) => {
    const moves = legalMoves(position).map(formatSquare);
    // After the slip, the defence must leave no way back.
    const wayBack = isFirst ? [] : winningMoves(position);
    const move = wayBack[0] ?? moves.find((name) => !isFirst || name !== solution)!;
    isFirst = false;
    return move;
  });
  expect(lost).toContain(`The one winning move was \`${solution}\``);
  expect(lost).toContain('❌ Not solved');
  expect(table.channel.messages()).toEqual([]);
});

describe('daily results', () => {
  async function playedYesterday(postTo: string | null) {
    const table = await setTable({ startAt: NOON });
    const { ManageGuild, ManageMessages } = PermissionFlagsBits;
    const permissions = MEMBER_PERMISSIONS | ManageGuild | ManageMessages;
    const admin = table.discord.member('admin', { permissions }).in(table.channel);
    const results = table.discord.channel(postTo ?? 'results');
    if (postTo !== null) {
      const panel = await admin.type('/games-admin settings');
      await admin.choose(panel.message, results, 'Daily results');
    }
    table.rigSecret('rbww');
    await table.ann.type('/mastermind daily rrgg');
    await table.ann.type('/mastermind daily rbww');
    await table.bob.in(table.discord.server('Other').channel()).type('/mastermind daily rbww');
    await table.quiet();
    return { table, results };
  }

  test('are not posted unless an admin asks', async () => {
    const { table, results } = await playedYesterday(null);
    table.skip(DAY);
    await table.restart();
    await table.quiet();
    expect([...results.messages(), ...table.channel.messages()]).toEqual([]);
  });

  test('are posted as plain text where embeds are not allowed', async () => {
    const { table, results } = await playedYesterday('results');
    results.setBotPermissions(BOT_PERMISSIONS & ~PermissionFlagsBits.EmbedLinks);
    await table.quiet();
    table.skip(DAY);
    await table.quiet();
    const post = await table.discord.until(() => results.messages()[0]);
    expect(post.content).toContain('Solved by 1 of 1');
  });

  test('are posted once, across restarts and a dropped connection, for this server alone', async () => {
    const { table, results } = await playedYesterday('results');
    expect(results.messages()).toEqual([]);
    table.discord.faults.once('reset', { when: ({ method }) => method === 'POST' });
    table.skip(DAY);
    await table.quiet();
    const post = await table.discord.until(() => results.messages()[0]);
    expect(textOf(post)).toContain('Daily results for 2027-03-01');
    expect(textOf(post)).toContain(`Solved by 1 of 1\n- ${table.ann.named} in 2 guesses`);
    expect(textOf(post)).not.toContain('rbww');
    expect(post.notified).toEqual([]);

    await table.quiet();
    table.skip(DAY / 4);
    await table.restart();
    await table.quiet();
    expect(results.messages()).toHaveLength(1);
  });
});
