import { durationOf, encodeGif, type Shot } from '../../render/gif.js';
import type { Mosaic } from '../../render/tiles.js';
import { partlyFlippedScene, placedScene, reachOf, stillScene } from './animation.js';
import type { Piece } from './art.js';
import { boardMosaic } from './picture.js';
import { START, type Ply, type Position } from './rules.js';
import type { Square } from './square.js';

interface Pace {
  readonly tickMs: number;
  /** The sizes through which a new disc grows. */
  readonly landing: readonly number[];
  /** The ticks that one disc takes to turn over. */
  readonly turn: number;
  /** The ticks by which each disc lags behind the one nearer the move. */
  readonly lag: number;
  /** How long the board rests after a move. */
  readonly restMs: number;
}

const SMOOTH: Pace = { tickMs: 30, landing: [0.5, 0.85, 1.08, 1], turn: 10, lag: 3, restMs: 350 };
const REPLAY: Pace = { tickMs: 50, landing: [0.85, 1], turn: 5, lag: 1, restMs: 400 };
const OPENING_MS = 60;
const REPLAY_ENDING_MS = 4000;

function flipMosaic(ply: Ply, pace: Pace, tick: number): Mosaic {
  const flipped: Square[] = [];
  const moving = new Map<Square, Piece>();
  for (const line of ply.lines) {
    for (const [distance, square] of line.entries()) {
      const turned = (tick - distance * pace.lag) / pace.turn;
      if (turned > 0.5) flipped.push(square);
      if (turned > 0 && turned < 1) {
        moving.set(square, { kind: 'turning', colour: ply.colour, turned });
      }
    }
  }
  return boardMosaic(partlyFlippedScene(ply, flipped, []), moving);
}

function moveShots(ply: Ply, pace: Pace): Shot[] {
  const landing = pace.landing.map((size) => (): Mosaic => {
    const disc: Piece = { kind: 'landing', colour: ply.colour, size };
    return boardMosaic(placedScene(ply), new Map([[ply.square, disc]]));
  });
  const ticks = pace.turn - 1 + (reachOf(ply) - 1) * pace.lag;
  const flips = Array.from({ length: ticks }, (_, tick) => () => flipMosaic(ply, pace, tick + 1));
  return [...landing, ...flips].map((frame) => ({ ms: pace.tickMs, frame }));
}

/** A board at rest between moves. Its legal moves would only flicker by. */
function restShot(position: Position, lastPly: Ply | null, ms: number): Shot {
  return { ms, frame: () => boardMosaic({ ...stillScene(position, lastPly), legal: [] }) };
}

/** The moves one after another, ending on the true still. */
function gameShots(plies: readonly Ply[], pace: Pace, endingMs: number): Shot[] {
  return plies.flatMap((ply, index) => [
    ...moveShots(ply, pace),
    index < plies.length - 1
      ? restShot(ply.after, ply, pace.restMs)
      : { ms: endingMs, frame: () => boardMosaic(stillScene(ply.after, ply)) },
  ]);
}

function smoothShots(plies: readonly Ply[]): Shot[] {
  const [first] = plies;
  if (first === undefined) throw new RangeError('There is no move to animate');
  return [restShot(first.before, null, OPENING_MS), ...gameShots(plies, SMOOTH, SMOOTH.tickMs)];
}

/** One or more consecutive moves, as a GIF that plays once. */
export const smoothGif = (plies: readonly Ply[]): Buffer => encodeGif(smoothShots(plies), 'once');

/** The milliseconds for which `smoothGif` plays. Nothing is drawn. */
export const smoothDuration = (plies: readonly Ply[]): number => durationOf(smoothShots(plies));

/** A whole game, as a GIF that lingers on its last position and starts again. */
export function replayGif(plies: readonly Ply[], onShot?: () => void): Buffer {
  const opening = restShot(plies[0]?.before ?? START, null, 2 * REPLAY.restMs);
  return encodeGif([opening, ...gameShots(plies, REPLAY, REPLAY_ENDING_MS)], 'loop', onShot);
}
