import type { Code, Pins, Variant } from './rules.js';

/** A row's pins are null while its pegs have landed and its pins have not. */
export interface SceneRow {
  readonly guess: Code;
  readonly pins: Pins | null;
}

/** A covered code is not in the scene at all, so no picture can give it away. */
export type Cover =
  | { readonly state: 'closed' }
  | { readonly state: 'lifting' | 'open'; readonly secret: Code };

/** All that one picture of the board shows. */
export interface Scene {
  readonly variant: Variant;
  readonly rows: readonly SceneRow[];
  readonly cover: Cover;
}
