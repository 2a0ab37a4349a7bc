import { ButtonStyle, codeBlock, inlineCode } from 'discord.js';
import {
  button,
  MOST_OPTIONS,
  MOST_ROWS,
  select,
} from '../../../src/discord/interactions/control.js';
import { joinList, lines } from '../../../src/discord/messages/format.js';
import { row, type Outgoing, type Row } from '../../../src/discord/messages/message.js';
import { showsGrid, type Style } from '../../../src/discord/messages/style.js';
import type { Frame } from '../../../src/discord/presenter/frames.js';
import type { BoardView } from '../../../src/discord/presenter/view.js';
import { stillScene } from '../../../src/games/othello/animation.js';
import type { Outlook } from '../../../src/games/othello/engine/advice.js';
import type { OthelloSetup, OthelloState } from '../../../src/games/othello/game.js';
import {
  countDiscs,
  legalMoves,
  skippedBy,
  type Ply,
  type Position,
} from '../../../src/games/othello/rules.js';
import { formatSquare, parseSquare } from '../../../src/games/othello/square.js';
import { formatBoard } from '../../../src/games/othello/text-board.js';
import type { Translate } from '../../../src/i18n/translate.js';
import { lineOf, playedIn, sharedWithGame } from '../../../src/match/analysis.js';
import type { Match } from '../../../src/match/match.js';
import { isAnalysis } from '../../../src/match/modes.js';
import { formatSigned } from '../../../src/render/chart.js';
import { closeButtons } from '../../shared/board/controls.js';
import { moveNames, OTHELLO_CONTROLS } from '../board/controls.js';
import { describeDiscs } from '../board/frames.js';
import { describeOpening } from '../board/opening.js';
import { describeOfficial } from '../board/result.js';
import { COMPACT, GRID, squareRows } from '../board/square-rows.js';
import { OTHELLO_GREEN } from '../board/style.js';
import { valuesPicture } from '../coach/advice.js';
import { formatLine } from '../coach/reason.js';
import { analyseButton, ANALYSIS } from './controls.js';
import { valuesOn } from './values.js';

type View = BoardView<OthelloSetup, OthelloState>;

function describeLastMove(t: Translate, ply: Ply): string {
  const skipped = skippedBy(ply);
  const colour = t(`othello.${ply.colour}`);
  return lines(
    t('othello.last-move', { colour, square: formatSquare(ply.square) }),
    skipped && t('othello.skip.now', { colour: t(`othello.${skipped}`), other: colour }),
  );
}

/** What the game did here, or how the board has come away from it. */
function describeGame(t: Translate, match: Match, { plies }: OthelloState): string | undefined {
  const shared = sharedWithGame(match);
  const own = plies.slice(shared).map(({ square }) => square);
  if (own.length > 0) return t('analysis.variation', { number: shared + 1, line: formatLine(own) });
  const next = playedIn(match)[shared];
  return next && t('analysis.played', { move: inlineCode(next) });
}

/** As many lines before the values come as after, so that no button moves under a finger. */
function describeValues(t: Translate, position: Position, outlook?: Outlook): string {
  if (position.turn === null) return describeEnd(t, position);
  const colour = t(`othello.${position.turn}`);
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
function jumpRows(t: Translate, { id, moves }: Match): Row[] {
  const gap = Math.ceil(moves.length / MOST_OPTIONS);
  const options = [...moves.keys()]
    .filter((at) => at % gap === 0)
    .map((at) => ({ label: t('coach.button.move', { number: at + 1 }), value: String(at) }));
  const menu = select(ANALYSIS.jump.id({ match: id }), t('analysis.jump'), options);
  return options.length === 0 ? [] : [row(menu)];
}

/** Three words to a row fit a phone. Back and Forward are last, where they stay under a finger. */
function controls({ t, spoken }: Style, match: Match, position: Position): Row[] {
  const [fields, at, line] = [{ match: match.id }, match.moves.length, lineOf(match)];
  const idOf = (move: string): string => ANALYSIS.move.id({ ...fields, at, move });
  const stepBy = (by: number): string => ANALYSIS.step.id({ ...fields, by });
  const squares =
    position.turn === null
      ? jumpRows(t, match)
      : squareRows(t, legalMoves(position), idOf, spoken ? COMPACT : { ...GRID, leastRows: 2 });
  const exportLine = button(t('coach.button.export'), OTHELLO_CONTROLS.export.id(fields));
  const ways = [
    { ...button(t('retry.play-on'), ANALYSIS.playOn.id(fields)), disabled: position.turn === null },
    ...closeButtons(t, match),
  ];
  const walk = [
    { ...button(t('coach.button.back'), stepBy(-1)), disabled: at === 0 },
    {
      ...button(t('analysis.button.forward'), stepBy(1), ButtonStyle.Primary),
      disabled: at === line.length,
    },
    {
      ...button(t('analysis.button.game'), ANALYSIS.game.id(fields)),
      disabled: line.join() === playedIn(match).join(),
    },
  ];
  // Export can be typed, so it gives way where the squares leave only one row.
  return squares.length + 2 > MOST_ROWS
    ? [...squares, row(...walk, ...ways)]
    : [...squares, row(exportLine, ...ways), row(...walk)];
}

function analysisMessage(match: Match, state: OthelloState, style: Style): Outgoing {
  const { t } = style;
  const { position, plies } = state;
  const { turn } = position;
  const [last, at, values] = [plies.at(-1), plies.length, valuesOn(match)];
  const title = turn === null ? t('analysis.title-end') : t('analysis.title', { number: at + 1 });
  if (match.ending !== null) {
    const moves = lineOf(match).flatMap((text) => parseSquare(text) ?? []);
    const line = { start: plies[0]?.before ?? position, moves, at };
    const embeds = [{ title, description: t('practice.closed'), color: OTHELLO_GREEN }];
    return { embeds, components: [row(analyseButton(t, line))] };
  }
  const description = lines(
    describeOpening(t, plies),
    last && describeLastMove(t, last),
    describeGame(t, match, state),
    showsGrid(style) && codeBlock(formatBoard(position)),
    style.spoken && describeDiscs(t, position.cells),
    describeValues(t, position, values?.outlook),
    values?.isAssisted && `-# ${t('coach.assisted')}`,
  );
  const embeds = [{ title, description, color: OTHELLO_GREEN }];
  return { embeds, components: controls(style, match, position) };
}

function valuedStill({ position, plies }: OthelloState, outlook: Outlook): Frame {
  const scene = stillScene(position, plies.at(-1) ?? null);
  return { kind: 'still', weight: 3, draw: (t) => valuesPicture(t, scene, outlook) };
}

/** The game's view, with its analysis boards shown as such. */
export const withAnalysis = (view: View): View => ({
  ...view,
  message: (match, state, style) =>
    isAnalysis(match) ? analysisMessage(match, state, style) : view.message(match, state, style),
  text(match, state, t) {
    if (!isAnalysis(match)) return view.text(match, state, t);
    const { position } = state;
    return lines(
      codeBlock(formatBoard(position)),
      describeValues(t, position, valuesOn(match)?.outlook),
    );
  },
  still(match, state) {
    const values = valuesOn(match);
    return values ? valuedStill(state, values.outlook) : view.still(match, state);
  },
  lead: (match, state) => (isAnalysis(match) ? [] : view.lead(match, state)),
});
