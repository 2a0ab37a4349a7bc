import { createRequire } from 'node:module';
import { createCanvas, loadImage } from '@napi-rs/canvas';

/** A PNG, and how many milliseconds it stays. */
export interface Still {
  readonly png: Buffer;
  readonly ms: number;
}

type Palette = number[][];

/** The part of gifenc that is used here; it ships no types. */
interface Gifenc {
  readonly quantize: (rgba: Uint8Array, colours: number) => Palette;
  readonly applyPalette: (rgba: Uint8Array, palette: Palette) => Uint8Array;
  readonly GIFEncoder: () => {
    writeFrame(pixels: Uint8Array, width: number, height: number, options: object): void;
    finish(): void;
    bytes(): Uint8Array;
  };
}

const { quantize, applyPalette, GIFEncoder } = createRequire(import.meta.url)('gifenc') as Gifenc;

const UNCHANGED = 255;
const LEAVE_IN_PLACE = 1;

/** A looping GIF of screenshots. Pixels that stay the same are left out, which keeps it small. */
export async function film(stills: readonly Still[]): Promise<Uint8Array> {
  const images = await Promise.all(stills.map(({ png }) => loadImage(png)));
  const { width = 0, height = 0 } = images[0] ?? {};
  const strip = createCanvas(width, height * images.length).getContext('2d');
  images.forEach((image, index) => strip.drawImage(image, 0, index * height));
  const rgba = new Uint8Array(strip.getImageData(0, 0, width, height * images.length).data);
  const colours = quantize(rgba, UNCHANGED);
  const indexed = applyPalette(rgba, colours);
  const palette = Array.from({ length: UNCHANGED + 1 }, (_, index) => colours[index] ?? [0, 0, 0]);

  const encoder = GIFEncoder();
  const size = width * height;
  stills.forEach(({ ms }, index) => {
    const pixels = indexed
      .subarray(index * size, (index + 1) * size)
      .map((colour, at) => (colour === indexed[(index - 1) * size + at] ? UNCHANGED : colour));
    const own = index === 0 ? { palette } : { transparent: true, transparentIndex: UNCHANGED };
    encoder.writeFrame(pixels, width, height, { ...own, delay: ms, dispose: LEAVE_IN_PLACE });
  });
  encoder.finish();
  return encoder.bytes();
}
