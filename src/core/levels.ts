/** The computer's named levels, weakest first. `classic` flips the most discs and is off the ladder. */
export const FIXED_LEVELS = ['beginner', 'classic', 'casual', 'club', 'expert', 'master'] as const;

/** `auto` plays at the member's own strength. */
export const LEVELS = ['auto', ...FIXED_LEVELS] as const;

export type FixedLevel = (typeof FIXED_LEVELS)[number];
export type Level = (typeof LEVELS)[number];

export const DEFAULT_LEVEL: Level = 'auto';

/** A step of the ladder: a whole number from `WEAKEST` to `STRONGEST`. */
export type Strength = number;

export const WEAKEST: Strength = 1;
export const STRONGEST: Strength = 20;

/** How well the computer plays one game. */
export type Skill = FixedLevel | Strength;

/** For `classic`, the step that is nearest to it. */
const STRENGTHS: Readonly<Record<FixedLevel, Strength>> = {
  beginner: 2,
  classic: 2,
  casual: 7,
  club: 11,
  expert: 15,
  master: STRONGEST,
};

export const strengthOf = (skill: Skill): Strength =>
  typeof skill === 'number' ? skill : STRENGTHS[skill];

export function isLevel(name: string | null | undefined): name is Level {
  return LEVELS.some((level) => level === name);
}

export function isStrength(value: number): boolean {
  return Number.isInteger(value) && value >= WEAKEST && value <= STRONGEST;
}
