import { codeBlock } from 'discord.js';
import { joinList, lines } from '../../../src/discord/messages/format.js';
import type { Outgoing } from '../../../src/discord/messages/message.js';
import { fit, showsGrid, type Style } from '../../../src/discord/messages/style.js';
import { placedScene, stillScene } from '../../../src/games/othello/animation.js';
import type { MoveValue, MoveValues } from '../../../src/games/othello/engine/search.js';
import type { OthelloState } from '../../../src/games/othello/game.js';
import { inWholeDiscs, type Verdict } from '../../../src/games/othello/review.js';
import type { Position } from '../../../src/games/othello/rules.js';
import type { Scene } from '../../../src/games/othello/scene.js';
import { formatSquare } from '../../../src/games/othello/square.js';
import { formatBoard } from '../../../src/games/othello/text-board.js';
import type { Translate } from '../../../src/i18n/translate.js';
import { formatSigned } from '../../../src/render/chart.js';
import { othelloPicture } from '../board/frames.js';
import { OTHELLO_GREEN } from '../board/style.js';

interface Diagram {
  readonly title: string;
  readonly words: string;
  readonly smallPrint: string;
  readonly position: Position;
  readonly scene: Scene;
  readonly values: MoveValues & { readonly best: MoveValue };
}

const named = ({ square, value }: MoveValue): { square: string; value: string } => ({
  square: formatSquare(square),
  value: formatSigned(value),
});

/** A board with a value on every legal square. Without a picture, they are listed. */
function diagram(style: Style, parts: Diagram): Outgoing {
  const { t } = style;
  const { title, words, smallPrint, position, scene, values } = parts;
  const listed = joinList(
    t,
    values.moves.map((move) => t('coach.othello.value', named(move))),
  );
  const description = lines(
    words,
    !style.picture && lines(showsGrid(style) && codeBlock(formatBoard(position)), listed),
    smallPrint,
  );
  return fit(style, { embeds: [{ title, description, color: OTHELLO_GREEN }] }, () => {
    const marks = values.moves.map((it) => ({ ...it, best: it.square === values.best.square }));
    const picture = othelloPicture(t, { ...scene, marks });
    return { ...picture, alt: `${t('coach.othello.values', { values: listed })} ${picture.alt}` };
  });
}

export function othelloHint(style: Style, state: OthelloState, found: MoveValues): Outgoing {
  const { t } = style;
  const { position, plies } = state;
  const values = inWholeDiscs(found);
  return diagram(style, {
    title: t('coach.hint.title'),
    words: t('coach.othello.best', named(values.best)),
    smallPrint: lines(
      `-# ${t(values.exact ? 'coach.hint.key-exact' : 'coach.hint.key-estimate')}`,
      `-# ${t('coach.assisted')}`,
    ),
    position,
    scene: stillScene(position, plies.at(-1) ?? null),
    values,
  });
}

function describeVerdict(t: Translate, { ply, best, loss, exact, moves }: Verdict): string {
  if (moves.length === 1) return t('coach.verdict.forced');
  if (loss === 0) return t('coach.verdict.best', named(best));
  const played = named({ square: ply.square, value: best.value - loss });
  return lines(
    t(exact ? 'coach.verdict.lost-exactly' : 'coach.verdict.lost-about', { count: loss }),
    t('coach.verdict.better', {
      ...named(best),
      played: played.square,
      playedValue: played.value,
    }),
  );
}

function moveOf(
  t: Translate,
  { index, ply }: Verdict,
): Record<'number' | 'colour' | 'square', string> {
  const colour = t(`othello.${ply.colour}`);
  return { number: String(index + 1), colour, square: formatSquare(ply.square) };
}

export function describeCostly(t: Translate, verdict: Verdict): string {
  const { exact, loss, best } = verdict;
  const values = { ...moveOf(t, verdict), count: loss, better: formatSquare(best.square) };
  return `- ${t(exact ? 'coach.review.lost-exactly' : 'coach.review.lost-about', values)}`;
}

/** The disc that was played, before any flip, among the values of the other choices. */
export function judgedMove(style: Style, verdict: Verdict): Outgoing {
  const { t } = style;
  const { ply, exact } = verdict;
  const key = exact ? 'coach.verdict.key-exact' : 'coach.verdict.key-estimate';
  return diagram(style, {
    title: t('coach.verdict.title', moveOf(t, verdict)),
    words: describeVerdict(t, verdict),
    smallPrint: `-# ${t(key, { colour: t(`othello.${ply.colour}`) })}`,
    position: ply.before,
    scene: placedScene(ply),
    values: verdict,
  });
}
