// The player's rows with the skill of each, and beside them the bot's against the same code.

import {
  centreOf,
  fillBox,
  fillCircle,
  inset,
  paintPng,
  write,
  type Box,
  type Pen,
  type Point,
} from '../../render/pen.js';
import { SHOWN, THEME, type Hex } from '../../render/theme.js';
import { letterSize, paintPeg, paintPins, PEG_COLOURS } from './art.js';
import { gradeOf, type Grade, type RowReview } from './review.js';
import { pegsOf, type Row, type Variant } from './rules.js';

const MARGIN = 4;
const HEAD = 22;
const NUMBER_WIDTH = 18;
const SKILL_WIDTH = 28;
const GAP = 10;
const TALLEST_ROW = 28;

/** For the pegs of one row. More would have a phone shrink the picture too far. */
const PEGS_WIDTH = 110;

const GRADE_COLOURS: Readonly<Record<Grade, Hex>> = {
  best: PEG_COLOURS.g.face,
  good: PEG_COLOURS.g.face,
  loose: THEME.accent,
  wasted: THEME.alarm,
};

function paintPerson(pen: Pen, { x, y }: Point): void {
  fillCircle(pen, { x, y: y - 4 }, 4, THEME.muted);
  fillBox(pen, { x: x - 7, y: y + 1, width: 14, height: 7 }, THEME.muted, [6, 6, 0, 0]);
}

function paintRobot(pen: Pen, { x, y }: Point): void {
  fillBox(pen, { x: x - 1, y: y - 8, width: 2, height: 5 }, THEME.muted);
  fillBox(pen, { x: x - 8, y: y - 4, width: 16, height: 12 }, THEME.muted, 3);
  for (const side of [-3.5, 3.5]) fillCircle(pen, { x: x + side, y: y + 1 }, 2, THEME.backdrop);
}

function paintSkill(pen: Pen, box: Box, skill: number): void {
  fillBox(pen, box, GRADE_COLOURS[gradeOf(skill)], box.height * 0.22);
  const size = Math.min(15, letterSize(box.height));
  write(pen, String(skill), centreOf(box), { size, colour: THEME.black });
}

/** With no rows of the bot's, the player's stand alone. */
export function drawReview(
  { pegs, digits }: Variant,
  judged: readonly RowReview[],
  bots: readonly Row[],
): Buffer {
  const count = Math.max(judged.length, bots.length);
  const top = MARGIN + (bots.length > 0 ? HEAD : 0);
  const pitch = Math.min(TALLEST_ROW, Math.floor((SHOWN.height - top - MARGIN) / count));
  const height = pitch - 2;
  const pegWidth = Math.min(pitch - 3, Math.floor(PEGS_WIDTH / pegs) + 2);
  const pinsWidth = Math.ceil(height * (pegs > 4 ? 1.4 : 1));
  const cardWidth = pegs * pegWidth + pinsWidth;
  const own = MARGIN + NUMBER_WIDTH;
  const beside = own + cardWidth + SKILL_WIDTH + GAP;
  const width = beside + (bots.length > 0 ? cardWidth : -GAP) + MARGIN;
  const boxAt = (x: number, row: number, wide: number): Box => ({
    x,
    y: top + row * pitch,
    width: wide,
    height,
  });

  function paintRow(pen: Pen, x: number, at: number, { guess, pins }: Row): void {
    fillBox(pen, boxAt(x, at, cardWidth), THEME.card, height * 0.22);
    for (const [place, peg] of pegsOf(guess).entries()) {
      paintPeg(pen, boxAt(x + place * pegWidth, at, pegWidth), peg, { digits });
    }
    paintPins(pen, boxAt(x + pegs * pegWidth, at, pinsWidth), pegs, pins);
  }

  return paintPng({ width, height: top + count * pitch + MARGIN - 2 }, (pen) => {
    for (let at = 0; at < count; at++) {
      const middle = centreOf(boxAt(MARGIN, at, NUMBER_WIDTH - 2));
      write(pen, String(at + 1), middle, { size: 12, colour: THEME.muted });
    }
    for (const [at, row] of judged.entries()) {
      paintRow(pen, own, at, row);
      paintSkill(pen, inset(boxAt(own + cardWidth + 1, at, SKILL_WIDTH), 1), row.skill);
    }
    for (const [at, row] of bots.entries()) paintRow(pen, beside, at, row);
    if (bots.length === 0) return;
    paintPerson(pen, { x: own + cardWidth / 2, y: top / 2 });
    paintRobot(pen, { x: beside + cardWidth / 2, y: top / 2 });
  });
}
