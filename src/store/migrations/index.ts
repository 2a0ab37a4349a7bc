import type { Migration } from 'kysely';
import * as matches from './001-matches.js';
import * as settings from './002-settings.js';

/** Run in order of name. A released migration is never edited: add another. */
export const MIGRATIONS: Readonly<Record<string, Migration>> = {
  '001-matches': matches,
  '002-settings': settings,
};
