import { compact, copy, literal, MAX_DISTANCE, MIN_COPY, type Word } from './deflate.js';
import type { Tile } from './tiles.js';

/** A tile's rows, each compressed with no reference to anything outside the tile. */
export interface PackedTile {
  /** In one block, because fetching each row from its own place in memory took most of a frame's time. */
  readonly words: Int32Array;
  /** Where each row begins among the words, and where the last ends. */
  readonly starts: Int32Array;
  /** The sum of the pixels, and the same with each weighted by its offset, for the checksum. */
  readonly sum: number;
  readonly moment: number;
}

const packedTiles = new WeakMap<Tile, Map<number, PackedTile>>();

/** Looks straight up through the rows, since round shapes repeat their top half further down. */
function bestCopy(tile: Tile, at: number, stride: number): { length: number; distance: number } {
  const { width, pixels } = tile;
  const end = at - (at % width) + width;
  const matching = (back: number): number => {
    let reached = at;
    while (reached < end && pixels[reached] === pixels[reached - back]) reached += 1;
    return reached - at;
  };
  let best = { length: at % width > 0 ? matching(1) : 0, distance: 1 };
  for (let up = 1; up * width <= at && up * stride <= MAX_DISTANCE; up += 1) {
    if (at + best.length === end) break;
    const length = matching(up * width);
    if (length > best.length) best = { length, distance: up * stride };
  }
  return best;
}

function packRow(tile: Tile, row: number, stride: number): Word[] {
  const words: Word[] = [];
  for (let at = row * tile.width; at < (row + 1) * tile.width;) {
    const { length, distance } = bestCopy(tile, at, stride);
    if (length < MIN_COPY) words.push(literal(tile.pixels[at] ?? 0));
    else words.push(...copy(length, distance));
    at += length < MIN_COPY ? 1 : length;
  }
  return compact(words);
}

/** `stride` is the bytes from one scanline to the next, on which copies from above depend. */
export function pack(tile: Tile, stride: number): PackedTile {
  const byStride = packedTiles.get(tile) ?? new Map<number, PackedTile>();
  const known = byStride.get(stride);
  if (known) return known;
  let sum = 0;
  let moment = 0;
  tile.pixels.forEach((pixel, at) => {
    sum += pixel;
    moment += pixel * (Math.floor(at / tile.width) * stride + (at % tile.width));
  });
  const rows = Array.from({ length: tile.height }, (_, row) => packRow(tile, row, stride));
  const starts = new Int32Array(tile.height + 1);
  for (const [row, { length }] of rows.entries()) starts[row + 1] = (starts[row] ?? 0) + length;
  const packed = { words: Int32Array.from(rows.flat()), starts, sum, moment };
  packedTiles.set(tile, byStride.set(stride, packed));
  return packed;
}
