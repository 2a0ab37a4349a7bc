import { crc32 } from 'node:zlib';
import type { Palette } from './palette.js';
import { compressScanlines } from './scanlines.js';
import type { Frame } from './tiles.js';

const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
const BIT_DEPTH = 8;
const INDEXED_COLOUR = 3;

function uint32(value: number): Buffer {
  const bytes = Buffer.allocUnsafe(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, data: Buffer): Buffer[] {
  return [uint32(data.length), Buffer.from(type), data, uint32(crc32(data, crc32(type)))];
}

const paletteChunks = new WeakMap<Palette, Buffer[]>();

function paletteChunk(palette: Palette): Buffer[] {
  const parts = paletteChunks.get(palette) ?? chunk('PLTE', Buffer.from(palette.colours.flat()));
  paletteChunks.set(palette, parts);
  return parts;
}

export function encodePng(frame: Frame): Buffer {
  const format = Buffer.from([BIT_DEPTH, INDEXED_COLOUR, 0, 0, 0]);
  return Buffer.concat([
    SIGNATURE,
    ...chunk('IHDR', Buffer.concat([uint32(frame.width), uint32(frame.height), format])),
    ...paletteChunk(frame.palette),
    ...chunk('IDAT', compressScanlines(frame)),
    ...chunk('IEND', Buffer.alloc(0)),
  ]);
}
