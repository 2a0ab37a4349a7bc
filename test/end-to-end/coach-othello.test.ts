import { PermissionFlagsBits } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { MINUTE } from '../../src/core/time.js';
import { stillScene } from '../../src/games/othello/animation.js';
import { replayGif } from '../../src/games/othello/gif.js';
import { drawBoard } from '../../src/games/othello/picture.js';
import { START } from '../../src/games/othello/rules.js';
import { readTranscripts } from '../../src/games/othello/transcript/index.js';
import { BOT_PERMISSIONS, labelsOf, textOf } from '../../src/stand-in/index.js';
import { contentsOf } from '../store/samples.js';
import { pliesOf, squaresOf } from '../games/othello/plies.js';
import { WIPEOUT } from '../games/othello/transcript/sample-games.js';
import {
  boardIn,
  expectRefusal,
  finalScore,
  movesOf,
  shows,
  squaresOn,
  startDuel,
  tapDuel,
} from '../support/boards.js';
import { answerTo, resign, wordsOf } from '../support/coach.js';
import { playClassic } from '../support/play.js';
import { setTable, type Table } from '../support/table.js';

async function finishedDuel(table: Table) {
  await tapDuel(table, await startDuel(table), movesOf(WIPEOUT));
  await finalScore(table);
  return boardIn(table.channel)!;
}

async function resignedDuel(table: Table) {
  await tapDuel(table, await startDuel(table), movesOf('e6f4c3'));
  await resign(table.bob, 'othello');
  await finalScore(table);
}

/** Ann plays d3, and the classic computer answers c3. */
async function gameWithComputer({ ann, channel, discord }: Table) {
  await ann.type('/othello start level:classic');
  await ann.type('/othello move d3');
  await discord.until(() => squaresOn(boardIn(channel)).includes('b3'));
}

describe('an Othello hint', () => {
  it('is a private picture of every value, and leaves the board alone', async () => {
    const table = await setTable();
    const { ann, channel } = table;
    const { message: board } = await ann.type('/othello start');
    const hint = await answerTo(table, await ann.type('/othello hint'));

    const words = textOf(hint).replaceAll('−', '-');
    const best = /best move is \*\*`(..)`/.exec(words)![1];
    const marks = [...words.matchAll(/([a-h][1-8]) ([+-]?\d+)/g)].map(([, name, value]) => ({
      square: squaresOf(name!)[0]!,
      value: Number(value),
      best: name === best,
    }));
    expect(marks.map(({ square }) => square).sort((a, b) => a - b)).toEqual(squaresOf('d3c4f5e6'));
    expect(hint.ephemeral).toBe(true);
    expect(shows(hint, drawBoard(stillScene(START, null, marks)))).toBe(true);
    await table.quiet();
    expect(channel.messages()).toEqual([board]);

    const played = await ann.tap(board, 'd3');
    expect(played.kind).toBe('update');
    // While the computer thinks, nothing is under a finger that taps twice.
    expect(labelsOf(played.message!)).toEqual([]);
    await resign(ann, 'othello');
    expect(await finalScore(table)).toContain('Assisted');
    expectRefusal(await ann.tap(board, 'Hint'), 'is over');
  });

  it('is refused to a stranger and in a duel, and is not offered in a daily puzzle', async () => {
    const table = await setTable();
    const { ann, eve } = table;
    const solo = await ann.type('/othello start');
    expectRefusal(await eve.tap(solo.message, 'Hint'), 'not playing');
    await resign(ann, 'othello');
    expect(await finalScore(table)).not.toContain('Assisted');

    expect(labelsOf(await startDuel(table))).not.toContain('Hint');
    expectRefusal(await ann.type('/othello hint'), 'no hints in a game between two members');
    const daily = await answerTo(table, await ann.type('/othello daily'));
    expect(labelsOf(daily)).not.toContain('Hint');
  });

  it('is text for a member who prefers that', async () => {
    const table = await setTable();
    const { ann } = table;
    const { message: panel } = await ann.type('/games preferences');
    await ann.tap(
      panel,
      labelsOf(panel!).find((label) => label.startsWith('Text'))!,
    );
    const { message: board } = await ann.type('/othello start');
    const hint = await answerTo(table, await ann.tap(board, 'Hint'));
    expect(hint.files).toEqual([]);
    expect(textOf(hint)).toMatch(/^d3 \S+, c4 \S+, f5 \S+, e6 \S+$/m);
    expect(textOf(hint)).not.toContain('```');
  });
});

describe('a review of a game played here', () => {
  it('is public when typed and private when tapped, and is searched once', async () => {
    const table = await setTable();
    const board = await finishedDuel(table);
    expect(labelsOf(board)).toEqual([
      'Rematch',
      'Review',
      'Analyse',
      'Replay',
      'Export',
      'Lessons',
    ]);
    const typed = await answerTo(table, await table.ann.type('/othello review'));
    expect(typed).toMatchObject({ ephemeral: false, notified: [] });
    expect(textOf(typed)).toContain(`**White** ${table.bob.named}: average loss`);
    expect(textOf(typed)).toContain('+64 after move 9');

    // A member may have only two searches under way, so these must come from memory.
    const taps = await Promise.all([1, 2, 3, 4].map(() => table.eve.tap(board, 'Review')));
    for (const tap of taps) {
      const tapped = await answerTo(table, tap);
      expect(tapped.ephemeral).toBe(true);
      expect(textOf(tapped)).toContain('The costliest mistakes:\n- **Move 8**: White');
    }
    expect(textOf(typed)).toMatch(/Where Black lost the most.*Where White lost the most/s);
    expect(await wordsOf(table, await table.bob.tap(board, 'Review'))).toMatch(
      /Where White.*Where Black/s,
    );
  });

  it('names the opening as it is played, and keeps to the member against the computer', async () => {
    const table = await setTable();
    await gameWithComputer(table);
    expect(textOf(boardIn(table.channel)!)).toContain('Opening: Diagonal');
    await resign(table.ann, 'othello');
    await finalScore(table);
    const words = await wordsOf(table, await table.eve.type('/othello review'));
    expect(words).toMatch(/Score after move 2: \*\*Black 3 – 3 White\*\*\n.*resigned/);
    expect(words).toContain('I found no mistake by Black.');
    expect(words).not.toMatch(/mistake by White|White’s/);
    expect(words).toContain('Opening: Diagonal');
  });

  it('steps in private, and still does after a restart', async () => {
    const table = await setTable();
    const { eve, channel } = table;
    await resignedDuel(table);
    const review = await answerTo(table, await table.ann.type('/othello review'));
    const first = await eve.tap(review, 'Step through');
    expect(first).toMatchObject({ kind: 'reply', ephemeral: true });
    expect(first.text).toContain('Move 1: Black played e6');
    expect(labelsOf(first.message!)).not.toContain('Back');
    const second = await eve.tap(first.message, 'Next');
    expect(second.kind).toBe('update');
    expect(second.text).toContain('Move 2: White played f4');

    await table.restart();
    const last = await answerTo(table, await eve.tap(second.message, 'Last'));
    expect(textOf(last)).toContain('Move 3: Black played c3');
    expect(last.ephemeral).toBe(true);
    expect(channel.message(review)).toEqual(review);
  });

  it('is refused during a duel, and so are its moves, pasted by a player anywhere', async () => {
    const table = await setTable();
    await tapDuel(table, await startDuel(table), movesOf('f5d6c7f3e3'));
    expectRefusal(await table.eve.type('/othello review'), 'once it is over');
    const { ann, discord } = table;
    const elsewhere = ann.in(discord.channel('elsewhere'));
    for (const place of [elsewhere, ann.in(ann.dm()), ann.in(discord.server('Other').channel())]) {
      expectRefusal(await place.type('/othello review f5d6c7f3e3'), 'playing against a member');
      expectRefusal(await place.type('/othello review f5d6c7f3e3d7'), 'playing against a member');
    }
    expect(await wordsOf(table, await elsewhere.type('/othello review f5f6'))).toContain('average');
    expect(await wordsOf(table, await table.eve.type('/othello review f5d6c7f3e3'))).toContain(
      'average',
    );
  });

  it('is refused for a running duel seen from another side of the board', async () => {
    const table = await setTable();
    await tapDuel(table, await startDuel(table), ['f5', 'd6', 'c3', 'd3', 'c4', 'f4']);
    const elsewhere = table.ann.in(table.discord.channel('elsewhere'));
    for (const image of ['e6f4c3c4d3d6', 'c4e3f6e6f5c5', 'd3c5f6f5e6e3']) {
      expectRefusal(await elsewhere.type(`/othello review ${image}`), 'playing against a member');
    }
  });

  it.each(['review', 'review MOVES', 'start private:true from:MOVES'])(
    'counts as a hint against the computer: %s',
    async (line) => {
      const table = await setTable();
      const { board, moves } = await playClassic(table, movesOf('d3c4c2'));
      const asked = await table.ann.type(`/othello ${line.replace('MOVES', moves.join(''))}`);
      expect((await answerTo(table, asked)).ephemeral).toBe(true);
      await table.ann.tap((await table.ann.tap(board, 'Resign')).message, 'Yes, resign');
      expect(await finalScore(table)).toContain('Assisted');
    },
  );

  it('is refused for the daily puzzle that the asker is playing', async () => {
    const table = await setTable();
    const { ann, config } = table;
    await answerTo(table, await ann.type('/othello daily'));
    // What a friend who has finished can read off their own review.
    const { setup } = JSON.parse((await contentsOf(config.databaseUrl)).daily_puzzles![0]!);
    const { opening, solution } = JSON.parse(setup);
    const pasted = `/othello review ${opening.join('')}${solution}`;
    expectRefusal(await ann.in(ann.dm()).type(pasted), 'a puzzle that you are playing');
  });

  it('is all that a finished daily puzzle offers, and is private', async () => {
    const table = await setTable();
    const { ann, channel, discord } = table;
    const opened = await ann.type('/othello daily');
    const puzzle = await answerTo(table, opened);
    const played = await ann.tap(puzzle, squaresOn(puzzle)[0]!);
    const asked = await ann.tap(puzzle, 'Resign');
    if (labelsOf(asked.message!).length > 0) await ann.tap(asked.message, 'Yes, resign');
    await discord.until(() => labelsOf(played.current()!).includes('Review'));
    expect(labelsOf(played.current()!)).toEqual(['Share', 'Home', 'Review', 'Analyse']);
    const review = await answerTo(table, await ann.tap(played.current(), 'Review'));
    expect(review.ephemeral).toBe(true);
    expect((await answerTo(table, await ann.type('/othello replay'))).ephemeral).toBe(true);
    expectRefusal(await table.bob.type('/othello export'), 'has been finished here yet');
    expect(channel.messages()).toEqual([]);
  });
});

describe('replay and export', () => {
  it('give the last game as a GIF, a transcript and a GGF file', async () => {
    const table = await setTable();
    const board = await finishedDuel(table);
    const replay = await answerTo(table, await table.eve.type('/othello replay'));
    expect(replay.ephemeral).toBe(false);
    expect(shows(replay, replayGif(pliesOf(WIPEOUT)))).toBe(true);

    const exported = await table.ann.tap(board, 'Export');
    expect(exported.text).toContain(WIPEOUT);
    expect(exported.message!.files[0]!.name).toMatch(/^othello-\d{4}-\d\d-\d\d\.ggf$/);
    expect(readTranscripts(exported.message!.files[0]!.data!)).toMatchObject({
      value: [{ moves: squaresOf(WIPEOUT), black: 'ann', score: { black: 64, white: 0 } }],
    });
  });

  it('exports a running game, and then how it was given up', async () => {
    const table = await setTable();
    const ggf = async () =>
      String((await table.ann.type('/othello export')).message!.files[0]!.data);
    await gameWithComputer(table);
    expect(await ggf()).toMatch(/PW\[Computer \(classic\)\]RE\[\?\].*B\[d3\]W\[c3\];\)/);
    await resign(table.ann, 'othello');
    expect(await ggf()).toContain('RE[-64.000:r]');
  });

  it('do what they can without Attach Files', async () => {
    const table = await setTable();
    await resignedDuel(table);
    table.channel.setBotPermissions(BOT_PERMISSIONS & ~PermissionFlagsBits.AttachFiles);
    expectRefusal(await table.ann.type('/othello replay'), 'Attach Files');
    const exported = await table.ann.type('/othello export');
    expect(exported.text).toContain('e6f4c3');
    expect(exported.message!.files).toEqual([]);
    const review = await answerTo(table, await table.ann.type('/othello review'));
    expect(review.files).toEqual([]);
    expect((await table.ann.tap(review, 'Step through')).text).toContain('a b c d e f g h');
  });

  it("stop at a member's share of the workers, which comes back", async () => {
    const table = await setTable();
    await gameWithComputer(table);
    const replay = async (member: Table['ann']) =>
      wordsOf(table, await member.type('/othello replay'));
    let words = '';
    for (let asked = 0; asked < 100 && !words.includes('Ask again'); asked += 1) {
      words = await replay(table.ann);
    }
    expect(words).toMatch(/others need a turn too. Ask again in \d+ s/);
    const bob = table.bob.in(table.discord.channel('elsewhere'));
    await bob.type('/othello move d3');
    expect(await wordsOf(table, await bob.type('/othello replay'))).toContain('Othello replay');
    table.skip(MINUTE);
    expect(await replay(table.ann)).toContain('Othello replay');
  });
});
