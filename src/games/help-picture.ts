import { unwrap } from '../core/result.js';
import {
  centreOf,
  fillBox,
  fillCircle,
  fillPolygon,
  paintPng,
  squareAround,
  strokeLine,
  type Box,
  type Pen,
  type Point,
} from '../render/pen.js';
import { SHOWN, THEME } from '../render/theme.js';
import { paintCodePlace, paintPeg, paintPin, paintPins, PLATE } from './mastermind/art.js';
import { pegsOf, scoreGuess, type Pins } from './mastermind/rules.js';
import { flippingScenes, stillScene } from './othello/animation.js';
import { paintSquare } from './othello/art.js';
import { pieceOn } from './othello/picture.js';
import { play, positionOf, type Cell } from './othello/rules.js';
import { SQUARES } from './othello/square.js';

const SECRET = 'rgyb';
const GUESS = 'rbwd';
const PEG = 34;
const CELL = 37;

/** A trapped line, on the first squares of the fourth row. */
const LINE: readonly Cell[] = ['black', 'white', 'white', null];
const LINE_START = 24;

function paintArrowDown(pen: Pen, { x, y }: Point): void {
  const corners = [
    { x: x - 9, y: y - 5 },
    { x: x + 9, y: y - 5 },
    { x, y: y + 6 },
  ];
  fillPolygon(pen, corners, THEME.muted);
}

/** A guess under an open code, with a line from each peg that earns a pin to its match. */
function paintMastermind(pen: Pen, left: number): void {
  const [codeTop, guessTop, height] = [58, 226, 46];
  const slot = (place: number, y: number): Box => ({
    x: left + 6 + place * PEG,
    y,
    width: PEG,
    height,
  });
  const row = (code: string, y: number, end: number): void => {
    fillBox(pen, { x: left, y, width: 6 + code.length * PEG + end, height }, THEME.card, 9);
    for (const [place, peg] of pegsOf(code).entries()) paintPeg(pen, slot(place, y), peg);
  };

  for (const [place, peg] of pegsOf(GUESS).entries()) {
    const match = SECRET.indexOf(peg);
    if (match < 0) continue;
    const [from, to] = [centreOf(slot(place, guessTop)), centreOf(slot(match, codeTop))];
    const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    const pin: keyof Pins = match === place ? 'black' : 'white';
    strokeLine(pen, [from, to], PLATE, 2.5);
    fillBox(pen, squareAround(middle, 32), PLATE, 8);
    paintPin(pen, middle, 9.5, pin);
  }
  row(SECRET, codeTop, 6);
  row(GUESS, guessTop, height);
  const plate = { ...slot(GUESS.length, guessTop), width: height };
  paintPins(pen, plate, GUESS.length, scoreGuess(SECRET, GUESS));
  // The lids, lifted off, say that the row beneath them is the secret.
  for (const place of pegsOf(SECRET).keys()) {
    paintCodePlace(pen, slot(place, codeTop - height + 2), undefined, 0);
  }
}

/** One line of the board before a move, as its discs flip, and after. */
function paintOthello(pen: Pen, left: number): void {
  const cells = SQUARES.map((square) => LINE[square - LINE_START] ?? null);
  const before = positionOf(cells, 'black');
  const ply = unwrap(play(before, LINE_START + LINE.indexOf(null)));
  const scenes = [stillScene(before, null), ...flippingScenes(ply, 1), stillScene(ply.after, ply)];

  for (const [step, scene] of scenes.entries()) {
    const y = 32.5 + step * 99;
    for (const index of LINE.keys()) {
      const box = { x: left + index * CELL, y, width: CELL, height: CELL };
      const [start = 0, end = 0] = [0, LINE.length - 1].map((edge) => (edge === index ? 8 : 0));
      const piece = pieceOn(scene, LINE_START + index);
      const corners = [start, end, end, start];
      paintSquare(pen, box, piece.kind === 'legal' ? { kind: 'none' } : piece, corners);
      if (piece.kind !== 'legal') continue;
      fillCircle(pen, centreOf(box), 14, THEME.accent);
      fillCircle(pen, centreOf(box), 11.5, THEME.felt);
    }
    if (step > 0) paintArrowDown(pen, { x: left + (LINE.length * CELL) / 2, y: y - 31 });
  }
}

/** Both games taught without a word: Mastermind on the left, and Othello on the right. */
export function drawHelp(): Buffer {
  return paintPng(SHOWN, (pen) => {
    paintMastermind(pen, 14);
    fillBox(pen, { x: 219, y: 0, width: 2, height: SHOWN.height }, THEME.card);
    paintOthello(pen, 237);
  });
}
