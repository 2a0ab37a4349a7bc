import { codeBlock } from 'discord.js';
import { stillScene } from '../../games/othello/animation.js';
import type { MoveValue, MoveValues } from '../../games/othello/engine/search.js';
import type { OthelloState } from '../../games/othello/game.js';
import { inWholeDiscs, type Verdict } from '../../games/othello/review.js';
import type { Ply, Position } from '../../games/othello/rules.js';
import type { Mark } from '../../games/othello/scene.js';
import { formatSquare } from '../../games/othello/square.js';
import { formatBoard } from '../../games/othello/text-board.js';
import type { Translate } from '../../i18n/translate.js';
import { formatSigned } from '../../render/chart.js';
import { othelloPicture } from '../boards/othello-picture.js';
import { joinList, lines } from '../format.js';
import { EMBED_COLOURS, type Outgoing } from '../message.js';
import { fit, type Sheet } from './sheet.js';

interface Diagram {
  readonly title: string;
  readonly words: string;
  readonly position: Position;
  readonly lastPly: Ply | null;
  readonly marks: readonly Mark[];
}

function diagram(sheet: Sheet, { title, words, position, lastPly, marks }: Diagram): Outgoing {
  const description = lines(words, !sheet.picture && codeBlock(formatBoard(position)));
  return fit(sheet, { embeds: [{ title, description, color: EMBED_COLOURS.othello }] }, () =>
    othelloPicture(sheet.t, stillScene(position, lastPly, marks)),
  );
}

const marksOf = (moves: readonly MoveValue[], best: MoveValue): Mark[] =>
  moves.map((move) => ({ ...move, best: move.square === best.square }));

const named = ({ square, value }: MoveValue): { square: string; value: string } => ({
  square: formatSquare(square),
  value: formatSigned(value),
});

function describeValues(t: Translate, { moves, exact }: MoveValues): string {
  const values = moves.map((move) => t('coach.othello.value', named(move)));
  return lines(
    joinList(t, values),
    `-# ${t(exact ? 'coach.othello.key-exact' : 'coach.othello.key-estimate')}`,
  );
}

export function othelloHint(sheet: Sheet, state: OthelloState, found: MoveValues): Outgoing {
  const { t } = sheet;
  const values = inWholeDiscs(found);
  return diagram(sheet, {
    title: t('coach.hint.title'),
    words: lines(
      t('coach.othello.best', named(values.best)),
      describeValues(t, values),
      `-# ${t('coach.assisted')}`,
    ),
    position: state.position,
    lastPly: state.plies.at(-1) ?? null,
    marks: marksOf(values.moves, values.best),
  });
}

function describeVerdict(t: Translate, { ply, best, loss, exact, moves }: Verdict): string {
  if (moves.length === 1) return t('coach.verdict.forced');
  if (loss === 0) return t('coach.verdict.best');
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

function titleOf(t: Translate, { index, ply }: Verdict): string {
  const played = { colour: t(`othello.${ply.colour}`), square: formatSquare(ply.square) };
  return t('coach.verdict.title', { number: index + 1, ...played });
}

/** Only the move played and the better one are marked, so that the point shows at a glance. */
export function costlyMove(sheet: Sheet, verdict: Verdict): Outgoing {
  const { ply, best, moves } = verdict;
  const pair = moves.filter(({ square }) => square === ply.square || square === best.square);
  return diagram(sheet, {
    title: titleOf(sheet.t, verdict),
    words: describeVerdict(sheet.t, verdict),
    position: ply.before,
    lastPly: null,
    marks: marksOf(pair, best),
  });
}

/** The position before a move, with the value of every choice. */
export function judgedMove(sheet: Sheet, verdict: Verdict, lastPly: Ply | null): Outgoing {
  const { t } = sheet;
  return diagram(sheet, {
    title: titleOf(t, verdict),
    words: lines(describeVerdict(t, verdict), describeValues(t, verdict)),
    position: verdict.ply.before,
    lastPly,
    marks: marksOf(verdict.moves, verdict.best),
  });
}
