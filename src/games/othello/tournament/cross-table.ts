import { fillBox, paintPng, write, type Pen, type Point } from '../../../render/pen.js';
import { THEME, type Hex } from '../../../render/theme.js';
import {
  discsIn,
  outingsOf,
  pointsIn,
  type Encounter,
  type Outing,
  type Standing,
} from './standings.js';

/** Players appear by their row's number, since the font has no letters for most names. */
export interface CrossTable {
  readonly standings: readonly Standing[];
  readonly encounters: readonly Encounter[];
  /** A column for each of this many rounds, or with null one for each opponent. */
  readonly rounds: number | null;
}

const CELL = { width: 32, height: 22 };
const MARGIN = 10;
/** A longer table is cut into blocks that stand side by side, to keep to the shape of an embed. */
const SHAPE = 4 / 3;

export const formatPoints = (points: number): string =>
  points % 1 === 0 ? String(points) : `${Math.floor(points) || ''}½`;

/** So that a result never rests on colour alone. */
export const signOf = (points: number): string => (points > 0.5 ? '+' : points < 0.5 ? '−' : '=');

function paintCell(pen: Pen, at: Point, text: string, ink: Hex, ground: Hex): void {
  const box = { x: at.x + 1, y: at.y + 1, width: CELL.width - 2, height: CELL.height - 2 };
  fillBox(pen, box, ground, 3);
  const centre = { x: at.x + CELL.width / 2, y: at.y + CELL.height / 2 };
  write(pen, text, centre, { size: 12, colour: ink });
}

export function drawCrossTable({ standings, encounters, rounds }: CrossTable): Buffer {
  const columns = rounds ?? standings.length;
  const blockWidth = (columns + 2) * CELL.width + MARGIN;
  const fitting = Math.sqrt((SHAPE * standings.length * CELL.height) / blockWidth);
  const blocks = rounds === null ? 1 : Math.max(1, Math.round(fitting));
  const rows = Math.ceil(standings.length / blocks);
  const numberOf = (player: number | null): number =>
    1 + standings.findIndex((it) => it.player === player);

  /** Two games against one opponent share a cell. */
  function paintPairing(pen: Pen, at: Point, outings: readonly Outing[]): void {
    const opponent = outings[0]?.opponent ?? null;
    const against = opponent === null ? '' : numberOf(opponent);
    if (outings.some(({ score }) => score === null)) {
      return paintCell(pen, at, String(rounds === null ? '…' : against), THEME.accent, THEME.card);
    }
    const share = pointsIn(outings) / outings.length;
    const text = rounds === null ? String(discsIn(outings)) : signOf(share) + against;
    if (share === 0.5) return paintCell(pen, at, text, THEME.black, THEME.muted);
    paintCell(pen, at, text, THEME.white, share > 0.5 ? THEME.felt : THEME.raised);
  }

  const size = {
    width: blocks * blockWidth + MARGIN,
    height: (rows + 1) * CELL.height + 2 * MARGIN,
  };
  return paintPng(size, (pen) => {
    for (const [place, { player, points }] of standings.entries()) {
      const cell = (column: number, row = 1 + (place % rows)): Point => ({
        x: MARGIN + Math.floor(place / rows) * blockWidth + column * CELL.width,
        y: MARGIN + row * CELL.height,
      });
      const outings = outingsOf(encounters, player);
      paintCell(pen, cell(0), String(place + 1), THEME.white, THEME.backdrop);
      for (let column = 1; column <= columns; column += 1) {
        if (place % rows === 0)
          paintCell(pen, cell(column, 0), String(column), THEME.muted, THEME.backdrop);
        const pairing = outings.filter(
          (it) => (rounds === null ? numberOf(it.opponent) : it.round) === column,
        );
        if (pairing.length > 0) paintPairing(pen, cell(column), pairing);
        else if (rounds !== null || column !== place + 1)
          paintCell(pen, cell(column), '', THEME.muted, THEME.card);
      }
      paintCell(pen, cell(columns + 1), formatPoints(points), THEME.black, THEME.accent);
    }
  });
}
