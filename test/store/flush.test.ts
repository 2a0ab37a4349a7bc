import { fstatSync, statSync } from 'node:fs';
import { open, type FileHandle } from 'node:fs/promises';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { newSqlite } from '../support/databases.js';
import { played, resigned, sampleMatch, storeAt } from './samples.js';

const [A, B, C, D] = [sampleMatch('a'), sampleMatch('b'), sampleMatch('c'), sampleMatch('d')];

/** Four games on a disk whose flushes end only when the test says so. */
async function onSlowDisk() {
  const path = newSqlite();
  const store = await storeAt(path);
  for (const match of [A, B, C, D]) await store.matches.insert(match);
  const file = await open(process.execPath);
  await file.close();
  const flushes: { inode: number; end: () => void; fail: (error: Error) => void }[] = [];
  const spy = vi
    .spyOn(Object.getPrototypeOf(file) as FileHandle, 'datasync')
    .mockImplementation(function (this: { fd: number }) {
      const inode = fstatSync(this.fd).ino;
      return new Promise<void>((end, fail) => flushes.push({ inode, end, fail }));
    });
  onTestFinished(() => {
    spy.mockRestore();
    for (const { end } of flushes) end();
  });
  return { path, store, flushes };
}

test('a save is heard of only once it is flushed, while other games go on and share a flush', async () => {
  const { path, store, flushes } = await onSlowDisk();
  const heard: string[] = [];
  const listen = (name: string, work: Promise<unknown>) => {
    void work.then(() => heard.push(name));
    return nextTurn();
  };

  await listen('a saved', store.matches.save(A, played(A, 'f5')));
  await listen('b saved', store.matches.save(B, played(B, 'f5')));
  await listen('c resigned', store.matches.save(C, resigned(C)));
  await listen('a read', store.matches.get('a'));
  await listen('d read', store.matches.get('d'));
  await listen('beat', store.sweeps.beat({ count: 1, ids: [0] }, 0));
  const board = { messageId: '1', otherMessages: [], shownVersion: 0, version: 0 };
  await listen('board', store.boards.record('d', { ...board, status: 'done' }));
  expect(heard).toEqual(['d read', 'beat', 'board']);
  expect(flushes).toMatchObject([{ inode: statSync(`${path}-wal`).ino }]);

  flushes[0]!.end();
  await nextTurn();
  expect(heard).toEqual(['d read', 'beat', 'board', 'a saved']);
  flushes[1]!.end();
  await nextTurn();
  expect(heard.slice(4).sort()).toEqual(['a read', 'b saved', 'c resigned']);
  expect(flushes).toHaveLength(2);
});

test('after a flush fails, its move is not read back and nothing more counts as saved', async () => {
  const { store, flushes } = await onSlowDisk();
  const saving = store.matches.save(A, played(A, 'f5'));
  await nextTurn();
  flushes[0]!.fail(new Error('EIO'));
  await expect(saving).rejects.toThrow('EIO');
  await expect(store.matches.get('a')).rejects.toThrow('EIO');
  await expect(store.ping()).rejects.toThrow('EIO');
});
