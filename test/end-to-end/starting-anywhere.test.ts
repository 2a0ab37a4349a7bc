import { describe, expect, test } from 'vitest';
import { unwrap } from '../../src/core/result.js';
import { readTranscripts } from '../../src/games/othello/transcript/index.js';
import { stillScene } from '../../src/games/othello/animation.js';
import { othello } from '../../src/games/othello/game.js';
import { drawBoard } from '../../src/games/othello/picture.js';
import { withHandicap } from '../../src/games/othello/starts.js';
import { labelsOf, textOf } from '../../src/stand-in/index.js';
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
import { annsTurn, resignAfterAMove, settledOn, WIPEOUT } from '../support/play.js';
import { setTable } from '../support/table.js';

/** After f5, with White to move. */
const POSITION = `${'-'.repeat(27)}OX------XXX${'-'.repeat(26)} O`;

describe('from', () => {
  test('suggests openings, and plays one without moving auto', async () => {
    const table = await setTable();
    const { ann } = table;
    const { choices } = await ann.suggest('/othello start from:tig');
    expect(choices![0]).toMatchObject({ name: 'Tiger', value: 'Tiger' });

    await ann.type('/othello start from:Tiger colour:white');
    await settledOn(table, movesOf('f5d6c3d3c4'));
    expectRefusal(await ann.type('/othello undo'), /no move|nothing/i);
    expect(await resignAfterAMove(table)).toContain('Not counted in your record');
    expectRefusal(await ann.type('/games stats'), 'no record');
    expect((await ann.tap(boardIn(table.channel), 'Rematch')).text).toMatch(/strength 2.*chosen/s);
  });

  test('shows a guest the position, and rates nothing', async () => {
    const table = await setTable();
    const { ann, bob } = table;
    const challenge = await ann.type(`/othello start @bob from:${WIPEOUT.slice(0, -6)}`);
    expect(challenge.text).toMatch(/From a chosen position.*a b c d e f g h/s);
    await bob.tap(challenge.message, 'Accept');
    await ann.type('/othello move d7');
    await bob.type('/othello move e3');
    await ann.type('/othello move f4');
    expect(await finalScore(table)).toContain('Not rated: it did not begin at the usual start');
  });

  test('takes a position to a thread when the channel is busy', async () => {
    const table = await setTable();
    const { ann, bob, channel, discord } = table;
    await ann.type('/othello start');
    const busy = await bob.type('/othello start colour:white', { from: POSITION });
    await bob.tap(busy.message, labelsOf(busy.message!)[0]!);
    const board = await discord.until(() => channel.threads().map(boardIn)[0]);
    expect(squaresOn(board)).toEqual(['d6', 'f4', 'f6']);
  });

  test('names the cause of a refusal, and starts nothing', async () => {
    const { ann, channel } = await setTable();
    const from = (text: string) => ann.type('/othello start', { from: text });
    expectRefusal(await from('f5d6a1'), /move 3.*`a1` is illegal/);
    expectRefusal(await from(WIPEOUT), 'already over');
    expectRefusal(await from('@everyone'), '`@everyone` is no opening');
    expectRefusal(await from(POSITION.slice(1)), 'I counted 63');
    expectRefusal(await ann.type('/othello start from:Tiger handicap:1'), 'Give only one');
    expect(channel.messages()).toEqual([]);
  });

  test('does not lend the computer to a running duel', async () => {
    const table = await setTable();
    await tapDuel(table, await startDuel(table), movesOf('f5d6c3d3c4f4'));
    const aside = table.ann.in(table.ann.dm());
    expectRefusal(await aside.type('/othello start from:f5d6c3d3c4f4'), 'playing against a member');
  });
});

test('a handicap can be undone, reviewed, replayed and exported, across a restart', async () => {
  const table = await setTable();
  const { ann, channel, discord } = table;
  const start = drawBoard(stillScene(othello.start(withHandicap('black', 2)).position, null));
  const opened = await ann.type('/othello start handicap:2 level:classic');
  expect(opened.text).toContain('Handicap: 2 corners for Black');
  await discord.until(() => shows(boardIn(channel), start));
  await ann.type('/othello move d3');
  await annsTurn(table);
  await table.restart();
  await ann.type('/othello undo');
  await discord.until(() => shows(boardIn(channel), start));
  await resignAfterAMove(table);

  const exported = await ann.type('/othello export');
  const games = unwrap(readTranscripts(exported.message!.files[0]!.data!));
  for (const printed of [exported.text, exported.text.replaceAll('\n', ' ')]) {
    expect(unwrap(readTranscripts(printed))).toMatchObject(
      games.map(({ start, moves }) => ({ start, moves })),
    );
  }
  expect(exported.message!.files[0]!.data!.toString()).toMatch(
    /BO\[8 \*------- (-{8} ){2}---O\*--- ---\*O--- (-{8} ){2}-------\* \*\]B\[c4\]W\[/,
  );
  await ann.type('/othello replay');
  await discord.until(() => channel.messages().some((it) => it.files[0]?.name.endsWith('.gif')));
  await ann.type('/othello review');
  await discord.until(() => channel.messages().some((it) => textOf(it).includes('average loss')));
});
