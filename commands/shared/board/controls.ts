import type { Game } from '../../../src/core/game.js';
import { defineControl, type Control } from '../../../src/discord/interactions/control.js';

export const RESIGN = defineControl('resign', 'match');

/** The controls that many games have, each under its game's name. */
export function controlsOf({ name }: Pick<Game, 'name'>): Record<
  'accept' | 'decline' | 'hint' | 'review' | 'rematch',
  Control<'match'>
> & {
  readonly undo: Control<'match' | 'version'>;
  readonly move: Control<'match' | 'version' | 'move'>;
  readonly hintMove: Control<'match' | 'version' | 'move'>;
} {
  return {
    accept: defineControl(`${name}-accept`, 'match'),
    decline: defineControl(`${name}-decline`, 'match'),
    hint: defineControl(`${name}-hint`, 'match'),
    review: defineControl(`${name}-review`, 'match'),
    rematch: defineControl(`${name}-rematch`, 'match'),
    undo: defineControl(`${name}-undo`, 'match', 'version'),
    move: defineControl(`${name}-move`, 'match', 'version', 'move'),
    hintMove: defineControl(`${name}-hint-move`, 'match', 'version', 'move'),
  };
}
