import { createPalette } from '../../render/palette.js';
import { centreOf, fillBox, toPixels, write, type Box } from '../../render/pen.js';
import { encodePng } from '../../render/png.js';
import { THEME, type Hex } from '../../render/theme.js';
import { createTileSet, type Mosaic, type Paint, type Placed } from '../../render/tiles.js';
import {
  EDGES,
  letterSize,
  paintCodePlace,
  paintHole,
  paintPeg,
  paintPin,
  pinsInOrder,
  PLATE,
} from './art.js';
import { layoutOf, type Layout, type RowLayout } from './layout.js';
import { pegsOf, type Pins } from './rules.js';
import type { Scene, SceneRow } from './scene.js';

/** What a GIF shows between one scene and the next. */
export interface Motion {
  /** The size of the newest peg, where 1 is its size at rest. */
  readonly landing?: number;
  /** Whether the last row's pins are still arriving. */
  readonly scoring?: boolean;
  /** How many lids of a lifting cover have turned; a fraction is one on its way. */
  readonly lifted?: number;
}

const palette = createPalette(EDGES);
const place = createTileSet(palette);

/** A tile on the strip of card that runs under a row, and is rounded at its ends. */
function onCard(
  key: string,
  at: Box,
  end: 'left' | 'right' | null,
  paint: Paint,
  ground: Hex = THEME.card,
): Placed {
  return place(`${key} ${end} ${ground} ${at.width} ${at.height}`, at, (pen, box) => {
    const [left = 0, right = 0] = ['left', 'right'].map((side) =>
      side === end ? box.height * 0.22 : 0,
    );
    fillBox(pen, box, ground, [left, right, right, left]);
    pen.clip();
    paint(pen, box);
  });
}

function numberTile(at: Box, number: number, current: boolean): Placed {
  return onCard(`number ${number} ${current}`, at, 'left', (pen, box) => {
    if (current) fillBox(pen, { ...box, width: box.width - 1 }, THEME.accent);
    const size = Math.min(15, letterSize(box.height * 0.8));
    write(pen, String(number), centreOf(box), {
      size,
      colour: current ? THEME.black : THEME.muted,
    });
  });
}

/** The plate is lit once the row is scored, so that "no pins" differs from "not yet". */
function pinTiles(places: readonly Box[], pins: Pins | null): Placed[] {
  const shown = pins === null ? [] : pinsInOrder(pins);
  return places.map((at, index) => {
    const pin = shown[index];
    // An empty place stays bare, because on a phone a hole passes for a black pin.
    const paint: Paint = (pen, box) => {
      if (pin) paintPin(pen, centreOf(box), Math.min(box.width * 0.38, box.height * 0.41), pin);
    };
    const end = index === places.length - 1 ? 'right' : null;
    return onCard(pin ?? 'bare', at, end, paint, pins === null ? THEME.card : PLATE);
  });
}

/** Such as `4 / 10`, in two tiles so that every game can share them. */
function countTiles(at: Box, played: number, guesses: number): Placed[] {
  const width = at.width / 2;
  const lettering = { size: letterSize(at.height * 0.7), colour: THEME.muted };
  const y = at.height / 2;
  return [
    onCard(`played ${played}`, { ...at, width }, null, (pen) =>
      write(pen, `${played} /`, { x: width - 2, y }, { ...lettering, align: 'right' }),
    ),
    onCard(`of ${guesses}`, { ...at, x: at.x + width, width }, 'right', (pen) =>
      write(pen, String(guesses), { x: 2, y }, { ...lettering, align: 'left' }),
    ),
  ];
}

function guessTiles(
  at: RowLayout,
  row: SceneRow | undefined,
  current: boolean,
  landing = 1,
): Placed[] {
  const pegs = pegsOf(row?.guess ?? '');
  return [
    ...at.pegs.map((slot, index) => {
      const peg = pegs[index];
      const size = index === pegs.length - 1 ? landing : 1;
      return peg === undefined
        ? onCard(`hole ${current}`, slot, null, (pen, box) => paintHole(pen, box, current))
        : onCard(`peg ${peg} ${size}`, slot, null, (pen, box) => paintPeg(pen, box, peg, size));
    }),
    ...pinTiles(at.pins, row?.pins ?? null),
  ];
}

/** The lids turn over one after another from the left. */
function codeTiles(
  at: Layout['code'],
  { variant, rows, cover }: Scene,
  lifting?: number,
): Placed[] {
  const secret = cover.state === 'closed' ? [] : pegsOf(cover.secret);
  const lifted = cover.state === 'lifting' ? (lifting ?? Math.ceil(secret.length / 2)) : Infinity;
  return [
    onCard('start', at.number, 'left', () => {}),
    ...at.pegs.map((slot, index) => {
      const peg = secret[index];
      const turned = peg === undefined ? 0 : Math.min(1, Math.max(0, lifted - index));
      return onCard(`code ${peg} ${turned}`, slot, null, (pen, box) =>
        paintCodePlace(pen, box, peg, turned),
      );
    }),
    ...countTiles(at.count, rows.length, variant.guesses),
  ];
}

/** The row that is being played: the one that awaits its pins, or else the first empty one. */
function currentRow({ variant, rows, cover }: Scene): number | null {
  const last = rows.at(-1);
  if (cover.state !== 'closed' || last?.pins?.black === variant.pegs) return null;
  return last?.pins === null ? rows.length - 1 : rows.length;
}

export function boardMosaic(scene: Scene, motion: Motion = {}): Mosaic {
  const layout = layoutOf(scene.variant, scene.rows.length);
  const current = motion.scoring ? scene.rows.length - 1 : currentRow(scene);
  const rows = layout.rows.flatMap((at, index) => {
    const landing = index === scene.rows.length - 1 ? motion.landing : 1;
    return [
      numberTile(at.number, index + 1, index === current),
      ...guessTiles(at, scene.rows[index], index === current, landing),
    ];
  });
  return {
    width: toPixels(layout.width),
    height: toPixels(layout.height),
    palette,
    tiles: [...rows, ...codeTiles(layout.code, scene, motion.lifted)],
  };
}

/** The scene as a PNG. A guess that is short of pegs leaves its last holes empty. */
export function drawBoard(scene: Scene): Buffer {
  return encodePng(boardMosaic(scene));
}
