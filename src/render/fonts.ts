import { createRequire } from 'node:module';
import { GlobalFonts } from '@napi-rs/canvas';

// A name of our own, so that an Inter installed on the machine is never picked instead.
const FAMILY = 'Pinflip Inter';
const FILE = createRequire(import.meta.url).resolve(
  '@fontsource/inter/files/inter-latin-700-normal.woff2',
);

// Without a font the canvas draws text as nothing at all, and says nothing.
if (GlobalFonts.registerFromPath(FILE, FAMILY) === null) {
  throw new Error(`The font ${FILE} could not be loaded`);
}

/** The height of capitals and digits, as a share of the font's size. */
export const CAP_HEIGHT = 0.727;

export const fontOf = (size: number): string => `700 ${size}px "${FAMILY}"`;
