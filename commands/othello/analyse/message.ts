import { codeBlock, inlineCode } from 'discord.js';
import { MOST_OPTIONS, select } from '../../../src/discord/interactions/control.js';
import { joinList, lines } from '../../../src/discord/messages/format.js';
import { row, type Outgoing, type Row } from '../../../src/discord/messages/message.js';
import { fit, showsGrid, type Style } from '../../../src/discord/messages/style.js';
import { stillScene } from '../../../src/games/othello/animation.js';
import type { Outlook } from '../../../src/games/othello/engine/advice.js';
import {
  countDiscs,
  skippedBy,
  type Colour,
  legalMoves,
  type Ply,
  type Position,
} from '../../../src/games/othello/rules.js';
import { formatSquare, type Square } from '../../../src/games/othello/square.js';
import { formatBoard } from '../../../src/games/othello/text-board.js';
import { pliesOf, sharedWith, type Variation } from '../../../src/games/othello/variation.js';
import type { Translate } from '../../../src/i18n/translate.js';
import { formatSigned } from '../../../src/render/chart.js';
import { moveNames } from '../board/controls.js';
import { describeDiscs, othelloPicture } from '../board/frames.js';
import { describeOpening } from '../board/opening.js';
import { describeOfficial } from '../board/result.js';
import { COMPACT, GRID, squareRows } from '../board/square-rows.js';
import { OTHELLO_GREEN } from '../board/style.js';
import { valuesPicture } from '../coach/advice.js';
import { formatLine } from '../coach/reason.js';
import { ANALYSIS, fieldsOf, walkRow } from './controls.js';

export interface AnalysisBoard {
  readonly variation: Variation;
  /** The game that it was opened on. */
  readonly played: readonly Square[];
  /** Left out until the search is done. */
  readonly outlook?: Outlook | undefined;
  readonly isAssisted?: boolean;
}

function describeLastMove(t: Translate, ply: Ply): string {
  const skipped = skippedBy(ply);
  const colour = t(`othello.${ply.colour}`);
  return lines(
    t('othello.last-move', { colour, square: formatSquare(ply.square) }),
    skipped && t('othello.skip.now', { colour: t(`othello.${skipped}`), other: colour }),
  );
}

/** What the game did here, or how the board has come away from it. */
function describeGame(t: Translate, { variation, played }: AnalysisBoard): string | false {
  const { moves, at } = variation;
  const shared = sharedWith(variation, played);
  if (shared < at) {
    return t('analysis.variation', {
      number: shared + 1,
      line: formatLine(moves.slice(shared, at)),
    });
  }
  return at < played.length && t('analysis.played', { move: formatLine(played.slice(at, at + 1)) });
}

/** As many lines before the values come as after, so that no button moves under a finger. */
function describeValues(t: Translate, position: Position, turn: Colour, outlook?: Outlook): string {
  const colour = t(`othello.${turn}`);
  const values = outlook
    ? outlook.moves.map((it) => `${formatLine([it.square])} ${formatSigned(it.value)}`)
    : moveNames(position).map((name) => `${inlineCode(name)} …`);
  return lines(
    t('othello.to-move', { colour }),
    joinList(t, values),
    t('analysis.best-line', { line: outlook ? formatLine(outlook.line) : '…' }),
    `-# ${outlook ? t(`coach.verdict.key-${outlook.exact ? 'exact' : 'estimate'}`, { colour }) : '…'}`,
  );
}

const describeEnd = (t: Translate, { cells }: Position): string =>
  lines(
    t('coach.review.score', { score: t('othello.score', countDiscs(cells)) }),
    cells.includes(null) && describeOfficial(t, cells),
  );

/** A game's end has no squares to offer, and is a long walk from its middle. */
function jumpRows(t: Translate, variation: Variation): Row[] {
  const gap = Math.ceil(variation.at / MOST_OPTIONS);
  const options = [...variation.moves.keys()]
    .filter((at) => at % gap === 0)
    .map((at) => ({ label: t('coach.button.move', { number: at + 1 }), value: String(at) }));
  const id = ANALYSIS.jump.id(fieldsOf(variation));
  return options.length === 0 ? [] : [row(select(id, t('analysis.jump'), options))];
}

export function analysisMessage(style: Style, board: AnalysisBoard): Outgoing {
  const { t } = style;
  const { variation, played, outlook, isAssisted } = board;
  const plies = pliesOf(variation);
  const last = plies.at(-1) ?? null;
  const position = last?.after ?? variation.start;
  const { turn } = position;
  const description = lines(
    describeOpening(t, plies),
    last && describeLastMove(t, last),
    describeGame(t, board),
    showsGrid(style) && codeBlock(formatBoard(position)),
    style.spoken && describeDiscs(t, position.cells),
    turn === null ? describeEnd(t, position) : describeValues(t, position, turn, outlook),
    isAssisted && `-# ${t('coach.assisted')}`,
  );
  const title =
    turn === null ? t('analysis.title-end') : t('analysis.title', { number: variation.at + 1 });
  const idOf = (key: string): string => ANALYSIS.go.id({ ...fieldsOf(variation), key });
  const components = [
    ...(turn === null
      ? jumpRows(t, variation)
      : squareRows(t, legalMoves(position), idOf, style.spoken ? COMPACT : GRID)),
    walkRow(t, variation, played),
  ];
  const scene = stillScene(position, last);
  return fit(style, { embeds: [{ title, description, color: OTHELLO_GREEN }], components }, () =>
    outlook ? valuesPicture(t, scene, outlook) : othelloPicture(t, scene),
  );
}
