// Synthesises assets/sounds. The encoder is LAME, which must be on the PATH.

import { execFileSync } from 'node:child_process';
import { packageFile } from '../src/core/package.js';
import type { Sound } from '../src/discord/sound/soundboard.js';

const RATE = 44_100;
/** Half of full scale, since these play over people's voices. */
const PEAK = 0.5;
/** A softer start than this would blur a click, and a harder one would pop. */
const ATTACK = 0.002;
/** After this many decays a note is too faint to hear. */
const DECAYS = 6;

/** Something struck. Times are in seconds, and `decay` is how soon it falls to 1/e. */
interface Note {
  readonly at: number;
  readonly hertz: number;
  readonly decay: number;
}

/** A wooden bar's first modes, as multiples of its pitch. The higher are fainter, and die sooner. */
const MODES = [1, 2.76, 5.4];

const tune = (gap: number, ...pitches: number[]): Note[] =>
  pitches.map((hertz, index) => ({
    at: index * gap,
    hertz,
    decay: index === pitches.length - 1 ? 0.16 : 0.08,
  }));

const SCORES: Record<Sound, readonly Note[]> = {
  // A disc meets the board, and settles.
  place: [
    { at: 0, hertz: 620, decay: 0.018 },
    { at: 0.03, hertz: 930, decay: 0.005 },
  ],
  skip: tune(0.14, 440, 440),
  win: tune(0.11, 523, 659, 784, 1047),
  loss: tune(0.2, 392, 311, 262),
};

function strike({ at, hertz, decay }: Note, time: number): number {
  const age = Math.max(0, time - at);
  const modes = MODES.map(
    (mode) => (Math.sin(2 * Math.PI * hertz * mode * age) * Math.exp((-age * mode) / decay)) / mode,
  );
  return Math.min(1, age / ATTACK) * modes.reduce((sum, it) => sum + it);
}

function samplesOf(notes: readonly Note[]): Int16Array {
  const seconds = Math.max(...notes.map(({ at, decay }) => at + DECAYS * decay));
  const wave = Array.from({ length: seconds * RATE }, (_, index) =>
    notes.reduce((sum, note) => sum + strike(note, index / RATE), 0),
  );
  const loudest = wave.reduce((most, it) => Math.max(most, Math.abs(it)), 0);
  return Int16Array.from(wave, (it) => (it / loudest) * PEAK * 2 ** 15);
}

for (const [name, notes] of Object.entries(SCORES)) {
  const raw = ['-r', '-s', String(RATE / 1000), '-m', 'm'];
  const file = packageFile(`assets/sounds/${name}.mp3`);
  execFileSync('lame', ['--quiet', ...raw, '-b', '64', '-', file], { input: samplesOf(notes) });
}
