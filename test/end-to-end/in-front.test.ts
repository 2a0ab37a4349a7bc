import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/core/time.js';
import { controlsOf, labelsOf, textOf } from '../../src/stand-in/index.js';
import { expectRefusal, squaresOn, startDuel } from '../support/boards.js';
import { answerTo, resign } from '../support/coach.js';
import { matchesIn } from '../support/matches.js';
import { puzzleOn } from '../support/practice.js';
import { openRace } from '../support/race.js';
import { setTable, type Table } from '../support/table.js';

const MISSES = ['dddd', 'dddw', 'ddww', 'dwww', 'yyyy', 'gggg'];

type Member = Table['ann'];

const inPublic = ({ channel }: Table) => channel.messages().map(textOf).join('\n');

const openLesson = async (member: Member) =>
  (await member.tap((await member.type('/othello learn')).message, 'Start')).message!;

async function raceOn(table: Table, secret: string, options = '') {
  table.rigSecret(secret);
  const race = await openRace(table, ['ann', 'bob'], options);
  await race.start();
  return race;
}

describe('a typed guess', () => {
  test('goes to a race or a daily that was opened after the channel’s game', async () => {
    const table = await setTable();
    const { ann, eve } = table;
    await ann.type('/mastermind guess rrgg');
    await eve.type('/mastermind guess rrgy');
    await raceOn(table, 'rbww');
    await eve.type('/mastermind daily');
    expectRefusal(await ann.type('/mastermind guess wdwb'), /race.*`wdwb` 1 black/s);
    expectRefusal(await eve.type('/mastermind guess ddww'), /Daily.*`ddww`/s);
    expect(inPublic(table)).not.toMatch(/wdwb|ddww/);

    // Tapping the channel's board brings that back to the front.
    await eve.tap(
      table.channel.messages().find((it) => labelsOf(it).includes('Hint')),
      'Resign',
    );
    expect((await eve.type('/mastermind guess yyyy')).ephemeral).toBe(false);
  });

  test('is played nowhere after a private game’s last guess, until the member says where', async () => {
    const table = await setTable();
    const { ann, bob, eve } = table;
    table.rigSecret('yygg');
    await eve.type('/mastermind daily yygg');
    await raceOn(table, 'rbww', 'guesses:6 time:30');
    await ann.type('/mastermind guess rbww');
    expectRefusal(await eve.type('/mastermind guess yygg'), /just ended: Daily Mastermind/);
    table.skip(11 * MINUTE);
    const question = await ann.type('/mastermind guess rbww');
    expectRefusal(question, /others are still playing: Mastermind race/);

    await bob.type('/mastermind board');
    for (const code of MISSES) await bob.type(`/mastermind guess ${code}`);
    expectRefusal(await bob.type('/mastermind guess wwww'), 'just ended');
    expect(inPublic(table)).not.toMatch(/wwww|guesses left/);

    await ann.tap(question.message, 'New game, in public');
    await table.discord.until(() => inPublic(table).includes('1. `rbww`'));
  });

  test('stays in the race when a third member sends a challenge', async () => {
    const table = await setTable();
    const { ann, eve } = table;
    await raceOn(table, 'rbww');
    const form = await eve.type('/mastermind challenge @ann');
    const challenge = await eve.submit(form.modal, { code: 'rrgg' });
    expect((await ann.type('/mastermind guess wdwb')).ephemeral).toBe(true);
    expect(inPublic(table)).not.toContain('wdwb');
    await ann.tap(challenge.message, 'Accept');
    expect((await ann.type('/mastermind guess yyyy')).ephemeral).toBe(false);
  });

  test.each(['times out', 'is cancelled'])('is spent nowhere as a race %s', async (how) => {
    const table = await setTable();
    const { ann, bob } = table;
    await bob.type('/mastermind daily');
    await ann.type('/mastermind guess rrgg');
    const race = await raceOn(table, 'rbww', 'time:1');
    if (how === 'times out') table.skip(MINUTE);
    else {
      const menu = (await ann.tap(race.lobby, 'Manage')).message!;
      await ann.tap(menu, labelsOf(menu).at(-1)!);
    }
    await race.boardOf('bob', 'Final score');
    await race.boardOf('ann', 'Final score');
    const question = await bob.type('/mastermind guess wdwb');
    expectRefusal(question, 'Your game has just ended');
    expect(labelsOf(question.message!)).toEqual([
      expect.stringContaining('Daily Mastermind'),
      'The channel’s game',
      'Show board',
    ]);
    expectRefusal(await ann.type('/mastermind guess wdwb'), 'Your game has just ended');
    expect((await bob.type('/mastermind daily')).text).not.toContain('wdwb');
    expect(inPublic(table)).not.toContain('wdwb');
  });
});

describe('a typed move', () => {
  test.each([
    ['puzzle', 'Othello puzzle'],
    ['learn', 'Lesson 1'],
    ['daily', 'Daily Othello'],
  ])('in a duel goes to the %s that was opened, and so does resign', async (command, name) => {
    const table = await setTable();
    const { ann, discord } = table;
    const duel = await startDuel(table);
    const opened = await ann.type(`/othello ${command}`);
    const board =
      command === 'learn'
        ? (await ann.tap(opened.message, 'Start')).message
        : await discord.offering(opened, /^[a-h][1-8]$/);
    expect((await ann.type('/othello resign')).text).toContain(`Give up ${name}`);
    const played = await answerTo(table, await ann.type(`/othello move ${squaresOn(board)[0]}`));
    expect([played.ephemeral, textOf(played)]).toEqual([true, expect.stringContaining(name)]);
    expect(textOf(table.channel.message(duel)!)).toBe(textOf(duel));
  });

  test('spares the puzzle when the duel ends under it, however often it is sent', async () => {
    const table = await setTable();
    const { ann, bob } = table;
    const puzzle = (await ann.type('/othello puzzle')).message;
    await startDuel(table);
    await resign(bob, 'othello');
    const line = `/othello move ${squaresOn(puzzle)[0]}`;
    expectRefusal(await ann.type(line), /Your game has just ended: Othello vs \*\*bob/);
    expectRefusal(await ann.type(line), 'Your game has just ended');
    expect(textOf((await ann.type('/othello puzzle')).message!)).toContain('🎯');
  });

  test('asks where, once the duel has handed over the turn', async () => {
    const table = await setTable();
    const { ann, bob, discord } = table;
    await startDuel(table);
    await openLesson(bob);
    table.skip(1000);
    await ann.type('/othello move d3');
    const question = await bob.type('/othello move c3');
    expectRefusal(question, /your move in another game too: Othello vs \*\*ann.*Lesson 1/s);
    await bob.tap(question.message, 'The channel’s game');
    await discord.until(() => inPublic(table).includes('White played `c3`'));
  });

  test('names a lesson that was left open, which Close puts away', async () => {
    const table = await setTable();
    const { ann } = table;
    await openLesson(ann);
    expectRefusal(await ann.type('/othello move d4'), /already taken.*Lesson 1: Flipping/s);
    expectRefusal(await ann.type('/othello hint'), 'training have no hints');
    table.skip(20 * MINUTE);
    const question = await ann.type('/othello move d3');
    expectRefusal(question, 'You left this open a while ago: Lesson 1');
    expect((await ann.tap(question.message, 'Close')).text).toBe('Closed.');
    expect((await ann.type('/othello move d3')).ephemeral).toBe(false);
  });

  test('finds the same puzzle again after Close', async () => {
    const { ann } = await setTable();
    const first = (await ann.type('/othello puzzle')).message;
    const puzzle = puzzleOn(first);
    const closed = await ann.tap(first, 'Close');
    expect(closed.text).toContain('Left unfinished');
    expect(puzzleOn((await ann.type('/othello puzzle')).message)).toEqual(puzzle);
  });
});

test('review is of the race or the daily that has ended, and passes over a puzzle', async () => {
  const table = await setTable();
  const { ann, bob, discord } = table;
  const reviewed = async (member: Member, game: string) => {
    const turn = await member.type(`/${game} review`);
    return textOf(await discord.until(() => turn.current()?.embeds[0] && turn.current()));
  };
  await ann.type('/mastermind guess yyyy');
  await raceOn(table, 'rbww', 'guesses:6');
  for (const code of MISSES) await ann.type(`/mastermind guess ${code}`);
  // It would name a better guess, while Bob is still after the code.
  expectRefusal(await ann.type('/mastermind review'), /still racing.*once it is over/);
  await bob.type('/mastermind guess rbww');
  expect(await reviewed(ann, 'mastermind')).toContain('(Mastermind race)');
  expect((await ann.type('/mastermind board')).text).not.toContain('Assisted');
  expect((await ann.type('/games history')).text).toContain('Mastermind race');

  await bob.type('/othello start private:true level:classic');
  await bob.type('/othello move f5');
  await bob.type('/othello puzzle');
  expect((await bob.type('/othello export')).text).toMatch(/```\nf5/);
});

test('a daily closes with its day, to its old board, to typing and in the list', async () => {
  const midnight = 20_001 * DAY;
  const table = await setTable({ startAt: midnight - 5 * HOUR });
  const { ann } = table;
  const board = await table.discord.offering(await ann.type('/othello daily'), /^[a-h][1-8]$/);
  // Downtime gives a game its time back, but a day is a day.
  await table.restart(() => table.skip(2 * HOUR));
  await table.quiet();
  expect((await ann.type('/games mine')).text).toContain(`<t:${midnight / 1000}:R>`);
  table.skip(3 * HOUR + MINUTE);
  const late = await ann.tap(board, squaresOn(board)[0]!);
  expect(late.text).not.toContain('played `');
  expect((await ann.type('/games mine')).text).toContain('no game running');
  expect((await ann.type('/games history')).text).toMatch(/Not solved.*Daily Othello/);

  const typed = await ann.type(`/othello daily ${squaresOn(board)[0]}`);
  await table.discord.until(() => typed.followUps().some((it) => /not played/.test(textOf(it))));
  expect((await ann.type('/games mine')).text).toContain('Daily Othello');
});

test('mine names each exercise and lobby, and brings a private board back', async () => {
  const table = await setTable();
  const { ann } = table;
  await openLesson(ann);
  await ann.type('/othello puzzle');
  await ann.type('/mastermind start private:true');
  await openRace(table, ['bob', 'ann']);
  const list = await ann.type('/games mine');
  for (const name of ['Lesson 1: Flipping', 'Othello puzzle', 'Waiting to start · Mastermind race'])
    expect(list.text).toContain(name);
  expectRefusal(await ann.tap(list.message, 'Private Mastermind'), '10 guesses left');
});

test('an old question starts no move in a later duel, and says if its game is over', async () => {
  const table = await setTable();
  const { ann } = table;
  const board = (await ann.type('/othello start private:true level:classic')).message;
  const asked = (await ann.tap(board, 'Resign')).message;
  await resign(ann, 'othello');
  expectRefusal(await ann.tap(asked, 'Keep playing'), 'That game is over');
  const question = (await ann.type('/othello move d3')).message;
  await startDuel(table);
  expectRefusal(await ann.tap(question, 'New game, in public'), 'already running here');
});

test('a finished exercise is erased after a day, and its Next still works', async () => {
  const table = await setTable();
  const { ann } = table;
  const solved = (await ann.tap(await openLesson(ann), 'd3')).message;
  table.skip(DAY + MINUTE);
  await table.quiet();
  expect(matchesIn(table)).toEqual([]);
  expect((await ann.tap(solved, 'Next')).text).toContain('Flipping (2/');
});

test('a button that the bot no longer reads redraws its board', async () => {
  const table = await setTable();
  const { ann, channel } = table;
  const { message } = await ann.type('/mastermind start');
  await table.quiet();
  const board = channel.message(message)!;
  const [resign] = controlsOf(board).filter((it) => 'label' in it && it.label === 'Resign');
  Object.assign(resign!, { label: 'Quit', custom_id: `quit:1:${matchesIn(table)[0]!.id}` });
  const redrawn = await ann.tap(board, 'Quit');
  expect([redrawn.kind, labelsOf(redrawn.message!)]).toEqual([
    'update',
    labelsOf(message!).map((it) => it.replace('Quit', 'Resign')),
  ]);
});
