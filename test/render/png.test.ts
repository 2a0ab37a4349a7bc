import { inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { seededRandom } from '../../src/core/random.js';
import { createPalette } from '../../src/render/palette.js';
import { encodePng } from '../../src/render/png.js';
import { compressScanlines } from '../../src/render/scanlines.js';
import { THEME } from '../../src/render/theme.js';
import { createTileSet, rasterise, type Mosaic, type Placed } from '../../src/render/tiles.js';
import { decode } from '../support/pixels.js';

const palette = createPalette([[THEME.black, THEME.white]]);

/** Tiles from plain to noisy, in sizes on both sides of DEFLATE's limits. */
const tiles = fc
  .record({
    width: fc.oneof(fc.integer({ min: 1, max: 12 }), fc.integer({ min: 255, max: 265 })),
    height: fc.integer({ min: 1, max: 40 }),
    shades: fc.constantFrom(1, 2, 256),
    seed: fc.nat(),
  })
  .map(({ width, height, shades, seed }) => {
    const random = seededRandom(seed);
    const pixels = Uint8Array.from({ length: width * height }, () => 255 - random(shades));
    return { width, height, pixels };
  });

/** A few tiles, some of them repeated, side by side with gaps and at different heights. */
const mosaics = fc
  .tuple(
    fc.array(tiles, { minLength: 1, maxLength: 3 }),
    fc.array(fc.tuple(fc.nat(), fc.constantFrom(0, 0, 1, 2, 3, 259), fc.constantFrom(0, 0, 7))),
  )
  .map(([choices, places]): Mosaic => {
    let right = 0;
    const placed = places.map(([choice, gap, y]): Placed => {
      const tile = choices[choice % choices.length]!;
      right += gap + tile.width;
      return { tile, x: right - tile.width, y };
    });
    return { width: Math.max(1, right), height: 47, palette, tiles: placed.toReversed() };
  });

test('zlib reads back the pixels of any mosaic, and accepts the checksum', () => {
  fc.assert(
    fc.property(mosaics, (mosaic) => {
      const pixels = rasterise(mosaic);
      const scanlines = Array.from({ length: mosaic.height }, (_, y) => [
        Buffer.of(0),
        pixels.subarray(y * mosaic.width, (y + 1) * mosaic.width),
      ]);
      const inflated = inflateSync(compressScanlines(mosaic));
      expect(inflated.equals(Buffer.concat(scanlines.flat()))).toBe(true);
    }),
    { seed: 1, numRuns: 200 },
  );
});

const dot = { width: 4, height: 4, pixels: new Uint8Array(16).fill(1) };
const mosaicOf = (...corners: [number, number][]): Mosaic => ({
  width: 10,
  height: 8,
  palette,
  tiles: corners.map(([x, y]) => ({ tile: dot, x, y })),
});

test('the PNG shows its tiles on the backdrop', async () => {
  const picture = await decode(encodePng(mosaicOf([4, 2])));
  expect([picture.count(THEME.black), picture.count(THEME.backdrop)]).toEqual([16, 64]);
  expect(picture.at({ x: 2, y: 1 })).toBe(THEME.black);
});

test.each([
  ['overlap', mosaicOf([0, 0], [3, 3])],
  ['pass the right edge', mosaicOf([7, 0])],
  ['pass the left edge', mosaicOf([-1, 0])],
  ['pass the top', mosaicOf([0, -1])],
  ['pass the bottom', mosaicOf([0, 5])],
])('tiles that %s are refused', (_, mosaic) => {
  expect(() => encodePng(mosaic)).toThrow('outside');
});

test('a tile is painted once, until the full cache drops it', () => {
  const place = createTileSet(palette, 2 * 20 * 20);
  const paint = vi.fn<() => void>();
  const paintedAfter = (key: string) => {
    place(key, { x: 0, y: 0, width: 10, height: 10 }, paint);
    return paint.mock.calls.length;
  };
  expect(['a', 'b', 'a', 'c', 'b', 'a'].map(paintedAfter)).toEqual([1, 2, 2, 3, 3, 4]);
});
