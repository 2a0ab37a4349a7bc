import { expect, onTestFinished, test, vi } from 'vitest';
import { confirmSaves, UnsureSave } from '../../src/match/confirm-saves.js';
import type { Match } from '../../src/match/match.js';
import type { MatchStorage } from '../../src/match/storage.js';

const match = { id: 'm', revision: 1 } as Match;

test.each([
  ['save', (storage: MatchStorage) => storage.save(match, match)],
  ['insert', (storage: MatchStorage) => storage.insert(match)],
])('a silent database leaves time to answer Discord, after a failed %s', async (_name, write) => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const timesOut = () => new Promise<never>((_, reject) => setTimeout(reject, 2000, 'timeout'));
  const silent = { save: timesOut, insert: timesOut, get: timesOut } as unknown as MatchStorage;
  let failure: unknown;
  write(confirmSaves(silent)).catch((error: unknown) => (failure = error));

  await vi.advanceTimersByTimeAsync(2400);
  expect(failure).toBeUndefined();
  await vi.advanceTimersByTimeAsync(200);
  expect(failure).toBeInstanceOf(UnsureSave);
});
