import type { Palette } from './palette.js';
import { createPen, toPixels, type Box, type Pen } from './pen.js';

/** A rectangle of palette indexes, row by row, measured in pixels. */
export interface Tile {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
}

/** A tile with the pixel of its top left corner. */
export interface Placed {
  readonly tile: Tile;
  readonly x: number;
  readonly y: number;
}

/** A picture as tiles on the backdrop, measured in pixels. Tiles must not overlap. */
export interface Mosaic {
  readonly width: number;
  readonly height: number;
  readonly palette: Palette;
  readonly tiles: readonly Placed[];
}

/** Paints inside `box`, whose top left corner is the origin. */
export type Paint = (pen: Pen, box: Box) => void;

/** Places a tile, painting it only if `key` is new. The key names all that `paint` depends on. */
export type PlaceTile = (key: string, box: Box, paint: Paint) => Placed;

const MAX_CACHED_PIXELS = 8_000_000;

function paintTile(palette: Palette, { width, height }: Box, paint: Paint): Tile {
  const pen = createPen({ width, height });
  paint(pen, { x: 0, y: 0, width, height });
  const image = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
  const rgba = new DataView(image.data.buffer, image.data.byteOffset, image.data.byteLength);
  const pixels = new Uint8Array(image.width * image.height);
  for (let at = 0, previous = -1, index = 0; at < pixels.length; at += 1) {
    const rgb = rgba.getUint32(4 * at) >>> 8;
    if (rgb !== previous) index = palette.indexOf(rgb);
    pixels[at] = index;
    previous = rgb;
  }
  return { width: image.width, height: image.height, pixels };
}

/** A cache of tiles in one palette. When it is full, the oldest make way. */
export function createTileSet(palette: Palette, maxPixels = MAX_CACHED_PIXELS): PlaceTile {
  const tiles = new Map<string, Tile>();
  let cachedPixels = 0;

  const add = (key: string, tile: Tile): Tile => {
    cachedPixels += tile.pixels.length;
    for (const [oldKey, old] of tiles) {
      if (cachedPixels <= maxPixels) break;
      tiles.delete(oldKey);
      cachedPixels -= old.pixels.length;
    }
    tiles.set(key, tile);
    return tile;
  };

  return (key, box, paint) => ({
    tile: tiles.get(key) ?? add(key, paintTile(palette, box, paint)),
    x: toPixels(box.x),
    y: toPixels(box.y),
  });
}

/** The palette index of every pixel, row by row. */
export function rasterise({ width, height, tiles }: Mosaic): Uint8Array {
  const pixels = new Uint8Array(width * height);
  for (const { tile, x, y } of tiles) {
    for (let row = 0; row < tile.height; row += 1) {
      const line = tile.pixels.subarray(row * tile.width, (row + 1) * tile.width);
      pixels.set(line, (y + row) * width + x);
    }
  }
  return pixels;
}
