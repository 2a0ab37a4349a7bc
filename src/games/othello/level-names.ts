import { LEVELS, type Level } from './levels.js';

export function isLevel(name: string | null | undefined): name is Level {
  return LEVELS.some((level) => level === name);
}
