import type { Translate } from '../../i18n/translate.js';
import type { Animation } from '../../store/settings.js';
import type { Picture } from '../messages/message.js';

/** The least time between two edits of a board. */
export const FRAME_GAP_MS = 500;

/** One picture of an animation. It is drawn only when it is about to be sent. */
export interface Frame {
  /** A `still` is a true position. A `step` or a `gif` is on the way to one. */
  readonly kind: 'still' | 'step' | 'gif';
  /** When there are too many frames, the lightest go first. */
  readonly weight: number;
  /** How long a GIF needs to play out. */
  readonly holdMs?: () => number;
  readonly draw: (t: Translate) => Picture | null;
}

const SHOWN: Readonly<Record<Animation, readonly Frame['kind'][]>> = {
  steps: ['step', 'still'],
  smooth: ['gif', 'still'],
  off: [],
};

/** The frames that a style of animation shows. The last always stays. */
export function framesFor(animation: Animation, frames: readonly Frame[]): Frame[] {
  return frames.filter(
    ({ kind }, at) => at === frames.length - 1 || SHOWN[animation].includes(kind),
  );
}

/** Cuts an animation down to `most` frames. The last always stays. */
export function trimFrames(frames: readonly Frame[], most: number): Frame[] {
  if (frames.length <= most) return [...frames];
  const optional = frames.slice(0, -1);
  const kept = optional.toSorted((a, b) => b.weight - a.weight).slice(0, Math.max(0, most - 1));
  return [...optional.filter((frame) => kept.includes(frame)), ...frames.slice(-1)];
}
