import { ButtonStyle } from 'discord.js';
import { button, defineControl } from '../../../src/discord/interactions/control.js';
import { lines } from '../../../src/discord/messages/format.js';
import { row, type Outgoing } from '../../../src/discord/messages/message.js';
import type { MastermindSetup } from '../../../src/games/mastermind/game.js';
import type { Hint } from '../../../src/games/mastermind/hint.js';
import type { Variant } from '../../../src/games/mastermind/rules.js';
import type { Translate } from '../../../src/i18n/translate.js';
import type { Match } from '../../../src/match/match.js';
import { MASTERMIND_CONTROLS } from '../board/controls.js';
import { describeRow } from '../board/words.js';
import { bothForms, describeProbe } from './words.js';

export const NEXT_HINT = defineControl('mastermind-hint-next', 'match', 'version', 'steps');

function describeContradiction(t: Translate, { contradiction }: Hint, variant: Variant): string {
  if (contradiction === null) return t('coach.mastermind.consistent');
  if (contradiction === 'probe') return t('coach.mastermind.probe');
  return t('coach.mastermind.contradiction', {
    number: contradiction.row + 1,
    row: describeRow(t, contradiction, variant),
    ...contradiction.wouldGive,
  });
}

function describeGuess(t: Translate, { guess, exact, sampled }: Hint, variant: Variant): string {
  const values = bothForms(guess, variant);
  if (exact) return t('coach.mastermind.best', values);
  return t(sampled ? 'coach.mastermind.sampled' : 'coach.mastermind.estimated', values);
}

/** The first `shown` steps of a hint, and a button for the next. */
export function mastermindHint(
  t: Translate,
  match: Match<MastermindSetup>,
  hint: Hint & { readonly own: number },
  shown: number,
): Outgoing {
  const { variant } = match.setup;
  const steps = [
    t('coach.mastermind.codes-left', { count: hint.codesLeft }),
    // A first guess has no earlier row to contradict, and hard mode lets none do so.
    ...(hint.own > 0 && !variant.hard ? [describeContradiction(t, hint, variant)] : []),
    lines(describeGuess(t, hint, variant), hint.probe && describeProbe(t, hint.probe, variant)),
  ];
  const next = NEXT_HINT.id({ match: match.id, version: match.version, steps: shown + 1 });
  const label = shown + 1 === steps.length ? 'coach.button.best-guess' : 'coach.button.check-guess';
  const play = MASTERMIND_CONTROLS.hintMove.id({
    match: match.id,
    version: match.version,
    move: hint.guess,
  });
  const onward =
    shown < steps.length
      ? button(t(label), next, ButtonStyle.Primary)
      : button(
          t('mastermind.button.play', bothForms(hint.guess, variant)),
          play,
          ButtonStyle.Success,
        );
  return {
    content: lines(...steps.slice(0, shown), `-# ${t('coach.assisted')}`),
    components: [row(onward)],
  };
}
