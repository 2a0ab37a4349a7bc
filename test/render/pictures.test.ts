import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { packageFile } from '../../src/core/package.js';
import { PEG_COLOURS } from '../../src/games/mastermind/art.js';
import { MASTERMIND_EXAMPLE } from '../../src/games/mastermind/example.js';
import { OTHELLO_EXAMPLE } from '../../src/games/othello/example.js';
import { drawHelp } from '../../src/render/help.js';
import { drawLogo } from '../../src/render/logo.js';
import { THEME } from '../../src/render/theme.js';
import { decode } from '../support/pixels.js';

const built = (path: string) => JSON.stringify(pathToFileURL(packageFile(`dist/src/${path}`)));

/** Draws every kind of lettering in a process of its own, where the fonts can be taken away. */
const SCRIPT = `
  import { createHash } from 'node:crypto';
  import { GlobalFonts } from '@napi-rs/canvas';
  import { drawHelp } from ${built('render/help.js')};
  import { MASTERMIND_EXAMPLE } from ${built('games/mastermind/example.js')};
  import { drawBoard as drawMastermind } from ${built('games/mastermind/picture.js')};
  import { CLASSIC } from ${built('games/mastermind/rules.js')};
  import { stillScene } from ${built('games/othello/animation.js')};
  import { drawBoard } from ${built('games/othello/picture.js')};
  import { START } from ${built('games/othello/rules.js')};
  import { drawStats } from ${built('render/stats.js')};

  const marks = [-2, 4].map((value, square) => ({ square, value, best: value > 0 }));
  const rows = ['rgyb', 'wdop', 'cmcm'].map((guess) => ({ guess, pins: null }));
  const pictures = [
    drawHelp([MASTERMIND_EXAMPLE]),
    drawBoard(stillScene(START, null, marks)),
    drawMastermind({ variant: CLASSIC, rows, cover: { state: 'closed' } }),
    drawStats({ ratings: [{ at: 0, rating: 1500 }], spread: [1, 2] }),
  ];
  console.log(JSON.stringify({
    families: GlobalFonts.families.map(({ family }) => family),
    hashes: pictures.map((picture) => createHash('sha256').update(picture).digest('hex')),
  }));
`;

function drawWith(env: Record<string, string>) {
  const options = { cwd: packageFile('.'), env: { ...process.env, ...env } };
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', SCRIPT], options);
  return JSON.parse(output.toString());
}

test('pictures are the same with no system fonts', () => {
  const bare = drawWith({ DISABLE_SYSTEM_FONTS_LOAD: '1' });
  expect(bare.families.sort()).toEqual(['Inter', 'Pinflip Inter']);
  expect(bare.hashes).toEqual(drawWith({}).hashes);
});

test('the teaching picture has pegs on the left and a board on the right', async () => {
  const picture = await decode(drawHelp([MASTERMIND_EXAMPLE, OTHELLO_EXAMPLE]));
  const left = { x: 0, y: 0, width: 220, height: 300 };
  expect([picture.width, picture.height]).toEqual([800, 600]);
  expect(picture.count(PEG_COLOURS.r.face, left)).toBeGreaterThan(3000);
  expect(picture.count(THEME.felt, left)).toBe(0);
  expect(picture.count(THEME.felt)).toBeGreaterThan(10_000);
});

test('the logo loses nothing when it is cropped to a circle', async () => {
  const picture = await decode(drawLogo());
  const rim = Array.from({ length: 360 }, (_, degrees) => (degrees * Math.PI) / 180).map((angle) =>
    picture.at({ x: 128 + 120 * Math.cos(angle), y: 128 + 120 * Math.sin(angle) }),
  );
  expect(new Set(rim)).toEqual(new Set([THEME.felt]));
  expect(Math.min(picture.count(THEME.black), picture.count(THEME.white))).toBeGreaterThan(10_000);
});
