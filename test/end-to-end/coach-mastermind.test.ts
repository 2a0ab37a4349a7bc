import { PermissionFlagsBits } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { drawBoard } from '../../src/games/mastermind/picture.js';
import { BOT_PERMISSIONS, labelsOf, textOf } from '../../src/stand-in/index.js';
import { boardIn, expectRefusal, finalScore, shows } from '../support/boards.js';
import { answerTo, resign, wordsOf } from '../support/coach.js';
import { setTable, type Table } from '../support/table.js';

async function guessAll(member: Table['ann'], guesses: string[]) {
  for (const guess of guesses) await member.type(`/mastermind guess ${guess}`);
}

/** The words of each step of a hint. */
async function wholeHint(table: Table, member = table.ann) {
  let message = await answerTo(table, await member.type('/mastermind hint'));
  const steps = [message.content];
  for (
    let [next] = labelsOf(message);
    next && !next.startsWith('Guess ');
    [next] = labelsOf(message)
  ) {
    message = await answerTo(table, await member.tap(message, next));
    expect(message.ephemeral).toBe(true);
    steps.push(message.content);
  }
  return steps;
}

describe('a Mastermind hint', () => {
  it('comes in four private steps, and marks the game as assisted', async () => {
    const table = await setTable();
    table.rigSecret('ybwd');
    await guessAll(table.ann, ['rrgg', 'rybb']);
    const [first, second, third, fourth] = await wholeHint(table);

    expect(first).toMatch(/\*\*\d+ codes\*\* are left/);
    expect(first).not.toMatch(/row|best/);
    expect(second).toContain('`rybb` contradicts row 1 (`rrgg` 0 black, 0 white)');
    expect(second).toContain('would show 1 black, 0 white');
    expect(second).not.toContain('absent');
    expect(third).toMatch(/> Row 1 .*red.* absent/);
    expect(third).not.toContain('best');
    expect(fourth).toMatch(/A best guess is .* `[rgybwd]{4}`/);
    await guessAll(table.ann, ['ybwd']);
    expect(await finalScore(table)).toContain('Assisted');
  });

  it('is the same for two secrets that gave the same pins', async () => {
    const table = await setTable();
    const hints: string[][] = [];
    for (const secret of ['ybwd', 'dddy']) {
      const ann = { ...table.ann, ...table.ann.in(table.discord.channel(`for-${secret}`)) };
      table.rigSecret(secret);
      await guessAll(ann, ['rrgg', 'gggr']);
      hints.push(await wholeHint(table, ann));
    }
    expect(hints[0]![0]).toContain('**256 codes**');
    expect(hints[1]).toEqual(hints[0]);
  });

  it('starts over after another guess, and is a tap away on the board', async () => {
    const table = await setTable();
    table.rigSecret('ybwd');
    const board = await table.ann.type('/mastermind guess rrgg');
    const hint = await answerTo(table, await table.ann.tap(board.message, 'Hint'));
    await guessAll(table.ann, ['yyyy']);
    const words = await wordsOf(table, await table.ann.tap(hint, 'Show a deduction'));
    expect(words).toContain('**108 codes**');
    expect(words).not.toContain('absent');
  });

  it('is played in digits, where the game has them', async () => {
    const table = await setTable();
    table.rigSecret('ybwd');
    await table.ann.type('/mastermind start digits:true');
    const first = await answerTo(table, await table.ann.type('/mastermind hint'));
    const hint = await answerTo(table, await table.ann.tap(first, 'Show a best guess'));
    const played = await table.ann.tap(hint, 'Guess 1123');
    await table.discord.until(() => played.current()?.content.includes('You played'));
    expect(played.current()!.content).toContain('You played `1123`');
  });

  it('says when it had to sample', async () => {
    const table = await setTable();
    await table.ann.type('/mastermind start pegs:6 colours:10');
    const steps = await wholeHint(table);
    expect(steps[0]).toContain('**1000000 codes**');
    expect(steps[1]).toContain('sample');
  });

  it('is refused with no game, and to a stranger, at no cost to the player', async () => {
    const table = await setTable();
    expectRefusal(await table.ann.type('/mastermind hint'), 'No game of Mastermind');
    await table.ann.type('/mastermind start solo:true');
    expectRefusal(await table.eve.type('/mastermind hint'), 'not playing');
    await resign(table.ann, 'mastermind');
    expect(await finalScore(table)).not.toContain('Assisted');
  });
});

describe('a Mastermind review', () => {
  it('gives each guess its codes, skill, luck and a better guess', async () => {
    const table = await setTable();
    expectRefusal(await table.ann.type('/mastermind review'), 'has been finished here yet');
    table.rigSecret('ybwd');
    await guessAll(table.ann, ['rrgy', 'rrrr', 'ybwd']);
    expect(await finalScore(table)).not.toContain('Assisted');

    const typed = await answerTo(table, await table.bob.type('/mastermind review'));
    const [summary, first, second, third] = typed.embeds[0]!.description!.split('\n\n');
    expect(typed.ephemeral).toBe(false);
    expect(summary).toMatch(
      /Ann.*\n\*\*Skill \d+ · Luck \d+\*\*\n.*\nMy own line: `rrgy` → .*`ybwd`$/i,
    );
    expect(first).toMatch(/Best guess.* Skill 99 · Luck \d+\n-# 1296 → 276 codes left$/);
    expect(second).toMatch(
      /Wasted guess.*\n`rrrr` contradicts row 1 .*\nBetter: .*276 → 222 codes/s,
    );
    expect(third).toMatch(/Cracked it.*It won, at a chance of 1 in 222.*Better on average/s);
    expect(typed.files[0]!.description).toContain('rrgy 99');
    expect(textOf(typed)).not.toContain('estimate');

    const tapped = await answerTo(table, await table.eve.tap(boardWithReview(table), 'Review'));
    expect(tapped).toMatchObject({
      ephemeral: true,
      embeds: [{ description: typed.embeds[0]!.description }],
    });
  });

  it('of a shared game says who guessed, and blames the guesses that were to blame', async () => {
    const table = await setTable();
    table.rigSecret('dwdd');
    const guesses = 'rrrr gggg yyyy bbbb wwww wddd ddwd dddw dwdd'.split(' ');
    for (const [at, guess] of guesses.entries())
      await guessAll(at % 2 ? table.bob : table.ann, [guess]);
    const review = await answerTo(table, await table.ann.type('/mastermind review'));
    const words = textOf(review);
    expect(words).toMatch(/The choice of guesses mattered most: it cost about \d\.\d turns/);
    expect(words).toMatch(/`rrrr`.*Ann[^]*`gggg`.*Bob/i);
    expect(words).toContain('The code was certain after row 8.');
    expect(words).toMatch(/`dddw`[^]*Why only one code was left[^]*> 1\. Row [^]*`dwdd` 4 black/);
  });

  it('of a running game is private, counts as a hint, and keeps the secret', async () => {
    const table = await setTable();
    table.rigSecret('ybwd');
    await guessAll(table.ann, ['rrgg']);
    const review = await answerTo(table, await table.ann.type('/mastermind review'));
    expect(review.ephemeral).toBe(true);
    expect(textOf(review)).toContain('1296 → 256');
    expect(textOf(review)).not.toContain('ybwd');
    await guessAll(table.ann, ['ybwd']);
    expect(await finalScore(table)).toContain('Assisted');
  });

  it('marks estimates, and is plain text where embeds are not allowed', async () => {
    const table = await setTable();
    table.channel.setBotPermissions(BOT_PERMISSIONS & ~PermissionFlagsBits.EmbedLinks);
    table.rigSecret('opwdr');
    await table.ann.type('/mastermind start pegs:5 colours:8');
    await guessAll(table.ann, ['rrrrr', 'opwdr']);
    const review = await answerTo(table, await table.ann.type('/mastermind review'));
    expect(review.embeds).toEqual([]);
    expect(review.content).toMatch(/32768 → 12005 codes left.*both are estimates/s);
  });
});

const boardWithReview = ({ channel }: Table) =>
  channel.messages().find((message) => labelsOf(message).includes('Review'));

describe('a larger game', () => {
  it('has its own picture, parser and pad', async () => {
    const table = await setTable();
    const { ann, channel, discord } = table;
    table.rigSecret('mcpoor');
    await ann.type('/mastermind start pegs:6 colours:10 guesses:15');
    expectRefusal(await ann.type('/mastermind guess rrgg'), 'has 6 pegs and that has 4');
    await ann.type('/mastermind guess', { code: 'Magenta, purple, cyan, 🟠 g g' });

    const picture = drawBoard({
      variant: { pegs: 6, colours: 10, guesses: 15, repeats: true },
      rows: [{ guess: 'mpcogg', pins: { black: 2, white: 2 } }],
      cover: { state: 'closed' },
    });
    await discord.until(() => shows(boardIn(channel), picture));
    let pad = (await ann.tap(boardIn(channel), 'Guess')).message!;
    expect(pad.components.map((it) => it.components.length)).toEqual([3, 4, 3, 3, 2]);
    for (const key of ['magenta', 'cyan', 'purple', 'orange', 'orange', 'red', 'Submit']) {
      pad = (await ann.tap(pad, key)).message!;
    }
    expect(await finalScore(table)).toContain('cracked in 2 guesses');
  });

  it('without repeats refuses them, by command and on the pad', async () => {
    const { ann } = await setTable();
    const board = await ann.type('/mastermind start colours:10 repeats:false');
    expectRefusal(await ann.type('/mastermind guess mmcp'), 'magenta more than once');
    const pad = await ann.tap((await ann.tap(board.message, 'Guess')).message, 'cyan');
    expect(labelsOf(pad.message!)).not.toContain('cyan');
  });

  it('is refused when its settings are impossible', async () => {
    const { ann, channel } = await setTable();
    const impossible = await ann.type('/mastermind start pegs:6 colours:5 repeats:false');
    expectRefusal(impossible, '6 pegs need at least 6 colours');
    await expect(ann.type('/mastermind start pegs:7')).rejects.toThrow('6 or less');
    expect(channel.messages()).toEqual([]);
  });
});
