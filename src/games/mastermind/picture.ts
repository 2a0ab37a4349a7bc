import { createPalette } from '../../render/palette.js';
import { centreOf, fillBox, toPixels, write, type Box } from '../../render/pen.js';
import { encodePng } from '../../render/png.js';
import { THEME } from '../../render/theme.js';
import { createTileSet, type Mosaic, type Paint, type Placed } from '../../render/tiles.js';
import { EDGES, paintCodePlace, paintHole, paintPeg, paintPins } from './art.js';
import { layoutOf, type RowLayout } from './layout.js';
import { pegsOf } from './rules.js';
import type { Cover, Scene, SceneRow } from './scene.js';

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
function onCard(key: string, at: Box, end: 'left' | 'right' | null, paint: Paint): Placed {
  return place(`${key} ${at.width} ${at.height}`, at, (pen, box) => {
    const [left = 0, right = 0] = ['left', 'right'].map((side) =>
      side === end ? box.height * 0.22 : 0,
    );
    fillBox(pen, box, THEME.card, [left, right, right, left]);
    pen.clip();
    paint(pen, box);
  });
}

function numberTile(at: Box, number: number, current: boolean): Placed {
  return onCard(`number ${number} ${current}`, at, 'left', (pen, box) => {
    if (current) fillBox(pen, { ...box, width: box.width - 1 }, THEME.accent);
    const size = Math.max(11, box.width * 0.66);
    write(pen, String(number), centreOf(box), {
      size,
      colour: current ? THEME.black : THEME.muted,
    });
  });
}

function guessTiles(
  at: RowLayout,
  row: SceneRow | undefined,
  current: boolean,
  landing = 1,
): Placed[] {
  const pegs = pegsOf(row?.guess ?? '');
  const pins = row?.pins ?? null;
  const count = at.pegs.length;
  return [
    ...at.pegs.map((slot, index) => {
      const peg = pegs[index];
      const size = index === pegs.length - 1 ? landing : 1;
      return peg === undefined
        ? onCard(`hole ${current}`, slot, null, (pen, box) => paintHole(pen, box, current))
        : onCard(`peg ${peg} ${size}`, slot, null, (pen, box) => paintPeg(pen, box, peg, size));
    }),
    onCard(`pins ${count} ${pins?.black} ${pins?.white}`, at.after, 'right', (pen, box) =>
      paintPins(pen, box, count, pins),
    ),
  ];
}

/** The lids turn over one after another from the left. */
function codeTiles(at: RowLayout, cover: Cover, lifting?: number): Placed[] {
  const secret = cover.state === 'closed' ? [] : pegsOf(cover.secret);
  const lifted = cover.state === 'lifting' ? (lifting ?? Math.ceil(secret.length / 2)) : Infinity;
  return [
    onCard('start', at.before, 'left', () => {}),
    ...at.pegs.map((slot, index) => {
      const peg = secret[index];
      const turned = peg === undefined ? 0 : Math.min(1, Math.max(0, lifted - index));
      return onCard(`code ${peg} ${turned}`, slot, null, (pen, box) =>
        paintCodePlace(pen, box, peg, turned),
      );
    }),
    onCard('end', at.after, 'right', () => {}),
  ];
}

/** The row that is being played: the one that awaits its pins, or else the first empty one. */
function currentRow({ variant, rows, cover }: Scene): number | null {
  const last = rows.at(-1);
  if (cover.state !== 'closed' || last?.pins?.black === variant.pegs) return null;
  return last?.pins === null ? rows.length - 1 : rows.length;
}

export function boardMosaic(scene: Scene, motion: Motion = {}): Mosaic {
  const layout = layoutOf(scene.variant);
  const current = motion.scoring ? scene.rows.length - 1 : currentRow(scene);
  const rows = layout.rows.flatMap((at, index) => {
    const landing = index === scene.rows.length - 1 ? motion.landing : 1;
    return [
      numberTile(at.before, index + 1, index === current),
      ...guessTiles(at, scene.rows[index], index === current, landing),
    ];
  });
  return {
    width: toPixels(layout.width),
    height: toPixels(layout.height),
    palette,
    tiles: [...rows, ...codeTiles(layout.code, scene.cover, motion.lifted)],
  };
}

/** The scene as a PNG. A guess that is short of pegs leaves its last holes empty. */
export function drawBoard(scene: Scene): Buffer {
  return encodePng(boardMosaic(scene));
}
