import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { othelloHint } from '../../../commands/othello/coach/advice.js';
import { reviewMessage } from '../../../commands/othello/coach/review-messages.js';
import { STEP, stepMessage } from '../../../commands/othello/coach/steps.js';
import { pick, seededRandom } from '../../../src/core/random.js';
import { wordsOf, type Outgoing } from '../../../src/discord/messages/message.js';
import { advise } from '../../../src/games/othello/engine/advice.js';
import { createEngine } from '../../../src/games/othello/engine/engine.js';
import { judgeSome } from '../../../src/games/othello/engine/judge.js';
import {
  averageLoss,
  mistakesOf,
  reviewGame,
  turningMove,
} from '../../../src/games/othello/review.js';
import {
  packGame,
  unpackGame,
  type ReviewedGame,
} from '../../../src/games/othello/reviewed-game.js';
import { legalMoves, START, type Position } from '../../../src/games/othello/rules.js';
import { packMoves } from '../../../src/games/othello/transcript/packed.js';
import { LANGUAGES, type Language } from '../../../src/i18n/languages.js';
import { translator } from '../../../src/i18n/translate.js';
import { after, plainValue, positions, randomPosition, replay } from './engine/support.js';
import { squaresOf } from './plies.js';
import { WIPEOUT } from './transcript/sample-games.js';

const engine = createEngine();

const review = (game: ReviewedGame, effort = 0.1) =>
  reviewGame(game, async (questions) => judgeSome(engine, questions, () => {}, effort));
const fromStart = (moves: string, opening = 0) => ({
  start: START,
  moves: squaresOf(moves),
  opening,
});

/** With random moves, to the end. */
function playedOut(start: Position): ReviewedGame {
  const moves: number[] = [];
  const random = seededRandom(1);
  for (let position = start; position.turn !== null; position = after(position, moves.at(-1)!)) {
    moves.push(pick(legalMoves(position), random));
  }
  return { start, moves, opening: 0 };
}

const styleIn = (language: Language) =>
  ({
    t: translator(language),
    embeds: true,
    picture: false,
    text: true,
    animation: 'off',
  }) as const;
const STYLE = styleIn('en');
const ABOUT = { players: { black: null, white: null }, which: 'A game' };
const buttonsOf = ({ components }: Outgoing) =>
  components!.flatMap((row) => row.components) as {
    label: string;
    custom_id: string;
    disabled?: boolean;
  }[];

/** Black has a1 from the start, and the game fills the board. */
const HANDICAP = playedOut({ ...START, cells: START.cells.with(0, 'black') });
const handicapped = await review(HANDICAP, 0.02);

describe('verdicts', () => {
  it('settle for an estimate where solving would take far longer than it seemed to', () => {
    // Valuing every move exactly takes 11 million nodes, and the stages before that very few.
    const moves =
      'e6f4c3e7f3b2c4b4b3a2f5g4f6g2f2g7d3f1h4h3h2e3d6g5g3c5h5h6h7g6d8f8d7f7h8g8e8c8c2d2a4a5';
    const question = { position: replay(squaresOf(moves)), played: squaresOf('a6')[0]! };
    const [judgement] = judgeSome(engine, [question], () => {}, 0.1);
    expect(judgement!.exact).toBe(false);
    expect(engine.core.nodeCount()).toBeGreaterThan(800_000);
    expect(engine.core.nodeCount()).toBeLessThan(900_000);
  });

  it.each(['d3', 'c4', 'f5', 'e6'])(
    'find nothing to choose between %s and the others',
    async (move) => {
      const { verdicts } = await review(fromStart(move), 1);
      expect(verdicts).toMatchObject([{ loss: 0, reason: null }]);
      expect(new Set(verdicts[0]!.moves.map(({ value }) => value)).size).toBe(1);
    },
  );

  it('are the same whatever was searched before', async () => {
    const game = playedOut(randomPosition(1, 26));
    const first = await review(game);
    await review(playedOut(after(game.start, game.moves[0]!)), 0.3);
    expect(await review(game)).toEqual(first);
  });

  it.each([1, 2, 3])('agree with plain search in the ending from seed %d', async (seed) => {
    const reviewed = await review(playedOut(randomPosition(seed, 8)));
    const values = reviewed.verdicts.map(({ ply }) => ({
      best: Math.max(...legalMoves(ply.before).map((square) => plainValue(ply.before, square))),
      played: plainValue(ply.before, ply.square),
    }));
    expect(reviewed.verdicts.map(({ loss, reason }) => [loss, reason !== null])).toEqual(
      values.map(({ best, played }) => [best - played, best > played]),
    );
    const turned = values.findLastIndex(({ best, played }) => Math.sign(played) < Math.sign(best));
    expect(turningMove(reviewed)?.index ?? -1).toBe(turned);
  });

  it('blame no small estimated loss', () => {
    const small = handicapped.verdicts.filter(({ exact, loss }) => !exact && loss > 0 && loss < 4);
    expect(small).not.toEqual([]);
    for (const { index, reason } of small) {
      expect(reason).toBeNull();
      expect(wordsOf(stepMessage(STYLE, handicapped, index))).toContain('too close');
    }
  });

  it('leave a set opening out, on the steps too', async () => {
    const reviewed = await review(fromStart(WIPEOUT, 8));
    expect(mistakesOf(reviewed)).toEqual([]);
    expect(averageLoss(reviewed, 'white')).toBeNull();
    expect(wordsOf(stepMessage(STYLE, reviewed, 7))).toContain('not judged');
    const steps = buttonsOf(reviewMessage(STYLE, reviewed, ABOUT)).at(-1)!.custom_id;
    expect(unpackGame(steps.split(':')[1]!).opening).toBe(8);
  });
});

describe('the summary', () => {
  it('gives the score, the turning move and its reason', async () => {
    const words = wordsOf(reviewMessage(STYLE, await review(fromStart(WIPEOUT)), ABOUT));
    expect(words).toContain('Final score: **Black 13 – 0 White**\nOfficial score 64–0');
    expect(words).toMatch(/\*\*Move 8\*\*: White’s .*\n {2}It lets Black take every disc/);
    expect(words).toContain('The game turned on **move 8**');
  });

  it('ends on its mistakes, below the graph', async () => {
    const { embeds = [] } = reviewMessage(STYLE, await review(fromStart(WIPEOUT)), ABOUT);
    expect(embeds.map((it) => it.description?.includes('Move 8'))).toEqual([false, true]);
  });

  it('never says that a move lost more discs than there are', async () => {
    const reviewed = await review(fromStart(WIPEOUT));
    const verdicts = reviewed.verdicts.map((it) =>
      it.index === 7 ? { ...it, loss: 97, best: { ...it.best, value: 33 } } : it,
    );
    const summary = wordsOf(reviewMessage(STYLE, { ...reviewed, verdicts }, ABOUT));
    expect(summary).toContain('lost the lead, from +33 to −64');
    expect(summary + wordsOf(stepMessage(STYLE, { ...reviewed, verdicts }, 7))).not.toContain('97');
  });

  it.each([
    [['white'], ['White', 'White', 'White']],
    [
      ['black', 'white'],
      ['Black', 'Black', 'Black', 'White'],
    ],
  ] as const)('lists the mistakes of %j', (sides, listed) => {
    const words = wordsOf(reviewMessage(STYLE, handicapped, { ...ABOUT, sides }));
    expect(words.match(/(?<=^- \*\*Move \d+\*\*: )\w+/gm)).toEqual(listed);
  });

  it.each(LANGUAGES)('fits a plain message in %s', (language) => {
    const style = { ...styleIn(language), embeds: false };
    const about = { ...ABOUT, sides: ['black', 'white'], note: 'The end' } as const;
    expect(reviewMessage(style, handicapped, about).content).toMatch(/The end$/);
  });
});

describe('the buttons', () => {
  it('of the first release still name their game', () => {
    const { moves, at } = STEP.read('othello-step:sdS:2:mistake');
    expect([unpackGame(moves), at]).toEqual([fromStart('e6f4c3'), '2']);
  });

  it('lead from each move to the next mistake, while there is one', () => {
    const mistakes = mistakesOf(handicapped).map(({ index }) => index);
    expect(mistakes.length).toBeGreaterThan(10);
    for (const { index } of handicapped.verdicts) {
      const next = buttonsOf(stepMessage(STYLE, handicapped, index)).find(
        ({ label }) => label === 'Next mistake',
      )!;
      const target = next.disabled ? undefined : Number(next.custom_id.split(':')[2]);
      expect(target).toBe(mistakes.find((at) => at > index));
    }
  });

  it('hold the longest game from a position within 100 characters', () => {
    expect(HANDICAP.moves).toHaveLength(59);
    const messages = [
      reviewMessage(STYLE, handicapped, ABOUT),
      stepMessage(STYLE, handicapped, 50),
    ];
    for (const { custom_id: id } of messages.flatMap(buttonsOf)) {
      expect(id.length).toBeLessThanOrEqual(100);
    }
    const ids = messages.flatMap(buttonsOf).map(({ custom_id: id }) => id.split(':'));
    const carried = ids.filter(([name]) => /step|retry/.test(name!)).map(([, game]) => game!);
    expect([...new Set(carried)].map(unpackGame)).toEqual([HANDICAP]);
  });

  it('carry any start, and an ordinary game as its moves alone', () => {
    fc.assert(
      fc.property(positions(1, 60), fc.nat(60), (start, opening) => {
        const game = { ...playedOut(start), opening };
        expect(unpackGame(packGame(game))).toEqual(game);
      }),
      { seed: 1, numRuns: 30 },
    );
    expect(packGame(fromStart(WIPEOUT))).toBe(packMoves(squaresOf(WIPEOUT)));
    expect(unpackGame(packMoves(squaresOf(WIPEOUT)))).toEqual(fromStart(WIPEOUT));
  });
});

it('a hint says why a rival to the best move is worse', () => {
  const position = replay(squaresOf('f5f6e6f4'));
  const advice = advise(engine, position, { depth: 8 });
  const words = wordsOf(othelloHint(STYLE, { position, plies: [] }, advice));
  const rival = advice.moves.find(({ square }) => square === advice.reason!.line[0])!;
  expect(advice.best.value - rival.value).toBeGreaterThanOrEqual(4);
  expect(words).toMatch(/Best play from there: `(\w\d ?){6}`\.\nWhy not `\w\d`\? It /);
});
