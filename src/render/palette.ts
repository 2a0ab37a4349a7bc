import { THEME, type Hex } from './theme.js';

export type Rgb = readonly [red: number, green: number, blue: number];

/** Two colours that meet at an edge, and so need the shades between them. */
export type Edge = readonly [Hex, Hex];

/** At most 255 colours, which leaves a GIF one index for "unchanged". The backdrop is first. */
export interface Palette {
  readonly colours: readonly Rgb[];
  /** The index of the nearest colour to 0xRRGGBB. */
  readonly indexOf: (rgb: number) => number;
}

export const MAX_COLOURS = 255;
const STEPS_PER_EDGE = 4;

const unpack = (rgb: number): Rgb => [rgb >> 16, (rgb >> 8) & 255, rgb & 255];

export const rgbOf = (colour: Hex): Rgb => unpack(Number.parseInt(colour.slice(1), 16));

/** The colour that lies `share` of the way from one to the other. */
export function mix(from: Hex, to: Hex, share: number): Hex {
  const target = rgbOf(to);
  const channels = rgbOf(from).map((start, channel) =>
    Math.round(start + ((target[channel] ?? 0) - start) * share),
  );
  return `#${Buffer.from(channels).toString('hex')}`;
}

function nearest(colours: readonly Rgb[], [red, green, blue]: Rgb): number {
  const distances = colours.map(
    (other) => 3 * (other[0] - red) ** 2 + 4 * (other[1] - green) ** 2 + 2 * (other[2] - blue) ** 2,
  );
  return distances.indexOf(Math.min(...distances));
}

/** The palette is fixed before anything is drawn, so that each tile can wait until it is needed. */
export function createPalette(edges: readonly Edge[]): Palette {
  const shades = edges.flatMap(([from, to]) =>
    Array.from({ length: STEPS_PER_EDGE + 1 }, (_, step) => mix(from, to, step / STEPS_PER_EDGE)),
  );
  const colours = [...new Set([THEME.backdrop, ...shades])].map(rgbOf);
  if (colours.length > MAX_COLOURS) {
    throw new RangeError(`A palette holds ${MAX_COLOURS} colours, not ${colours.length}`);
  }
  const known = new Map<number, number>();
  const indexOf = (rgb: number): number => {
    const index = known.get(rgb) ?? nearest(colours, unpack(rgb));
    known.set(rgb, index);
    return index;
  };
  return { colours, indexOf };
}
