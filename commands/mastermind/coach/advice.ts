import { ButtonStyle } from 'discord.js';
import { button, defineControl } from '../../../src/discord/interactions/control.js';
import { lines } from '../../../src/discord/messages/format.js';
import { row, type Outgoing } from '../../../src/discord/messages/message.js';
import { fit, type Style } from '../../../src/discord/messages/style.js';
import type { Hint } from '../../../src/games/mastermind/hint.js';
import { formatEmoji } from '../../../src/games/mastermind/notation.js';
import type { RowReview } from '../../../src/games/mastermind/review.js';
import { formatDecimal } from '../../../src/i18n/numbers.js';
import type { Translate } from '../../../src/i18n/translate.js';
import type { Match } from '../../../src/match/match.js';
import { MASTERMIND_CONTROLS } from '../board/controls.js';
import { describeRow, MASTERMIND_AMBER } from '../board/view.js';

export const NEXT_HINT = defineControl('mastermind-hint-next', 'match', 'version', 'steps');

/** Guesses lost or saved. Less than this is not worth a player's worry. */
const NOTABLE = 0.2;
const WASTEFUL = 0.7;
const DECIMALS = 2;

function describeContradiction(t: Translate, { contradiction }: Hint): string {
  if (contradiction === null) return t('coach.mastermind.consistent');
  if (contradiction === 'probe') return t('coach.mastermind.probe');
  const { pins, wouldGive } = contradiction;
  return t('coach.mastermind.contradiction', {
    number: contradiction.row + 1,
    row: describeRow(t, { guess: contradiction.guess, pins }),
    ...wouldGive,
  });
}

function describeGuess(t: Translate, { guess, exact, sampled }: Hint): string {
  const values = { guess, pegs: formatEmoji(guess) };
  if (exact) return t('coach.mastermind.best', values);
  return t(sampled ? 'coach.mastermind.sampled' : 'coach.mastermind.estimated', values);
}

/** The first `shown` steps of a hint, and a button for the next. */
export function mastermindHint(
  t: Translate,
  match: Match,
  hint: Hint & { readonly own: number },
  shown: number,
): Outgoing {
  const steps = [
    t('coach.mastermind.codes-left', { count: hint.codesLeft }),
    // A first guess has no earlier row to contradict.
    ...(hint.own > 0 ? [describeContradiction(t, hint)] : []),
    describeGuess(t, hint),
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
      : button(t('mastermind.button.play', { guess: hint.guess }), play, ButtonStyle.Success);
  return {
    content: lines(...steps.slice(0, shown), `-# ${t('coach.assisted')}`),
    components: [row(onward)],
  };
}

/** Nothing for a figure that is shown as zero. */
function signOf(value: number): string {
  if (Number(value.toFixed(DECIMALS)) === 0) return '';
  return value < 0 ? '−' : '+';
}

function gradeOf({ lost, better }: RowReview): 'best' | 'good' | 'loose' | 'wasted' {
  if (better === null) return 'best';
  if (lost < NOTABLE) return 'good';
  return lost < WASTEFUL ? 'loose' : 'wasted';
}

function fortuneOf(luck: number): 'lucky' | 'unlucky' | 'even' {
  if (Math.abs(luck) < NOTABLE) return 'even';
  return luck > 0 ? 'lucky' : 'unlucky';
}

function describeHeading(t: Translate, judged: RowReview, index: number): string {
  return `**${index + 1}.** ${formatEmoji(judged.guess)} ${describeRow(t, judged)}`;
}

function describeBriefly(t: Translate, judged: RowReview, index: number): string {
  return `${describeHeading(t, judged, index)} · **${t(`coach.grade.${gradeOf(judged)}`)}**`;
}

/** A word for the guess, and the figures behind it in small print. */
function describeJudged(t: Translate, judged: RowReview, index: number): string {
  const { before, after, lost, luck, exact, better } = judged;
  const grade = gradeOf(judged);
  const figure = (sign: string, value: number): string =>
    `${exact ? '' : '≈'}${sign}${formatDecimal(t, Math.abs(value), DECIMALS)}`;
  const figures = t('coach.mastermind.figures', {
    lost: figure('', lost),
    luck: figure(signOf(luck), luck),
  });
  const advice =
    better && t('coach.mastermind.better', { guess: better, pegs: formatEmoji(better) });
  return lines(
    describeHeading(t, judged, index),
    `**${t(`coach.grade.${grade}`)}** · ${t('coach.mastermind.narrowed', { before, count: after })}`,
    grade !== 'good' && advice,
    `-# ${figures}`,
    grade === 'good' && `-# ${advice}`,
  );
}

export function mastermindReview(
  style: Style,
  rows: readonly RowReview[],
  { which, note }: { readonly which: string; readonly note: string | undefined },
): Outgoing {
  const { t } = style;
  const good = rows.filter((judged) => ['best', 'good'].includes(gradeOf(judged))).length;
  const luck = rows.reduce((sum, judged) => sum + judged.luck, 0);
  const totals = lines(
    `-# ${which}`,
    t('coach.mastermind.totals', { good, total: rows.length }),
    t(`coach.fortune.${fortuneOf(luck)}`),
  );
  const smallPrint = lines(
    `-# ${t('coach.mastermind.key')}`,
    rows.some(({ exact }) => !exact) && `-# ${t('coach.mastermind.key-estimate')}`,
    rows.some(({ sampled }) => sampled) && `-# ${t('coach.mastermind.key-sampled')}`,
    note && `-# ${note}`,
  );
  const blocks = [totals, ...rows.map((judged, index) => describeJudged(t, judged, index))];
  const description = [...blocks, smallPrint].join('\n\n');
  const title = t('coach.review.mastermind');
  const whole = fit(style, { embeds: [{ title, description, color: MASTERMIND_AMBER }] });
  if (style.embeds || whole.content?.endsWith(description)) return whole;

  // Plain text holds half as much as an embed. Rather than lose its last rows, it loses detail.
  const brief = lines(
    totals,
    ...rows.map((judged, index) => describeBriefly(t, judged, index)),
    `-# ${t('coach.mastermind.shortened')}`,
    note && `-# ${note}`,
  );
  return fit(style, { embeds: [{ title, description: brief }] });
}
