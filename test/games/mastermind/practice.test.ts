import { describe, expect, test } from 'vitest';
import { describeAsk, describeVerdict } from '../../../commands/mastermind/practice/words.js';
import { unwrap } from '../../../src/core/result.js';
import { prove } from '../../../src/games/mastermind/deduction/steps.js';
import { BREAKER, mastermind } from '../../../src/games/mastermind/game.js';
import { isAnswer, type Ask } from '../../../src/games/mastermind/practice/asks.js';
import { LESSONS, lessonSetup, TOPICS } from '../../../src/games/mastermind/practice/lessons.js';
import { parsePosition } from '../../../src/games/mastermind/practice/position.js';
import { shippedPuzzles } from '../../../src/games/mastermind/practice/puzzles.js';
import { contradictionOf, scoreGuess } from '../../../src/games/mastermind/rules.js';
import { codeAt, codesLeft, spaceOf } from '../../../src/games/mastermind/solver/space.js';
import { LANGUAGES } from '../../../src/i18n/languages.js';
import { translator } from '../../../src/i18n/translate.js';
import { estimated, nearest } from '../../../src/records/puzzles.js';
import { rate, UNRATED } from '../../../src/records/rating.js';

const sorted = (code: string) => code.split('').sort().join('');

/** What each ask means, from the codes that fit and not from the secret, unless that is told. */
function meaningOf(ask: Ask, fitting: string[], told: string): (guess: string) => boolean {
  const worstCase = (guess: string) => {
    const sizes = Array<number>(50).fill(0);
    for (const code of fitting) {
      const { black, white } = scoreGuess(code, guess);
      sizes[black * 7 + white]++;
    }
    return Math.max(...sizes);
  };
  switch (ask.kind) {
    case 'crack':
      return (guess) => fitting.join() === guess;
    case 'fit':
      return (guess) => fitting.includes(guess);
    case 'score':
      return (guess) => JSON.stringify(scoreGuess(told, guess)) === JSON.stringify(ask.pins);
    case 'rule-out':
      return (guess) => guess.split('').every((peg) => fitting.join('').includes(peg));
    case 'count':
      return (guess) => fitting.some((code) => sorted(code) === sorted(guess));
    case 'place':
      return (guess) => fitting.some((code) => code[ask.place] === guess[ask.place]);
    case 'probe':
      return (guess) => worstCase(guess) === 1;
    case 'narrow': {
      // Before any row, first guesses of one pattern are alike.
      const byPattern: Record<string, number> = {};
      const patternOf = (guess: string) => guess.replace(/./g, (peg) => `${guess.indexOf(peg)}`);
      return (guess) => (byPattern[patternOf(guess)] ??= worstCase(guess)) <= ask.most;
    }
  }
}

describe.each(TOPICS)('the lesson on %s', (topic) => {
  test.each([...LESSONS[topic].keys()])(
    'accepts every right answer to step %i, and no other',
    (step) => {
      const state = mastermind.start(lessonSetup({ topic, step }));
      const { ask, answer } = state.exercise!;
      const space = spaceOf(state.variant);
      const all = codesLeft(space, []).map((code) => codeAt(space, code));
      const isRight = meaningOf(
        ask,
        all.filter((code) => !contradictionOf(code, state.rows)),
        state.secret,
      );
      const right = all.filter(isRight);
      expect(all.filter((guess) => isAnswer(guess, ask, state))).toEqual(right);
      expect(right).toContain(answer);
      expect(right.length).toBeLessThan(all.length * 0.7);

      const after = (guess: string) => unwrap(mastermind.play(state, guess));
      const wrong = all.findLast((guess) => !isRight(guess) && mastermind.play(state, guess).ok)!;
      expect([answer, wrong].map((guess) => mastermind.turn(after(guess)))).toEqual([null, null]);
      expect([answer, wrong].map((guess) => mastermind.winner(after(guess)) === BREAKER)).toEqual([
        true,
        false,
      ]);
      for (const t of LANGUAGES.map(translator)) {
        const verdict = describeVerdict(t, after(wrong), state.exercise!, false);
        expect(verdict).toContain(`\`${answer}\``);
        expect(describeAsk(t, ask, state) + verdict).not.toMatch(/[{}]|undefined|mastermind\./);
      }
      expect(right.filter((guess) => !mastermind.play(state, guess).ok)).toEqual([]);
    },
  );
});

describe('the shipped puzzles', () => {
  const puzzles = shippedPuzzles();

  test('are thousands, all different, from 3 pegs and 4 colours to 5 and 8', () => {
    expect(new Set(puzzles.map(({ id }) => id)).size).toBe(4000);
    expect([puzzles[0]!.id, puzzles.at(-1)!.id]).toEqual([
      expect.stringMatching(/^4-\w{3}-/),
      expect.stringMatching(/^8-\w{5}-/),
    ]);
  });

  test('have one code that fits, and no row to spare', () => {
    const spaces = {};
    const sample = puzzles.filter((_, at) => at % 10 === 0);
    const faulty = sample.filter(({ id }) => {
      const { variant, rows } = parsePosition(id);
      const space = (spaces[`${variant.pegs}${variant.colours}`] ??= spaceOf(variant));
      const isSpare = (_, row: number) => codesLeft(space, rows.toSpliced(row, 1)).length === 1;
      return codesLeft(space, rows).length > 1 || rows.some(isSpare);
    });
    expect(faulty).toEqual([]);
  });

  test('have proofs', () => {
    for (const { id } of puzzles.filter((_, at) => at % 200 === 0)) {
      const position = parsePosition(id);
      expect(prove(position)!.code).toBe(position.secret);
    }
  });

  test('begin with short proofs on three pegs, even for a newcomer who keeps winning', () => {
    let member = UNRATED;
    for (let solved = 0; solved < 3; solved++) {
      const { id, difficulty } = nearest(puzzles, member.rating);
      const { code, steps } = prove(parsePosition(id))!;
      expect(code).toHaveLength(3);
      expect(steps.length).toBeLessThanOrEqual(4);
      member = rate(member, [{ opponent: estimated(difficulty), points: 1 }]);
    }
  });
});
