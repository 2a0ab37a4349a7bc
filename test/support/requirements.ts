import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** For `describe.skipIf`. Says what is skipped, and in CI refuses to skip. */
export function lacks(what: string, present: boolean) {
  if (present) return false;
  if (process.env.CI === 'true') throw new Error(`CI must not skip the tests that need ${what}.`);
  process.stderr.write(`Skipped: the tests that need ${what}.\n`);
  return true;
}

export const referencePath = (name: string) =>
  fileURLToPath(new URL(`../../../shared/data/${name}`, import.meta.url));

export const lacksReferenceData = () =>
  lacks('the reference data in ../shared/data', existsSync(referencePath('')));

/** Call it inside a test, not while collecting them: the data may be absent. */
export const referenceLines = (name: string) =>
  readFileSync(referencePath(name), 'utf8').trim().split('\n');
