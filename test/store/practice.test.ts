import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../src/store/database.js';
import { forgetMember } from '../../src/store/forget.js';
import { countLesson, countPuzzle, createPracticeStorage } from '../../src/store/practice.js';
import { onBothDatabases } from '../support/databases.js';
import { ANN, BOB, NOW } from './samples.js';

const GAME = 'othello';
const A = { id: 'a', difficulty: 1500 };
const B = { id: 'b', difficulty: 1500 };

onBothDatabases((newDatabase) => {
  async function open() {
    const db = await openDatabase(await newDatabase());
    onTestFinished(() => db.destroy());
    return {
      db,
      practice: createPracticeStorage(db),
      attempt: (puzzle: typeof A, solved: boolean | null, memberId = ANN) =>
        countPuzzle(db, GAME, { kind: 'puzzle', memberId, puzzle, solved }),
      finish: (steps: number) =>
        countLesson(db, GAME, { kind: 'lesson', memberId: ANN, lesson: 'corners', steps }),
    };
  }

  test('no puzzle comes twice until all have come', async () => {
    const { practice, attempt } = await open();
    await attempt(A, null);
    expect(await practice.unseen(GAME, ANN, [A, B])).toEqual([B]);
    expect(await practice.unseen(GAME, BOB, [A, B])).toEqual([A, B]);
    await attempt(B, true);
    expect(await practice.unseen(GAME, ANN, [A, B])).toEqual([A, B]);
    await attempt(B, true);
    expect(await practice.unseen(GAME, ANN, [A, B])).toEqual([A]);
  });

  test('a miss lowers the member and raises the puzzle', async () => {
    const { practice, attempt } = await open();
    expect((await attempt(A, false))!.after).toBeLessThan(1400);
    const [tried, untried] = await practice.regraded(GAME, [A, B]);
    expect([tried!.difficulty > 1500, untried]).toEqual([true, B]);
  });

  test('progress only grows', async () => {
    const { practice, finish } = await open();
    await finish(2);
    await finish(1);
    expect([...(await practice.progress(GAME, ANN))]).toEqual([['corners', 2]]);
  });

  test('forgetting erases one member’s rating, puzzles and progress', async () => {
    const { db, practice, attempt, finish } = await open();
    await attempt(A, true);
    await attempt(A, true, BOB);
    await finish(1);
    await forgetMember(db, ANN, NOW);
    expect(await practice.puzzleRating(GAME, ANN)).toBeNull();
    expect(await practice.unseen(GAME, ANN, [A, B])).toEqual([A, B]);
    expect((await practice.progress(GAME, ANN)).size).toBe(0);
    expect(await practice.puzzleRating(GAME, BOB)).toMatchObject({ solved: 1 });
  });
});
