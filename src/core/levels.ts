/** The computer's levels, weakest first. `classic` flips the most discs and is off the ladder. */
export const LEVELS = ['beginner', 'classic', 'casual', 'club', 'expert', 'master'] as const;

export type Level = (typeof LEVELS)[number];

export const DEFAULT_LEVEL: Level = 'casual';

export function isLevel(name: string | null | undefined): name is Level {
  return LEVELS.some((level) => level === name);
}
