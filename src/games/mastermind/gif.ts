import { durationOf, encodeGif, type Shot } from '../../render/gif.js';
import { boardMosaic, type Motion } from './picture.js';
import type { Pins } from './rules.js';
import type { Scene, SceneRow } from './scene.js';

const TICK_MS = 40;
const PIN_MS = 160;
const PAUSE_MS = 280;
/** The sizes through which a peg grows as it lands. */
const LANDING = [0.5, 0.85, 1.1, 1];
const TICKS_PER_LID = 5;

const shotOf = (scene: Scene, ms: number, motion?: Motion): Shot => ({
  ms,
  frame: () => boardMosaic(scene, motion),
});

/** The pins as they appear: none, then one more at a time, black first. */
function pinSteps({ black, white }: Pins): Pins[] {
  return Array.from({ length: black + white + 1 }, (_, shown) => ({
    black: Math.min(shown, black),
    white: Math.max(0, shown - black),
  }));
}

function rowShots(scene: Scene, { guess, pins }: SceneRow): Shot[] {
  const withRow = (row: SceneRow): Scene => ({
    variant: scene.variant,
    rows: scene.rows.with(-1, row),
    cover: { state: 'closed' },
  });
  const unscored = (pegs: number): Scene => withRow({ guess: guess.slice(0, pegs), pins: null });
  return [
    shotOf(unscored(0), 2 * TICK_MS),
    ...Array.from(guess, (_, index) =>
      LANDING.map((landing) => shotOf(unscored(index + 1), TICK_MS, { landing })),
    ).flat(),
    shotOf(unscored(guess.length), PAUSE_MS),
    ...(pins === null ? [] : pinSteps(pins)).map((shown) =>
      shotOf(withRow({ guess, pins: shown }), PIN_MS, { scoring: true }),
    ),
  ];
}

function coverShots(scene: Scene): Shot[] {
  if (scene.cover.state !== 'open') return [];
  const lifting: Scene = { ...scene, cover: { ...scene.cover, state: 'lifting' } };
  return Array.from({ length: scene.variant.pegs * TICKS_PER_LID }, (_, tick) =>
    shotOf(lifting, tick === 0 ? PAUSE_MS : TICK_MS, { lifted: tick / TICKS_PER_LID }),
  );
}

function smoothShots(scene: Scene): Shot[] {
  const row = scene.rows.at(-1);
  return [...(row ? rowShots(scene, row) : []), ...coverShots(scene), shotOf(scene, TICK_MS)];
}

/** A GIF that plays once: the last row's pegs land, then its pins, then an open cover lifts. */
export const smoothGif = (scene: Scene): Buffer => encodeGif(smoothShots(scene), 'once');

/** The milliseconds for which `smoothGif` plays. Nothing is drawn. */
export const smoothDuration = (scene: Scene): number => durationOf(smoothShots(scene));
