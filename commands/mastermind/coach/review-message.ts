import { buttonRows } from '../../../src/discord/interactions/control.js';
import { joinList, lines } from '../../../src/discord/messages/format.js';
import { hasRoomForMarkup } from '../../../src/discord/messages/markup.js';
import {
  MOST_CONTENT,
  MOST_DESCRIPTION,
  wordsOf,
  type Outgoing,
  type Picture,
} from '../../../src/discord/messages/message.js';
import { fit, type Style } from '../../../src/discord/messages/style.js';
import type { Proof } from '../../../src/games/mastermind/deduction/steps.js';
import { formatCode, formatEmoji } from '../../../src/games/mastermind/notation.js';
import { drawReview } from '../../../src/games/mastermind/review-picture.js';
import {
  certainAfter,
  gradeOf,
  isWeak,
  reviewGame,
  type RowReview,
  type Scores,
} from '../../../src/games/mastermind/review.js';
import { contradictionOf } from '../../../src/games/mastermind/rules.js';
import { formatDecimal } from '../../../src/i18n/numbers.js';
import type { Translate } from '../../../src/i18n/translate.js';
import { MASTERMIND_AMBER } from '../board/view.js';
import { describeRow } from '../board/words.js';
import { describeImpossible, describeDeductions } from '../deductions.js';
import { lessonButtons } from '../practice/index.js';
import type { Judged } from './judge.js';
import { bothForms, describeProbe } from './words.js';

interface About {
  /** Says which game this is. */
  readonly which: string;
  readonly note: string | undefined;
  /** Who made each guess, in names that are safe to show. */
  readonly guessers: readonly string[];
}

const describeScores = (t: Translate, { skill, luck }: Scores): string =>
  t('coach.mastermind.scores', { skill, luck });

const costliestFirst = (rows: readonly RowReview[]): RowReview[] =>
  rows.toSorted((a, b) => b.lost - a.lost);

function describeHeadline(t: Translate, rows: readonly RowReview[]): string {
  const game = reviewGame(rows);
  const turns = formatDecimal(t, game.cause === 'guesses' ? game.lost : Math.abs(game.saved), 1);
  const number = rows.indexOf(costliestFirst(rows)[0]!) + 1;
  return lines(
    `**${describeScores(t, game)}**`,
    game.cause !== 'guesses' && !rows.some(isWeak) && t('coach.mastermind.sound'),
    game.cause && t(`coach.mastermind.cause.${game.cause}`, { turns, number }),
  );
}

function describeBots(t: Translate, { variant, bots }: Judged): string | null {
  const guesses = bots.map(({ guess }) => `\`${formatCode(guess, variant)}\``).join(' → ');
  return bots.length > 0 ? t('coach.mastermind.bots-line', { guesses }) : null;
}

/** What was wrong with the guess, and what was better. For a good guess, in small print. */
function describeFaults(t: Translate, { variant, rows }: Judged, row: RowReview): string[] {
  const { before, better, probe } = row;
  const won = row.pins.black === variant.pegs;
  const contradiction = contradictionOf(row.guess, rows.slice(0, rows.indexOf(row)));
  const faults = [
    contradiction && describeImpossible(t, row.guess, contradiction, variant),
    won && before > 1 && t('coach.mastermind.odds', { codes: before }),
    better &&
      t(`coach.mastermind.${won ? 'better-on-average' : 'better'}`, bothForms(better, variant)),
    probe && describeProbe(t, probe, variant),
  ].filter((fault) => typeof fault === 'string');
  return faults.map((fault) => (isWeak(row) && !won ? fault : `-# ${fault}`));
}

function describeFully(t: Translate, judged: Judged, row: RowReview): string {
  const { before, after, possible } = row;
  const won = row.pins.black === judged.variant.pegs;
  const grade = won ? 'won' : possible || isWeak(row) ? gradeOf(row.skill) : 'probe';
  return lines(
    `**${t(`coach.grade.${grade}`)}** · ${describeScores(t, row)}`,
    ...describeFaults(t, judged, row),
    !won && `-# ${t('coach.mastermind.narrowed', { before, count: after })}`,
  );
}

function describeProof(t: Translate, judged: Judged, { steps }: Proof): string {
  const parts = [`**${t('coach.mastermind.proof')}**`, ...describeDeductions(t, steps, judged)];
  return lines(...parts.map((part) => `> ${part}`));
}

function describeKey(t: Translate, { variant, rows }: Judged): string {
  return lines(
    `-# ${t('coach.mastermind.key')}`,
    rows.some(({ exact }) => !exact) && `-# ${t('coach.mastermind.key-estimate')}`,
    rows.some(({ sampled }) => sampled) && `-# ${t('coach.mastermind.key-sampled')}`,
    variant.hard && `-# ${t('hard.review')}`,
  );
}

/** The `told` costliest rows are explained, and the others take a line each. With none, nor is the proof. */
function describeReview(t: Translate, judged: Judged, about: About, told: number): string {
  const { variant, rows, proof } = judged;
  const { which, note, guessers } = about;
  const isShared = new Set(guessers).size > 1;
  const explained = costliestFirst(rows).slice(0, told);
  const certain = certainAfter(rows);
  const blocks = rows.map((row, index) => {
    const number = `**${index + 1}.**`;
    const words = describeRow(t, row, variant) + (isShared ? ` · ${guessers[index]}` : '');
    return explained.includes(row)
      ? lines(
          `${number} ${formatEmoji(row.guess, variant)} ${words}`,
          describeFully(t, judged, row),
        )
      : `${number} ${words} · ${describeScores(t, row)}`;
  });
  if (proof && told > 0) blocks.splice(certain + 1, 0, describeProof(t, judged, proof));
  const summary = lines(
    `-# ${isShared ? '' : `${guessers[0]} · `}${which}`,
    describeHeadline(t, rows),
    certain >= 0 && t('coach.mastermind.certain', { number: certain + 1 }),
    describeBots(t, judged),
  );
  const smallPrint = lines(told > 0 && describeKey(t, judged), note && `-# ${note}`);
  return [summary, ...blocks, smallPrint].join('\n\n');
}

function pictureOf(t: Translate, judged: Judged): Picture {
  const { variant, rows, bots } = judged;
  const skills = rows.map(({ guess, skill }) => `${formatCode(guess, variant)} ${skill}`);
  return {
    data: drawReview(variant, rows, bots),
    format: 'png',
    alt: lines(t('coach.mastermind.alt', { rows: joinList(t, skills) }), describeBots(t, judged)),
  };
}

export function mastermindReview(style: Style, judged: Judged, about: About): Outgoing {
  const { t } = style;
  const title = t('coach.review.mastermind');
  const components = buttonRows(lessonButtons(t, judged.rows));
  // Rather than lose its last rows, a long review explains fewer of them.
  for (let told = judged.rows.length; ; told--) {
    const description = describeReview(t, judged, about, told);
    const review = { embeds: [{ title, description, color: MASTERMIND_AMBER }], components };
    const fits = wordsOf(review).length <= (style.embeds ? MOST_DESCRIPTION : MOST_CONTENT);
    if ((fits && hasRoomForMarkup(review)) || told === 0)
      return fit(style, review, () => pictureOf(t, judged));
  }
}
