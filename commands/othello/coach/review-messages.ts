import { ButtonStyle, type APIButtonComponentWithCustomId } from 'discord.js';
import { button, buttonRows, defineControl } from '../../../src/discord/interactions/control.js';
import { joinList, lines } from '../../../src/discord/messages/format.js';
import { row, type Outgoing, type Picture } from '../../../src/discord/messages/message.js';
import { fit, type Style } from '../../../src/discord/messages/style.js';
import { drawEvaluationGraph } from '../../../src/games/othello/evaluation-graph.js';
import {
  averageLoss,
  costliest,
  type Review,
  type Verdict,
} from '../../../src/games/othello/review.js';
import type { Colour } from '../../../src/games/othello/rules.js';
import { packMoves } from '../../../src/games/othello/transcript/packed.js';
import { formatDecimal } from '../../../src/i18n/numbers.js';
import type { PlainKey, Translate } from '../../../src/i18n/translate.js';
import { formatSigned } from '../../../src/render/chart.js';
import { OTHELLO_GREEN } from '../board/style.js';
import { describeCostly, judgedMove } from './advice.js';

/** The whole game rides in the custom ids. `key` keeps apart two buttons that lead to one move. */
export const OPEN_STEPS = defineControl('othello-steps', 'moves', 'at', 'key');
export const STEP = defineControl('othello-step', 'moves', 'at', 'key');

export interface ReviewContext {
  /** Names that are safe to show. */
  readonly players: Readonly<Record<Colour, string | null>>;
  /** How many moves were made for the players, which they do not answer for. */
  readonly opening: number;
  /** Says which game this is. */
  readonly which: string;
  readonly note?: string | undefined;
}

const COSTLY_MOVES = 3;
/** The least loss, in discs, at which "Next mistake" stops. */
const MISTAKE = 4;
const LEADS_DESCRIBED_EVERY = 10;

const packed = ({ verdicts }: Review): string => packMoves(verdicts.map(({ ply }) => ply.square));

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
  verdicts: readonly Verdict[],
  colour: Colour,
  player: string | null,
): string | null {
  const loss = averageLoss(verdicts, colour);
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

/** Short enough for a phone's screen, so each costly move's picture is behind a button. */
export function reviewMessage(style: Style, review: Review, about: ReviewContext): Outgoing {
  const { t } = style;
  const { players, opening, which, note } = about;
  const own = review.verdicts.slice(opening);
  const costly = costliest(own, COSTLY_MOVES);
  const description = lines(
    `-# ${which}`,
    describeSide(t, own, 'black', players.black),
    describeSide(t, own, 'white', players.white),
    '',
    t(costly.length > 0 ? 'coach.review.costly' : 'coach.review.flawless'),
    ...costly.map((verdict) => describeCostly(t, verdict)),
    '',
    style.picture ? `-# ${t('coach.review.graph-key')}` : describeLeads(t, review),
    `-# ${describeCertainty(t, review)}`,
    note && `-# ${note}`,
  );
  const moves = packed(review);
  const start = OPEN_STEPS.id({ moves, at: opening, key: 'start' });
  const components = [
    ...buttonRows(
      costly.map(({ index }) =>
        button(
          t('coach.button.move', { number: index + 1 }),
          OPEN_STEPS.id({ moves, at: index, key: 'costly' }),
        ),
      ),
    ),
    row(button(t('coach.button.steps'), start, ButtonStyle.Primary)),
  ];
  const graph = (): Picture => ({
    data: drawEvaluationGraph({
      points: review.leads,
      highlights: costly.map(({ index }) => index + 1),
    }),
    format: 'png',
    alt: describeLeads(t, review),
  });
  const summary = { title: t('coach.review.othello'), description, color: OTHELLO_GREEN };
  return fit(style, { embeds: [summary], components }, graph);
}

export function stepMessage(style: Style, review: Review, at: number): Outgoing {
  const { verdicts } = review;
  const verdict = verdicts[at];
  if (verdict === undefined) throw new RangeError(`The game has no move ${at + 1}`);
  const moves = packed(review);
  const stepTo = (label: PlainKey, target: number): APIButtonComponentWithCustomId => ({
    ...button(style.t(label), STEP.id({ moves, at: target, key: label.replace(/.*\./, '') })),
    disabled: target === at || verdicts[target] === undefined,
  });
  const mistake = verdicts.findIndex(({ index, loss }) => index > at && loss >= MISTAKE);
  return {
    ...judgedMove(style, verdict),
    components: [
      row(
        stepTo('coach.button.first', 0),
        stepTo('coach.button.back', at - 1),
        { ...stepTo('coach.button.next', at + 1), style: ButtonStyle.Primary },
        stepTo('coach.button.last', verdicts.length - 1),
      ),
      row(stepTo('coach.button.mistake', mistake)),
    ],
  };
}
