/**
 * A mosaic's PNG scanlines as a zlib stream, made without visiting a pixel: each row of each tile is
 * compressed once, and a mosaic splices those rows together.
 */
import {
  BLOCK_END,
  copy,
  fixedPiece,
  LAST_BLOCK_START,
  literal,
  MAX_DISTANCE,
  MIN_COPY,
  writeLines,
  type BitStream,
  type Piece,
  type Word,
} from './deflate.js';
import { pack } from './packed-tile.js';
import type { Mosaic, Placed } from './tiles.js';

const ZLIB_HEADER = 0x7801;
const OPENING = [fixedPiece([LAST_BLOCK_START])];
const CLOSING = [fixedPiece([BLOCK_END])];
const ADLER_MODULUS = 65_521;
const MISPLACED = 'Tiles overlap, or reach outside their mosaic';

let scratch = new DataView(new ArrayBuffer(0));

/** By length and distance. A layout has few of them, and every frame needs them again. */
const runs = new Map<number, Piece>();

function backdrop(length: number): Word[] {
  if (length > MIN_COPY) return [literal(0), ...copy(length - 1, 1)];
  return Array.from({ length }, () => literal(0));
}

/** A copy from `distance` to the left, or with none, backdrop. */
function run(length: number, distance = 0): Piece {
  const key = length * MAX_DISTANCE + distance;
  const known = runs.get(key);
  if (known) return known;
  if (length < 0) throw new RangeError(MISPLACED);
  const piece = fixedPiece(distance === 0 ? backdrop(length) : copy(length, distance));
  runs.set(key, piece);
  return piece;
}

/** The longest series of tiles from `start` that repeats one to its left, and how far left. */
function findEcho(tiles: readonly Placed[], start: number): { count: number; distance: number } {
  const best = { count: 0, distance: 0 };
  for (let source = start - 1; source >= 0; source -= 1) {
    const distance = (tiles[start]?.x ?? 0) - (tiles[source]?.x ?? 0);
    let count = 0;
    while (isEcho(tiles[source + count], tiles[start + count], distance)) count += 1;
    if (count <= best.count) continue;
    best.count = count;
    best.distance = distance;
  }
  return best;
}

function isEcho(source: Placed | undefined, echo: Placed | undefined, distance: number): boolean {
  if (source === undefined || source.tile !== echo?.tile) return false;
  return source.y === echo.y && source.x + distance === echo.x && echo.tile.width >= MIN_COPY;
}

/** Plans the scanlines that cross just these tiles, which are given from left to right. */
function planStrip(tiles: readonly Placed[], width: number): Piece[] {
  const pieces: Piece[] = [];
  // A scanline opens with its filter, 0 for none, which passes for one more pixel of backdrop.
  let reached = -1;
  for (let next = 0, placed; (placed = tiles[next]);) {
    if (placed.x < 0) throw new RangeError(MISPLACED);
    if (placed.x !== reached) pieces.push(run(placed.x - reached));
    const { count, distance } = findEcho(tiles, next);
    next += Math.max(1, count);
    const last = tiles[next - 1] ?? placed;
    reached = last.x + last.tile.width;
    if (count > 0) {
      pieces.push(run(reached - placed.x, distance));
    } else {
      const { words, starts } = pack(placed.tile, width + 1);
      pieces.push({ words, starts, top: placed.y });
    }
  }
  pieces.push(run(width - reached));
  return pieces;
}

/** Adler-32 is linear in the bytes, and the backdrop is zero, so each tile adds its own share. */
function checksum({ width, height, tiles }: Mosaic): number {
  const stride = width + 1;
  const length = stride * height;
  let low = 1;
  let high = length;
  for (const { tile, x, y } of tiles) {
    const { sum, moment } = pack(tile, stride);
    low += sum;
    high += (length - (y * stride + x + 1)) * sum - moment;
  }
  return (high % ADLER_MODULUS) * 2 ** 16 + (low % ADLER_MODULUS);
}

function openStream({ width, height }: Mosaic): BitStream {
  // No byte costs more than 11 bits, even in the shortest and farthest copy.
  const capacity = 2 * (width + 1) * height + 16;
  if (scratch.byteLength < capacity) scratch = new DataView(new ArrayBuffer(capacity));
  scratch.setUint16(0, ZLIB_HEADER);
  return { view: scratch, length: 2, pending: 0, pendingCount: 0 };
}

/** The next call overwrites these bytes. */
export function compressScanlines(mosaic: Mosaic): Uint8Array {
  const tiles = mosaic.tiles.toSorted((one, other) => one.x - other.x);
  const cuts = new Set([mosaic.height]);
  for (const { tile, y } of tiles) cuts.add(y).add(y + tile.height);

  const stream = openStream(mosaic);
  writeLines(stream, OPENING);
  let line = 0;
  for (const cut of [...cuts].sort((one, other) => one - other)) {
    if (cut < 0 || cut > mosaic.height) throw new RangeError(MISPLACED);
    const crossed = tiles.filter(({ tile, y }) => y <= line && line < y + tile.height);
    writeLines(stream, planStrip(crossed, mosaic.width), line, cut);
    line = cut;
  }
  writeLines(stream, CLOSING);
  const end = stream.length + Math.sign(stream.pendingCount);
  scratch.setUint32(end, checksum(mosaic));
  return new Uint8Array(scratch.buffer, 0, end + 4);
}
