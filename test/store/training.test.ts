import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../src/store/database.js';
import { forgetMember } from '../../src/store/forget.js';
import { countMistake, createTrainingStorage } from '../../src/store/training.js';
import { onBothDatabases } from '../support/databases.js';
import { ANN, BOB, NOW } from './samples.js';

const GAME = 'othello';

onBothDatabases((newDatabase) => {
  test('a game counts once, the oldest make room, and forgetting erases all', async () => {
    const db = await openDatabase(await newDatabase());
    onTestFinished(() => db.destroy());
    const training = createTrainingStorage(db);
    const review = (number: number, memberId = ANN) => {
      const which = { game: GAME, memberId, matchId: `${number}`, playedAt: number };
      const mistakes = ['a', 'b'].map((letter) => `${number}${letter}`);
      return training.note({ ...which, summary: { number }, mistakes }, NOW + number);
    };
    const tasks = async (memberId = ANN) =>
      (await training.mistakes(GAME, memberId)).map(({ task }) => task);

    await review(0, BOB);
    await review(0);
    await countMistake(db, GAME, { kind: 'mistake', memberId: ANN, task: '0a', next: null });
    await review(0);
    expect(await tasks()).toEqual(['0b']);

    for (let number = 1; number <= 51; number += 1) await review(number);
    const [kept, summaries] = [await tasks(), await training.summaries(GAME, ANN)];
    expect([kept.length, kept[0]]).toEqual([100, '2a']);
    expect([summaries.length, summaries[0]]).toEqual([50, { number: 2 }]);

    await forgetMember(db, ANN, NOW);
    expect([await tasks(), await training.summaries(GAME, ANN)]).toEqual([[], []]);
    expect(await tasks(BOB)).toEqual(['0a', '0b']);
  });
});
