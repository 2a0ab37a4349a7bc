import { crc32, deflateSync } from 'node:zlib';
import type { Palette } from './palette.js';
import { compressScanlines } from './scanlines.js';
import { rasterise, type Mosaic } from './tiles.js';

const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
const BIT_DEPTH = 8;
const INDEXED_COLOUR = 3;
/** With its palette and headers, a file then stays under 60 KB. */
const MAX_SPLICED_BYTES = 58_000;

function uint32(value: number): Buffer {
  const bytes = Buffer.allocUnsafe(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, data: Uint8Array): Uint8Array[] {
  return [uint32(data.length), Buffer.from(type), data, uint32(crc32(data, crc32(type)))];
}

const paletteChunks = new WeakMap<Palette, Uint8Array[]>();

function paletteChunk(palette: Palette): Uint8Array[] {
  const parts = paletteChunks.get(palette) ?? chunk('PLTE', Buffer.from(palette.colours.flat()));
  paletteChunks.set(palette, parts);
  return parts;
}

/** Only the fullest large boards need zlib, which is slower but finds more to repeat. */
function imageData(mosaic: Mosaic): Uint8Array {
  const spliced = compressScanlines(mosaic);
  if (spliced.length <= MAX_SPLICED_BYTES) return spliced;
  // A column of backdrop on the left serves as each scanline's filter byte, 0 for none.
  const tiles = mosaic.tiles.map((placed) => ({ ...placed, x: placed.x + 1 }));
  return deflateSync(rasterise({ ...mosaic, width: mosaic.width + 1, tiles }), { level: 1 });
}

export function encodePng(mosaic: Mosaic): Buffer {
  const format = Buffer.from([BIT_DEPTH, INDEXED_COLOUR, 0, 0, 0]);
  return Buffer.concat([
    SIGNATURE,
    ...chunk('IHDR', Buffer.concat([uint32(mosaic.width), uint32(mosaic.height), format])),
    ...paletteChunk(mosaic.palette),
    ...chunk('IDAT', imageData(mosaic)),
    ...chunk('IEND', Buffer.alloc(0)),
  ]);
}
