import { ButtonStyle } from 'discord.js';
import { button, defineControl } from '../../../src/discord/interactions/control.js';
import { lines } from '../../../src/discord/messages/format.js';
import { row, type Outgoing } from '../../../src/discord/messages/message.js';
import { mastermind, type MastermindSetup } from '../../../src/games/mastermind/game.js';
import type { Hint } from '../../../src/games/mastermind/hint.js';
import type { Code, Variant } from '../../../src/games/mastermind/rules.js';
import type { PlainKey, Translate } from '../../../src/i18n/translate.js';
import { stateOf, type Match } from '../../../src/match/match.js';
import { MASTERMIND_CONTROLS } from '../board/controls.js';
import { describeImpossible, describeDeduction } from '../deductions.js';
import { bothForms, describeProbe } from './words.js';

export const NEXT_HINT = defineControl('mastermind-hint-next', 'match', 'version', 'steps');

/** What a message has left beside a hint's other steps. */
const DEDUCTION_ROOM = 1300;

function describeOwn(t: Translate, guess: Code, { contradiction }: Hint, variant: Variant): string {
  if (contradiction === null) return t('coach.mastermind.consistent');
  if (contradiction === 'probe') return t('coach.mastermind.probe');
  return describeImpossible(t, guess, contradiction, variant);
}

function describeGuess(t: Translate, { guess, exact, sampled }: Hint, variant: Variant): string {
  const values = bothForms(guess, variant);
  if (exact) return t('coach.mastermind.best', values);
  return t(sampled ? 'coach.mastermind.sampled' : 'coach.mastermind.estimated', values);
}

/** The end of an argument, which is what the hint is for. */
function lastThatFit(sentences: readonly string[]): string {
  const words = lines(...sentences);
  return words.length > DEDUCTION_ROOM ? lastThatFit(sentences.slice(1)) : words;
}

/** The first `shown` steps of a hint, and a button for the next. */
export function mastermindHint(
  t: Translate,
  match: Match<MastermindSetup>,
  hint: Hint & { readonly own: number },
  shown: number,
): Outgoing {
  const pinned = stateOf(mastermind, match);
  const { variant, rows } = pinned;
  const { own, deduction, probe } = hint;
  // Each step that follows the count of codes, with the button that asks for it.
  const steps: { label: PlainKey; words: string }[] = [];
  // A first guess has no earlier row to contradict, and hard mode lets none do so.
  if (own > 0 && !variant.hard) {
    const words = describeOwn(t, rows[own]!.guess, hint, variant);
    steps.push({ label: 'coach.button.check-guess', words });
  }
  if (deduction.length > 0) {
    const words = lastThatFit(deduction.map((step) => `> ${describeDeduction(t, step, pinned)}`));
    steps.push({ label: 'coach.button.deduction', words });
  }
  steps.push({
    label: 'coach.button.best-guess',
    words: lines(describeGuess(t, hint, variant), probe && describeProbe(t, probe, variant)),
  });
  const coming = steps[shown - 1];
  const next = NEXT_HINT.id({ match: match.id, version: match.version, steps: shown + 1 });
  const play = MASTERMIND_CONTROLS.hintMove.id({
    match: match.id,
    version: match.version,
    move: hint.guess,
  });
  const onward = coming
    ? button(t(coming.label), next, ButtonStyle.Primary)
    : button(
        t('mastermind.button.play', bothForms(hint.guess, variant)),
        play,
        ButtonStyle.Success,
      );
  return {
    content: lines(
      t('coach.mastermind.codes-left', { count: hint.codesLeft }),
      ...steps.slice(0, shown - 1).map(({ words }) => words),
      `-# ${t('coach.assisted')}`,
    ),
    components: [row(onward)],
  };
}
