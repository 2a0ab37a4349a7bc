// What an exercise asks, and how its answer is judged, in words.

import { joinList, lines } from '../../../src/discord/messages/format.js';
import type { Exercise, MastermindState } from '../../../src/games/mastermind/game.js';
import { formatEmoji } from '../../../src/games/mastermind/notation.js';
import {
  codesThatFit,
  leftAtWorst,
  ruledOut,
  type Ask,
} from '../../../src/games/mastermind/practice/asks.js';
import { contradictionOf, scoreGuess, type Code } from '../../../src/games/mastermind/rules.js';
import { sizeOf } from '../../../src/games/mastermind/solver/space.js';
import type { Translate } from '../../../src/i18n/translate.js';
import { describeSecret, namePegs } from '../board/words.js';
import { describeImpossible, describeDeductions } from '../deductions.js';

const listCodes = (t: Translate, codes: readonly Code[]): string =>
  joinList(
    t,
    codes.map((code) => `\`${code}\``),
  );

export function describeAsk(t: Translate, ask: Ask, state: MastermindState): string {
  const { variant, secret } = state;
  switch (ask.kind) {
    case 'score':
      return t('mastermind.ask.score', { ...ask.pins, code: secret, pegs: formatEmoji(secret) });
    case 'place':
      return t('mastermind.ask.place', { place: ask.place + 1 });
    case 'narrow':
      return t('mastermind.ask.narrow', { codes: sizeOf(variant), most: ask.most });
    case 'probe':
      return t('mastermind.ask.probe', { codes: listCodes(t, codesThatFit(state)) });
    default:
      return t(`mastermind.ask.${ask.kind}`);
  }
}

/** What a guess does, where the steps of a deduction would not show it. */
function describeEffect(
  t: Translate,
  guess: Code,
  ask: Ask,
  before: MastermindState,
): string | null {
  const { variant, secret, rows } = before;
  switch (ask.kind) {
    case 'crack':
    case 'fit': {
      const contradiction = contradictionOf(guess, rows);
      return contradiction && describeImpossible(t, guess, contradiction, variant);
    }
    case 'score':
      return t('mastermind.practice.scored', { guess, ...scoreGuess(secret, guess) });
    case 'rule-out':
      return t('mastermind.practice.ruled-out', {
        colours: namePegs(t, ruledOut(before).join(''), variant),
      });
    case 'narrow':
      return t('mastermind.practice.leaves', { guess, left: leftAtWorst(guess, before).length });
    case 'probe': {
      const alike = leftAtWorst(guess, before);
      const codes = listCodes(t, alike);
      return alike.length > 1 ? t('mastermind.practice.alike', { guess, codes }) : null;
    }
    default:
      return null;
  }
}

export function describeVerdict(
  t: Translate,
  state: MastermindState,
  { given, ask, answer, steps }: Exercise,
  isSolved: boolean,
): string {
  const before = { ...state, rows: state.rows.slice(0, given.length) };
  // Someone who resigns has made no guess.
  const guess = state.rows[given.length]?.guess;
  const effect = guess && describeEffect(t, guess, ask, before);
  const proof = describeDeductions(t, steps, before).map((step) => `> ${step}`);
  if (guess && isSolved) {
    // Whoever has found the code needs no proof of it.
    return lines(
      t('mastermind.practice.right', { guess }),
      effect,
      ...(ask.kind === 'crack' ? [] : proof),
    );
  }
  return lines(
    guess === state.secret && ask.kind !== 'score' && t('mastermind.practice.lucky'),
    effect,
    ask.kind === 'crack'
      ? describeSecret(t, answer, state.variant)
      : t('mastermind.practice.example', { guess: answer }),
    ...proof,
  );
}
