import { createCanvas, loadImage, type SKRSContext2D } from '@napi-rs/canvas';
import { rgbOf } from '../../src/render/palette.js';
import type { Box, Point } from '../../src/render/pen.js';
import { SCALE, type Hex } from '../../src/render/theme.js';

export type Picture = ReturnType<typeof pictureOn>;

/** Decodes files with Skia, one on top of another, and gives the canvas after each. */
async function* stack(layers: readonly Buffer[]) {
  let context: SKRSContext2D | undefined;
  for (const layer of layers) {
    const image = await loadImage(layer);
    context ??= createCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    yield context;
  }
}

export async function decode(...layers: Buffer[]) {
  let top: SKRSContext2D | undefined;
  for await (const context of stack(layers)) top = context;
  return pictureOn(top!);
}

/** Points and boxes are in the layout's units. */
function pictureOn(context: SKRSContext2D) {
  const { width, height } = context.canvas;
  const rgba = Buffer.from(context.getImageData(0, 0, width, height).data.buffer);
  const pixel = (x: number, y: number) => 4 * (Math.floor(y) * width + Math.floor(x));

  /** The pixels of a box, each as 0xRRGGBB. */
  const within = (box: Box) => {
    const across = Math.round(box.width * SCALE);
    return Array.from({ length: across * Math.round(box.height * SCALE) }, (_, at) =>
      rgba.readUIntBE(pixel(box.x * SCALE + (at % across), box.y * SCALE + at / across), 3),
    );
  };
  const whole = { x: 0, y: 0, width: width / SCALE, height: height / SCALE };
  return {
    width,
    height,
    rgba,
    within,
    at: ({ x, y }: Point) =>
      `#${rgba.toString('hex', pixel(x * SCALE, y * SCALE), pixel(x * SCALE, y * SCALE) + 3)}`,
    count(colour: Hex, box: Box = whole) {
      const wanted = Buffer.from(rgbOf(colour)).readUIntBE(0, 3);
      return within(box).filter((rgb) => rgb === wanted).length;
    },
  };
}

export const greyOf = (rgb: number) =>
  0.299 * (rgb >> 16) + 0.587 * ((rgb >> 8) & 255) + 0.114 * (rgb & 255);

/** Splits a GIF into its frames, each rewrapped as a GIF of its own for `decode`. */
export function readGif(gif: Buffer) {
  const headerLength = 13 + 3 * 2 ** ((gif[10]! & 7) + 1);
  const skipBlocks = (from: number) => {
    let at = from;
    while (gif[at] !== 0) at += gif.readUInt8(at) + 1;
    return at + 1;
  };
  const loops = gif.toString('latin1', headerLength + 3, headerLength + 14) === 'NETSCAPE2.0';
  const frames = [];
  for (let at = loops ? skipBlocks(headerLength + 2) : headerLength; gif[at] !== 0x3b;) {
    if (gif.readUInt16BE(at) !== 0x21f9 || gif[at + 8] !== 0x2c) throw new Error('Not a frame');
    const end = skipBlocks(at + 19);
    frames.push({
      ms: 10 * gif.readUInt16LE(at + 4),
      leftInPlace: ((gif[at + 3]! >> 2) & 7) === 1,
      width: gif.readUInt16LE(at + 13),
      height: gif.readUInt16LE(at + 15),
      file: Buffer.concat([gif.subarray(0, headerLength), gif.subarray(at, end), gif.subarray(-1)]),
    });
    at = end;
  }
  const files = frames.map(({ file }) => file);
  return {
    loops,
    frames,
    ms: frames.reduce((total, { ms }) => total + ms, 0),
    last: () => decode(...files),
    /** What `look` finds in the picture after each frame. */
    async watch<Seen>(look: (picture: Picture) => Seen) {
      const seen: Seen[] = [];
      for await (const context of stack(files)) seen.push(look(pictureOn(context)));
      return seen;
    },
  };
}
