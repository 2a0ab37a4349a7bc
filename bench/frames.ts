import { setImmediate } from 'node:timers/promises';
import { deflateSync } from 'node:zlib';
import { Command } from 'commander';
import { pick, seededRandom, type Random } from '../src/core/random.js';
import { unwrap } from '../src/core/result.js';
import { smoothGif as smoothGuess } from '../src/games/mastermind/gif.js';
import { drawBoard as drawMastermind } from '../src/games/mastermind/picture.js';
import { CLASSIC, randomCode, scoreGuess, type Variant } from '../src/games/mastermind/rules.js';
import type { Scene } from '../src/games/mastermind/scene.js';
import { flippingScenes, placedScene, stillScene } from '../src/games/othello/animation.js';
import { replayGif, smoothGif } from '../src/games/othello/gif.js';
import { boardMosaic, drawBoard } from '../src/games/othello/picture.js';
import { legalMoves, play, START, type Ply } from '../src/games/othello/rules.js';
import { rasterise } from '../src/render/tiles.js';
import { drawPlainBoard } from './plain-board.js';

interface Cost {
  readonly ms: number;
  readonly meanKb: number;
  readonly maxKb: number;
}

const LARGEST: Variant = { pegs: 6, colours: 10, guesses: 15, repeats: false };
const FRAME_LIMITS = { shareOfPlain: 0.1, kb: 60 };
const REPLAY_LIMITS = { ms: 2000, kb: 3000 };

function randomGame(random: Random): Ply[] {
  const plies: Ply[] = [];
  for (let position = START; position.turn !== null;) {
    const ply = unwrap(play(position, pick(legalMoves(position), random)));
    plies.push(ply);
    position = ply.after;
  }
  return plies;
}

/** The board after each guess of a game that runs to its last row. */
function randomBoards(variant: Variant, random: Random): Scene[] {
  const secret = randomCode(variant, random);
  const rows = Array.from({ length: variant.guesses }, () => randomCode(variant, random)).map(
    (guess) => ({ guess, pins: scoreGuess(secret, guess) }),
  );
  return rows.map((_, index) => ({
    variant,
    rows: rows.slice(0, index + 1),
    cover: index === rows.length - 1 ? { state: 'open', secret } : { state: 'closed' },
  }));
}

/** The mean CPU time of the whole process, so that collecting the garbage is counted too. */
async function measure<Input>(inputs: Input[], draw: (input: Input) => Buffer): Promise<Cost> {
  const sizes: number[] = [];
  const start = process.cpuUsage();
  for (const input of inputs) {
    sizes.push(draw(input).length / 1000);
    // A canvas is freed only when the event loop turns.
    await setImmediate();
  }
  const { user, system } = process.cpuUsage(start);
  return {
    ms: (user + system) / 1000 / inputs.length,
    meanKb: sizes.reduce((sum, size) => sum + size) / sizes.length,
    maxKb: Math.max(...sizes),
  };
}

async function run(): Promise<void> {
  const random = seededRandom(1);
  const games = Array.from({ length: 20 }, () => randomGame(random));
  const scenes = games
    .flat()
    .flatMap((ply) => [placedScene(ply), ...flippingScenes(ply, 2), stillScene(ply.after, ply)]);
  const boardsOf = (variant: Variant): Scene[] =>
    Array.from({ length: 200 }, () => randomBoards(variant, random)).flat();
  const fewPlies = games.slice(0, 2).flat();

  const first = await measure(scenes.slice(0, 1), drawBoard);
  const plain = await measure(fewPlies, (ply) => drawPlainBoard(ply.after));
  const frames = {
    'Othello frame': await measure(scenes, drawBoard),
    'Mastermind frame, classic': await measure(boardsOf(CLASSIC), drawMastermind),
    'Mastermind frame, largest': await measure(boardsOf(LARGEST), drawMastermind),
  };
  const replay = await measure(games.slice(0, 3), (plies) => replayGif(plies));
  const costs: Record<string, Cost> = {
    'Baseline: full redraw, default PNG': plain,
    'Peer: the same tiles, zlib level 1': await measure(scenes.slice(0, 500), (scene) =>
      deflateSync(rasterise(boardMosaic(scene)), { level: 1 }),
    ),
    ...frames,
    'First frame of a process': first,
    'Othello move as a GIF': await measure(fewPlies, (ply) => smoothGif([ply])),
    'Mastermind guess as a GIF': await measure(boardsOf(CLASSIC).slice(0, 100), smoothGuess),
    'Othello replay': replay,
  };

  const table = Object.entries(costs).map(([name, { ms, meanKb, maxKb }]) => [
    name,
    {
      'CPU ms': Number(ms.toPrecision(3)),
      '× baseline': Number((ms / plain.ms).toPrecision(2)),
      'mean KB': Math.round(meanKb),
      'max KB': Math.round(maxKb),
    },
  ]);
  console.table(Object.fromEntries(table));

  const verdicts = {
    'A frame takes at most a tenth of the baseline, and 60 KB': Object.values(frames).every(
      ({ ms, maxKb }) => ms <= plain.ms * FRAME_LIMITS.shareOfPlain && maxKb <= FRAME_LIMITS.kb,
    ),
    'A replay takes at most 2 s, and 3 MB':
      replay.ms <= REPLAY_LIMITS.ms && replay.maxKb <= REPLAY_LIMITS.kb,
  };
  for (const [target, met] of Object.entries(verdicts)) {
    console.log(`${target}: ${met ? 'met' : 'MISSED'}`);
    if (!met) process.exitCode = 1;
  }
}

export const framesBench = new Command('frames')
  .description('the CPU time and size of each kind of picture, beside a plain redraw')
  .action(run);
