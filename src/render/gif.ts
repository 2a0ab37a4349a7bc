import { createRequire } from 'node:module';
import { MAX_COLOURS, type Rgb } from './palette.js';
import type { Box } from './pen.js';
import { rasterise, type Mosaic, type Placed } from './tiles.js';

/** A picture of an animation, not yet drawn, and how long it stays. */
export interface Shot {
  /** In whole hundredths of a second. Browsers slow anything under 20 ms to 100. */
  readonly ms: number;
  readonly frame: () => Mosaic;
}

/** The part of gifenc that is used here; it ships no types. */
interface Encoder {
  writeFrame(
    pixels: Uint8Array,
    width: number,
    height: number,
    options: {
      delay: number;
      dispose: number;
      palette?: readonly Rgb[];
      repeat?: number;
      transparent?: boolean;
      transparentIndex?: number;
    },
  ): void;
  finish(): void;
  bytesView(): Uint8Array;
}

const { GIFEncoder } = createRequire(import.meta.url)('gifenc') as { GIFEncoder: () => Encoder };

const UNCHANGED = MAX_COLOURS;
const LEAVE_IN_PLACE = 1;
const REPEAT = { once: -1, loop: 0 } as const;
/** From the start of a frame, past its control block, to its left and top. */
const POSITION_OFFSET = 9;

function boundsOf(tiles: readonly Placed[]): Box {
  // A frame cannot be empty, so one that only marks time is a single unchanged pixel.
  if (tiles.length === 0) return { x: 0, y: 0, width: 1, height: 1 };
  const x = Math.min(...tiles.map((placed) => placed.x));
  const y = Math.min(...tiles.map((placed) => placed.y));
  const right = Math.max(...tiles.map((placed) => placed.x + placed.tile.width));
  const bottom = Math.max(...tiles.map((placed) => placed.y + placed.tile.height));
  return { x, y, width: right - x, height: bottom - y };
}

/** Paints the tiles onto `screen`, and returns the pixels within `bounds` that this changed. */
function patch(screen: Uint8Array, width: number, tiles: Placed[], bounds: Box): Uint8Array {
  const changes = new Uint8Array(bounds.width * bounds.height).fill(UNCHANGED);
  for (const { tile, x, y } of tiles) {
    for (let row = 0; row < tile.height; row += 1) {
      const onScreen = (y + row) * width + x;
      const inBounds = (y + row - bounds.y) * bounds.width + x - bounds.x;
      for (let column = 0; column < tile.width; column += 1) {
        const pixel = tile.pixels[row * tile.width + column] ?? 0;
        if (screen[onScreen + column] === pixel) continue;
        screen[onScreen + column] = pixel;
        changes[inBounds + column] = pixel;
      }
    }
  }
  return changes;
}

export const durationOf = (shots: readonly Shot[]): number =>
  shots.reduce((total, { ms }) => total + ms, 0);

/**
 * The first frame is whole, and each later one is the rectangle that changed, left in place.
 * Every frame must have its tiles in the same boxes and the same order.
 */
export function encodeGif(
  shots: readonly Shot[],
  plays: keyof typeof REPEAT,
  onShot?: () => void,
): Buffer {
  const [opening, ...rest] = shots;
  if (opening === undefined) throw new RangeError('An animation needs at least one picture');
  let shown = opening.frame();
  const screen = rasterise(shown);
  const unused = Array.from({ length: UNCHANGED + 1 }, (): Rgb => [0, 0, 0]);

  const encoder = GIFEncoder();
  encoder.writeFrame(screen, shown.width, shown.height, {
    delay: opening.ms,
    dispose: LEAVE_IN_PLACE,
    palette: unused.map((black, index) => shown.palette.colours[index] ?? black),
    repeat: REPEAT[plays],
  });

  for (const shot of rest) {
    onShot?.();
    const frame = shot.frame();
    const changed = frame.tiles.filter(({ tile }, index) => tile !== shown.tiles[index]?.tile);
    const bounds = boundsOf(changed);
    const start = encoder.bytesView().length;
    encoder.writeFrame(patch(screen, frame.width, changed, bounds), bounds.width, bounds.height, {
      delay: shot.ms,
      dispose: LEAVE_IN_PLACE,
      transparent: true,
      transparentIndex: UNCHANGED,
    });
    // gifenc has no option for a frame's position, and always writes zeros.
    const written = encoder.bytesView();
    const position = new DataView(written.buffer, written.byteOffset + start + POSITION_OFFSET);
    position.setUint16(0, bounds.x, true);
    position.setUint16(2, bounds.y, true);
    shown = frame;
  }
  encoder.finish();
  return Buffer.from(encoder.bytesView());
}
