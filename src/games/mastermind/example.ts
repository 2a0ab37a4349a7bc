import type { Example } from '../../render/help.js';
import {
  centreOf,
  fillBox,
  squareAround,
  strokeLine,
  type Box,
  type Pen,
} from '../../render/pen.js';
import { THEME } from '../../render/theme.js';
import { paintCodePlace, paintPeg, paintPin, paintPins, PLATE } from './art.js';
import { pegsOf, scoreGuess, type Pins } from './rules.js';

const SECRET = 'rgyb';
const GUESS = 'rbwd';
const PEG = 34;
const LEFT = 14;

/** A guess under an open code, with a line from each peg that earns a pin to its match. */
function paint(pen: Pen): void {
  const [codeTop, guessTop, height] = [58, 226, 46];
  const slot = (place: number, y: number): Box => ({
    x: LEFT + 6 + place * PEG,
    y,
    width: PEG,
    height,
  });
  const row = (code: string, y: number, end: number): void => {
    fillBox(pen, { x: LEFT, y, width: 6 + code.length * PEG + end, height }, THEME.card, 9);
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

export const MASTERMIND_EXAMPLE: Example = { width: 219, paint };
