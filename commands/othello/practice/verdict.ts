// What became of an exercise: the search behind a miss, and the words for it.

import { unwrap } from '../../../src/core/result.js';
import type { Context } from '../../../src/discord/interactions/context.js';
import { lines } from '../../../src/discord/messages/format.js';
import type { Refutation } from '../../../src/games/othello/engine/refute.js';
import { isBeyondCounting } from '../../../src/games/othello/engine/values.js';
import { othello, type OthelloSetup, type OthelloState } from '../../../src/games/othello/game.js';
import { ASKS, type Asking } from '../../../src/games/othello/practice/asks.js';
import { COUNTS, formatSum } from '../../../src/games/othello/practice/counts.js';
import { nextAnswer } from '../../../src/games/othello/practice/exercise.js';
import { askAt } from '../../../src/games/othello/practice/lessons.js';
import {
  countDiscs,
  opposite,
  play,
  skippedBy,
  type Ply,
} from '../../../src/games/othello/rules.js';
import { formatSquare, type Square } from '../../../src/games/othello/square.js';
import type { Translate } from '../../../src/i18n/translate.js';
import { stateOf, type Match } from '../../../src/match/match.js';
import { isExercise } from '../../../src/match/modes.js';
import { describeOpening } from '../board/opening.js';
import { describeReason } from '../coach/reason.js';

interface Miss {
  readonly ply: Ply;
  readonly better: Square;
}

function missIn({ goal, plies }: OthelloState): Miss | null {
  const [ply, better] = [plies.at(-1), nextAnswer(goal)];
  return goal?.outcome === 'missed' && ply && better !== undefined ? { ply, better } : null;
}

const askingOf = ({ mode }: Match, state: OthelloState): Asking =>
  mode.kind === 'lesson' ? ASKS[askAt(mode, state)] : {};

/** For a move that misses its goal, the search for what would follow. It is saved with the move. */
export function refuteMiss(
  { pool, log }: Context,
  match: Match<OthelloSetup>,
  text: string,
): Promise<Refutation | undefined> | null {
  if (!isExercise(match)) return null;
  const played = othello.play(stateOf(othello, match), text);
  const miss = played.ok && !askingOf(match, played.value).isPlain ? missIn(played.value) : null;
  if (miss === null) return null;
  const input = { position: miss.ply.before, played: miss.ply.square, better: miss.better };
  return pool.run('othelloRefute', input, { lane: 'live' }).catch((error: unknown) => {
    log.error({ error, match: match.id }, 'The engine failed, so a miss goes unexplained');
    return undefined;
  });
}

export const refutationIn = ({ moves }: Match): Refutation | undefined =>
  moves.at(-1)?.note as Refutation | undefined;

function describeMiss(
  t: Translate,
  match: Match,
  { count }: Asking,
  { ply, better }: Miss,
): string {
  const names = { played: formatSquare(ply.square), better: formatSquare(better) };
  const { reason, loss = 0, exact } = refutationIn(match) ?? {};
  // The reason may give the same count.
  const isSaid = count === (reason?.code === 'wall' ? 'replies' : reason?.code);
  const worse = exact ? 'practice.worse' : 'practice.worse-about';
  return lines(
    count &&
      !isSaid &&
      t('practice.counts', {
        ...names,
        what: t(`count.${count}`),
        got: COUNTS[count](ply),
        instead: COUNTS[count](unwrap(play(ply.before, better))),
      }),
    loss > 0
      ? t(isBeyondCounting(loss) ? 'practice.loses-lead' : worse, { ...names, count: loss })
      : !count && t('practice.answer', { square: names.better }),
    reason && describeReason(t, reason),
  );
}

/** The skip or the win that a right move brought, since no board follows to show it. */
function describeOutcome(t: Translate, ply: Ply): string | null {
  const [own, other] = [ply.colour, opposite(ply.colour)];
  if (skippedBy(ply) !== null) {
    return t('othello.skip.now', { colour: t(`othello.${other}`), other: t(`othello.${own}`) });
  }
  const discs = countDiscs(ply.after.cells);
  const isWon = ply.after.turn === null && discs[own] > discs[other];
  return isWon ? t('learn.won', { own: discs[own], other: discs[other] }) : null;
}

/** Why it was missed, or what the answer was. */
export function describeVerdict(
  t: Translate,
  match: Match<OthelloSetup>,
  state: OthelloState,
): string {
  const miss = missIn(state);
  if (miss !== null) return describeMiss(t, match, askingOf(match, state), miss);
  const { goal, plies } = state;
  const { mode, setup } = match;
  const last = plies.at(-1);
  if (goal?.outcome !== 'solved' || last === undefined) {
    return t('practice.answer', { square: formatSquare(nextAnswer(goal) ?? 0) });
  }
  const isSet = mode.kind === 'lesson' || mode.kind === 'puzzle';
  const isCounted = mode.kind === 'lesson' && mode.topic === 'counting';
  return lines(
    t(isSet ? 'practice.right' : 'retry.holds', { square: formatSquare(last.square) }),
    isCounted && t('learn.sum', { sum: formatSum(plies.slice(setup.opening.length)) }),
    mode.kind === 'drill' && describeOpening(t, plies),
    describeOutcome(t, last),
  );
}
