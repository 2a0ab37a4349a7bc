import { ButtonStyle } from 'discord.js';
import { button, buttonRows } from '../../../src/discord/interactions/control.js';
import { joinList, lines } from '../../../src/discord/messages/format.js';
import { row, type Outgoing, type Picture } from '../../../src/discord/messages/message.js';
import { fit, type Style } from '../../../src/discord/messages/style.js';
import { drawEvaluationGraph } from '../../../src/games/othello/evaluation-graph.js';
import {
  averageLoss,
  mistakesOf,
  turningMove,
  type Mistake,
  type Review,
} from '../../../src/games/othello/review.js';
import { packGame } from '../../../src/games/othello/reviewed-game.js';
import { countDiscs, type Colour } from '../../../src/games/othello/rules.js';
import { formatDecimal } from '../../../src/i18n/numbers.js';
import type { Translate } from '../../../src/i18n/translate.js';
import type { Match } from '../../../src/match/match.js';
import { formatSigned } from '../../../src/render/chart.js';
import { describeOpening } from '../board/opening.js';
import { describeOfficial } from '../board/result.js';
import { OTHELLO_GREEN } from '../board/style.js';
import { lessonButtons, retryButton } from '../practice/controls.js';
import { describeCostly, describeTurning } from './advice.js';
import { OPEN_STEPS } from './steps.js';

export interface ReviewContext {
  /** Names that are safe to show. */
  readonly players: Readonly<Record<Colour, string | null>>;
  /** Whose mistakes are listed, in this order. Without it, both sides' are listed together. */
  readonly sides?: readonly Colour[] | undefined;
  /** Why the game stopped before its end. */
  readonly cause?: string | null;
  /** Says which game this is. */
  readonly which: string;
  readonly note?: string | undefined;
  /** For a game that was played here. */
  readonly match?: Match;
}

interface Section {
  readonly side: Colour | null;
  readonly mistakes: readonly Mistake[];
}

/** So few that the review fits a phone's screen, and their buttons one row. */
const MOST_LISTED = { first: 3, second: 1 };
const LEADS_DESCRIBED_EVERY = 10;

function sectionOf(review: Review, side: Colour | null, place: number): Section {
  const costliest = mistakesOf(review, side).sort((a, b) => b.loss - a.loss);
  return { side, mistakes: costliest.slice(0, MOST_LISTED[place === 0 ? 'first' : 'second']) };
}

function describeSection(t: Translate, { side, mistakes }: Section): string {
  const kind = mistakes.length > 0 ? 'costly' : 'flawless';
  return lines(
    side === null
      ? t(`coach.review.${kind}`)
      : t(`coach.review.${kind}-side`, { colour: t(`othello.${side}`) }),
    ...mistakes.map((mistake) => describeCostly(t, mistake)),
  );
}

function describeScore(t: Translate, { end, verdicts }: Review): string {
  const score = t('othello.score', countDiscs(end.cells));
  if (end.turn !== null) return t('coach.review.score-so-far', { score, number: verdicts.length });
  return lines(
    t('coach.review.score', { score }),
    end.cells.includes(null) && describeOfficial(t, end.cells),
  );
}

function describeLeads(t: Translate, { leads }: Review): string {
  const described = leads.flatMap(({ value }, move) =>
    (move > 0 && move % LEADS_DESCRIBED_EVERY === 0) || move === leads.length - 1
      ? t('coach.review.lead', { move, value: formatSigned(value) })
      : [],
  );
  return t('coach.review.leads', { leads: joinList(t, described) });
}

function describeSide(
  t: Translate,
  review: Review,
  colour: Colour,
  player: string | null,
): string | null {
  const loss = averageLoss(review, colour);
  if (loss === null) return null;
  const side = `**${t(`othello.${colour}`)}**${player === null ? '' : ` ${player}`}`;
  return t('coach.review.average', { side, loss: formatDecimal(t, loss, 1) });
}

function describeCertainty(t: Translate, { verdicts }: Review): string {
  const firstExact = verdicts.findLastIndex(({ exact }) => !exact) + 1;
  return firstExact === verdicts.length
    ? t('coach.review.all-estimates')
    : t('coach.review.exact-from', { number: firstExact + 1 });
}

/** Each move that it names has a button for its picture. */
export function reviewMessage(style: Style, review: Review, about: ReviewContext): Outgoing {
  const { t } = style;
  const { players, sides = [null], cause, which, note } = about;
  const sections = sides.map((side, place) => sectionOf(review, side, place));
  const turning = turningMove(review);
  const listed = sections.flatMap(({ mistakes }) => mistakes);
  const description = lines(
    `-# ${which}`,
    describeScore(t, review),
    cause,
    describeSide(t, review, 'black', players.black),
    describeSide(t, review, 'white', players.white),
    describeOpening(
      t,
      review.verdicts.map(({ ply }) => ply),
    ),
    turning && describeTurning(t, turning, listed.includes(turning)),
    style.picture ? `-# ${t('coach.review.graph-key')}` : describeLeads(t, review),
    `-# ${describeCertainty(t, review)}`,
  );

  const findings = lines(
    ...sections.map((section) => describeSection(t, section)),
    note && `-# ${note}`,
  );

  const named = [...new Set([...listed, ...(turning ? [turning] : [])])].map(({ index }) => index);
  const moves = packGame(review.game);
  const open = (at: number, key: string): string => OPEN_STEPS.id({ moves, at, key });
  const components = [
    ...buttonRows(
      named.map((at) => button(t('coach.button.move', { number: at + 1 }), open(at, 'm'))),
    ),
    row(
      button(t('coach.button.steps'), open(review.game.opening, 's'), ButtonStyle.Primary),
      retryButton(t, moves, about.match?.id),
      ...lessonButtons(t, listed[0]?.reason),
    ),
  ];
  const graph = (): Picture => ({
    data: drawEvaluationGraph({
      points: review.leads,
      highlights: named.map((index) => index + 1),
      cursor: turning && turning.index + 1,
    }),
    format: 'png',
    alt: describeLeads(t, review),
  });
  const summary = { title: t('coach.review.othello'), description, color: OTHELLO_GREEN };
  // A phone opens a message at its end, so the mistakes come after the graph, next to their buttons.
  const embeds = [summary, { description: findings, color: OTHELLO_GREEN }];
  return fit(style, { embeds, components }, graph);
}
