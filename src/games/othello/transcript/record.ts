import { readGgf } from './ggf.js';
import type { Embedded } from './replay.js';
import { isSgf, readSgf } from './sgf.js';

/** How both SGF and GGF open. */
export const RECORD = String.raw`\(\s{0,64};\s{0,64}[A-Za-z]{1,2}\s{0,8}\[`;

export function readRecord(text: string, start: number, line: number): Embedded {
  return (isSgf(text, start) ? readSgf : readGgf)(text, start, line);
}
