import { VERSION } from '../core/package.js';
import { START_BOARD } from '../games/othello/engine/board.js';
import { hasSimd, NO_SIMD } from '../games/othello/engine/core.js';
import { createEngine } from '../games/othello/engine/engine.js';
import { attempt, ok, warn, type Findings } from './finding.js';

const REINSTALL = 'Install Pinflip again, with npm ci in a checkout.';

/** The number of Othello games that are six moves long. */
const LINES_OF_SIX = 8200n;

async function* checkEngine(): Findings {
  const lines = createEngine().core.perft(START_BOARD.mover, START_BOARD.other, 6);
  if (lines !== LINES_OF_SIX) throw new Error('it miscounts moves');
  yield hasSimd() ? ok('The Othello engine runs, with SIMD.') : warn(NO_SIMD);
}

async function* checkFont(): Findings {
  // Loaded here, since either may throw as it loads.
  const { createCanvas } = await import('@napi-rs/canvas');
  const { fontOf } = await import('../render/fonts.js');
  const canvas = createCanvas(32, 32);
  Object.assign(canvas.getContext('2d'), { font: fontOf(24) }).fillText('a1', 0, 24);
  if (!canvas.data().some(Boolean)) throw new Error('text comes out blank');
  yield ok('The bundled font draws.');
}

export async function* checkMachine(): Findings {
  // require-node.js has already spoken if this Node is too old.
  const { platform, arch, versions } = process;
  yield ok(`Pinflip ${VERSION} on Node ${versions.node}, ${platform} ${arch}.`);
  yield* attempt(checkEngine(), 'The Othello engine does not run', REINSTALL);
  yield* attempt(checkFont(), 'Pictures cannot be drawn', REINSTALL);
}
