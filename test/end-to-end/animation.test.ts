import { describe, expect, test } from 'vitest';
import { drawBoard as drawMastermind } from '../../src/games/mastermind/picture.js';
import { CLASSIC } from '../../src/games/mastermind/rules.js';
import { flippingScenes, placedScene } from '../../src/games/othello/animation.js';
import { othello } from '../../src/games/othello/game.js';
import { drawBoard } from '../../src/games/othello/picture.js';
import type { LoggedRequest, Message } from '../../src/stand-in/index.js';
import { movesOf, shows, squaresOn, startDuel, tapDuel, truePicture } from '../support/boards.js';
import { readGif } from '../support/pixels.js';
import { changeSetting, playClassic, settledOn, withClassicReplies } from '../support/play.js';
import { setTable, type Table } from '../support/table.js';

/** The real gap is held to 500 ms in process.test.ts. */
const GAP_MS = 150;

/** Names each picture that the given moves can show, as in `d3 placed`. */
function picturesOf(moves: readonly string[]) {
  return othello.start({ opening: moves }).plies.flatMap((ply, place) => {
    const move = moves[place];
    const stages = flippingScenes(ply, 2);
    return [
      { name: `${move} placed`, data: drawBoard(placedScene(ply)) },
      { name: `${move} flipping`, data: drawBoard(flippingScenes(ply, 1)[0]!) },
      ...stages.map((scene, stage) => ({
        name: `${move} stage ${stage + 1}`,
        data: drawBoard(scene),
      })),
      { name: `${move} settled`, data: truePicture(moves.slice(0, place + 1)) },
    ];
  });
}

function namesOf(writes: readonly LoggedRequest[], moves: readonly string[]) {
  const pictures = picturesOf(moves);
  return writes.map(({ message }) => pictures.find(({ data }) => shows(message, data))?.name);
}

/** Ann taps the move. Gives every write of the board from then until the bot falls silent. */
async function watchMove(table: Table, board: Message, move: string, outcome: readonly string[]) {
  const before = table.discord.writesTo(board).length;
  await table.ann.tap(board, move);
  await settledOn(table, outcome);
  await table.quiet();
  return table.discord.writesTo(board).slice(before);
}

function expectSpaced(writes: readonly LoggedRequest[]) {
  const gaps = writes.slice(1).map(({ at }, place) => at - writes[place]!.at);
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(GAP_MS);
}

describe('between members', () => {
  test('a move is placed, flipped outward in stages, and settled', async () => {
    const table = await setTable();
    const moves = movesOf('d3c3b3d2e1d6d7e3f4');
    await tapDuel(table, await startDuel(table), moves.slice(0, -1));
    const writes = await watchMove(table, await settledOn(table, moves.slice(0, -1)), 'f4', moves);

    expect(namesOf(writes, moves)).toEqual(['f4 placed', 'f4 flipping', 'f4 settled']);
  });

  test('a long line flips in two stages', async () => {
    const table = await setTable({ frameGapMs: GAP_MS });
    const moves = movesOf('d3c3b3d2e1d6d7');
    await tapDuel(table, await startDuel(table), moves.slice(0, -1));
    const writes = await watchMove(table, await settledOn(table, moves.slice(0, -1)), 'd7', moves);

    expect(namesOf(writes, moves)).toEqual(['d7 placed', 'd7 stage 1', 'd7 stage 2', 'd7 settled']);
    expectSpaced(writes);
  });

  test('a move made mid-animation is accepted at once, and the picture catches up', async () => {
    // So long a gap that the first move's frames cannot have been sent.
    const table = await setTable({ frameGapMs: 1000 });
    const first = await table.ann.tap(await startDuel(table), 'd3');
    const second = await table.bob.tap(first.message, 'c3');
    const board = await settledOn(table, ['d3', 'c3']);
    const names = namesOf(table.discord.writesTo(board), ['d3', 'c3']);

    expect(shows(first.message, truePicture(['d3']))).toBe(false);
    expect(second.text).toContain('White played `c3`');
    expect(squaresOn(second.message)).toEqual(squaresOn(board));
    expect(names.slice(names.indexOf('c3 placed'))).toEqual([
      'c3 placed',
      'c3 flipping',
      'c3 settled',
    ]);
  });
});

describe('against the computer', () => {
  test('both moves are shown in one response and four edits', async () => {
    const table = await setTable({ frameGapMs: GAP_MS });
    const { board } = await playClassic(table, []);
    const writes = await watchMove(table, board, 'd3', ['d3', 'c3']);
    const names = namesOf(writes, ['d3', 'c3']);

    expect(names).toEqual(['d3 placed', 'd3 settled', 'c3 placed', 'c3 flipping', 'c3 settled']);
    expectSpaced(writes);
  });

  test('a run of its moves drops stages to stay within four edits', async () => {
    const table = await setTable({ frameGapMs: 30 });
    const { board, moves } = await playClassic(table, movesOf('e6d3g4b3f5h3f7e2c4d7a2f3'));
    const outcome = withClassicReplies([...moves, 'c7']);
    const names = namesOf(await watchMove(table, board, 'c7', outcome), outcome);
    const order = picturesOf(outcome).map(({ name }) => name);

    expect(outcome.slice(-4)).toEqual(['c7', 'a1', 'e8', 'c6']);
    expect(names.length).toBeLessThanOrEqual(5);
    expect([names[0], names.at(-1)]).toEqual(['c7 placed', 'c6 settled']);
    expect(names).toEqual(order.filter((name) => names.includes(name)));
  });
});

describe('the animation setting', () => {
  test('`off` sends the settled board and nothing more', async () => {
    const table = await setTable();
    await changeSetting(table, 'Animation: off');
    const writes = await watchMove(table, await startDuel(table), 'd3', ['d3']);

    expect(namesOf(writes, ['d3'])).toEqual(['d3 settled']);
  });

  test('`smooth` sends a GIF that plays once, and the still when it has played', async () => {
    const table = await setTable();
    await changeSetting(table, 'Animation: smooth (a GIF that plays once)');
    const [moving, still, ...more] = await watchMove(table, await startDuel(table), 'd3', ['d3']);
    const gif = readGif(moving!.files[0]!.data);

    expect(gif.loops).toBe(false);
    expect(shows(still?.message, truePicture(['d3']))).toBe(true);
    expect(still!.at - moving!.at).toBeGreaterThanOrEqual(gif.ms - gif.frames.at(-1)!.ms);
    expect(more).toEqual([]);

    const guess = await table.ann.type('/mastermind guess rrgg');
    expect(guess.message?.files[0]?.name).toMatch(/\.gif$/);
    await table.discord.until(() => guess.current()?.files[0]?.name.endsWith('.png'));
  });
});

test('a winning guess lands its pegs, then its pins, and then the cover lifts', async () => {
  const table = await setTable();
  table.rigSecret('rbww');
  const turn = await table.ann.type('/mastermind guess rbww');
  const pins = { black: 4, white: 0 };
  const closed = { state: 'closed' } as const;
  const pictures = [
    { rows: [{ guess: 'rb', pins: null }], cover: closed },
    { rows: [{ guess: 'rbww', pins: null }], cover: closed },
    { rows: [{ guess: 'rbww', pins }], cover: closed },
    { rows: [{ guess: 'rbww', pins }], cover: { state: 'lifting', secret: 'rbww' } as const },
    { rows: [{ guess: 'rbww', pins }], cover: { state: 'open', secret: 'rbww' } as const },
  ].map((scene) => drawMastermind({ variant: CLASSIC, ...scene }));
  await table.discord.until(() => shows(turn.current(), pictures[4]!));

  const writes = table.discord.writesTo(turn.message);
  expect(writes.map(({ message }) => pictures.findIndex((it) => shows(message, it)))).toEqual([
    0, 1, 2, 3, 4,
  ]);
});
