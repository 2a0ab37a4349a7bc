import { codeBlock } from 'discord.js';
import { joinList, lines } from '../../../src/discord/messages/format.js';
import type { Outgoing, Picture } from '../../../src/discord/messages/message.js';
import { fit, showsGrid, type Style } from '../../../src/discord/messages/style.js';
import { placedScene, stillScene } from '../../../src/games/othello/animation.js';
import type { Advice } from '../../../src/games/othello/engine/advice.js';
import type { MoveValue } from '../../../src/games/othello/engine/search.js';
import { isBeyondCounting, type ShownValues } from '../../../src/games/othello/engine/values.js';
import type { OthelloState } from '../../../src/games/othello/game.js';
import { LINE_LENGTH } from '../../../src/games/othello/reasons.js';
import type { Mistake, Verdict } from '../../../src/games/othello/review.js';
import type { Position } from '../../../src/games/othello/rules.js';
import type { Scene } from '../../../src/games/othello/scene.js';
import { formatSquare } from '../../../src/games/othello/square.js';
import { formatBoard } from '../../../src/games/othello/text-board.js';
import type { Translate } from '../../../src/i18n/translate.js';
import { formatSigned } from '../../../src/render/chart.js';
import { othelloPicture } from '../board/frames.js';
import { OTHELLO_GREEN } from '../board/style.js';
import { describeReason, formatLine, reasonPicture } from './reason.js';

interface Diagram {
  readonly title: string;
  readonly words: string;
  readonly smallPrint: string;
  readonly position: Position;
  readonly values: ShownValues;
  readonly draw: () => Picture;
}

const named = ({ square, value }: MoveValue): { square: string; value: string } => ({
  square: formatSquare(square),
  value: formatSigned(value),
});

const listValues = (t: Translate, { moves }: ShownValues): string =>
  joinList(
    t,
    moves.map((move) => t('coach.othello.value', named(move))),
  );

/** A board with a value on every legal square. */
export function valuesPicture(t: Translate, scene: Scene, values: ShownValues): Picture {
  const marks = values.moves.map((it) => ({ ...it, best: it.square === values.best.square }));
  const picture = othelloPicture(t, { ...scene, marks });
  const listed = t('coach.othello.values', { values: listValues(t, values) });
  return { ...picture, alt: `${listed} ${picture.alt}` };
}

/** Without a picture, the board is text and the values are listed. */
function diagram(style: Style, parts: Diagram): Outgoing {
  const { title, words, smallPrint, position, values, draw } = parts;
  const description = lines(
    words,
    !style.picture &&
      lines(showsGrid(style) && codeBlock(formatBoard(position)), listValues(style.t, values)),
    smallPrint,
  );
  return fit(style, { embeds: [{ title, description, color: OTHELLO_GREEN }] }, draw);
}

export function othelloHint(style: Style, state: OthelloState, advice: Advice): Outgoing {
  const { t } = style;
  const { position, plies } = state;
  const { best, exact, line, reason } = advice;
  const rival = reason?.line.slice(0, 1) ?? [];
  // What a reason counts is on a later board than this one.
  const framed = [...rival, ...(reason === null || 'count' in reason ? [] : reason.framed)];
  const scene = { ...stillScene(position, plies.at(-1) ?? null), framed };
  return diagram(style, {
    title: t('coach.hint.title'),
    words: lines(
      t('coach.othello.best', named(best)),
      line.length > 1 && t('reason.none', { line: formatLine(line.slice(0, LINE_LENGTH)) }),
      reason &&
        t('coach.hint.why-not', { move: formatLine(rival), reason: describeReason(t, reason) }),
    ),
    smallPrint: lines(
      `-# ${t(exact ? 'coach.hint.key-exact' : 'coach.hint.key-estimate')}`,
      `-# ${t('coach.assisted')}`,
    ),
    position,
    values: advice,
    draw: () => valuesPicture(t, scene, advice),
  });
}

function describeVerdict(t: Translate, verdict: Verdict): string {
  const { ply, best, loss, exact, moves, reason, isSet } = verdict;
  if (isSet) return t('coach.verdict.set');
  if (moves.length === 1) return t('coach.verdict.forced');
  if (loss === 0) return t('coach.verdict.best', named(best));
  const played = named({ square: ply.square, value: best.value - loss });
  const values = { ...named(best), played: played.square, playedValue: played.value };
  if (reason === null) return t('coach.verdict.close', values);
  return lines(
    isBeyondCounting(loss)
      ? t('coach.verdict.lost-lead')
      : t(exact ? 'coach.verdict.lost-exactly' : 'coach.verdict.lost-about', { count: loss }),
    describeReason(t, reason),
    t('coach.verdict.better', values),
  );
}

function moveOf(
  t: Translate,
  { index, ply, best, loss }: Verdict,
): Record<'number' | 'colour' | 'square' | 'better' | 'from' | 'to', string> {
  return {
    number: String(index + 1),
    colour: t(`othello.${ply.colour}`),
    square: formatSquare(ply.square),
    better: formatSquare(best.square),
    from: formatSigned(best.value),
    to: formatSigned(best.value - loss),
  };
}

export function describeCostly(t: Translate, mistake: Mistake): string {
  const { exact, loss, reason } = mistake;
  const cost = isBeyondCounting(loss) ? 'lead' : exact ? 'exactly' : 'about';
  const verdict = t(`coach.review.lost-${cost}`, { ...moveOf(t, mistake), count: loss });
  return lines(`- ${verdict}`, `  ${describeReason(t, reason)}`);
}

/** The reason is left out if it has been given already. */
export function describeTurning(t: Translate, mistake: Mistake, isListed: boolean): string {
  return lines(
    t('coach.review.turning', moveOf(t, mistake)),
    !isListed && describeReason(t, mistake.reason),
  );
}

/** A mistake is drawn with its reason, and any other move among the values of the other choices. */
export function judgedMove(style: Style, verdict: Verdict): Outgoing {
  const { t } = style;
  const { ply, exact, reason } = verdict;
  const key = exact ? 'coach.verdict.key-exact' : 'coach.verdict.key-estimate';
  const isDrawn = style.picture && reason !== null;
  return diagram(style, {
    title: t('coach.verdict.title', moveOf(t, verdict)),
    words: describeVerdict(t, verdict),
    smallPrint: lines(
      isDrawn && `-# ${t('coach.othello.values', { values: listValues(t, verdict) })}`,
      `-# ${t(key, { colour: t(`othello.${ply.colour}`) })}`,
      isDrawn && `-# ${t('reason.key')}`,
    ),
    position: ply.before,
    values: verdict,
    draw: () =>
      reason ? reasonPicture(t, ply.before, reason) : valuesPicture(t, placedScene(ply), verdict),
  });
}
