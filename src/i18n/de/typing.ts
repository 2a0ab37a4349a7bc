import type { Typing } from '../translation.js';

/** With every ending, or `roter` and `rotem` would be read as `rote` and a peg's letter. */
const declined = (...stems: string[]): string =>
  stems.flatMap((stem) => ['', 'e', 'em', 'en', 'er', 'es'].map((end) => stem + end)).join(' ');

export const typing: Typing = {
  colours: {
    r: declined('rot'),
    g: declined('grün', 'gruen'),
    y: declined('gelb'),
    b: declined('blau'),
    w: declined('weiß', 'weiss'),
    d: declined('schwarz'),
    o: 'orange',
    p: 'lila violett',
    c: `${declined('türkis', 'tuerkis')} cyan zyan`,
    m: 'magenta pink rosa',
  },
  and: 'und',
};
