import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Option } from 'commander';
import { packageFile } from '../../src/core/package.js';
import { MODEL_FILE } from '../../src/games/othello/engine/model.js';
import { playMatch, type Game, type MatchOptions, type Player } from '../engine/match.js';

export type Play = (
  first: Player,
  second: Player,
  games: number,
  openings?: MatchOptions['openings'],
) => Promise<Game[]>;

export const WORK_OPTION = new Option('--work <folder>', 'where finished games are kept').default(
  'data/ladder',
);

/** Takes up the games kept for these weights and styles. */
export function journalled(folder: string, styles: unknown): Play {
  const hash = createHash('sha256').update(JSON.stringify(styles));
  for (const file of [MODEL_FILE, 'dist/othello.wasm'])
    hash.update(readFileSync(packageFile(file)));
  mkdirSync(folder, { recursive: true });
  const journal = join(folder, `${hash.digest('hex').slice(0, 16)}.jsonl`);
  return (first, second, games, openings = [[]]) =>
    playMatch(first, second, { openings, games, journal });
}
