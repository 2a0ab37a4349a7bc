// SQLite's own flush, `synchronous = full`, would stop every game for each save. So a commit only
// writes the log, which is flushed here, off the main thread, before its caller hears of it.

import { open, type FileHandle } from 'node:fs/promises';

export interface Flusher {
  /** Notes a statement of the caller who holds the connection. */
  noteWrite(parameters: readonly unknown[]): void;
  /** A row that is still on its way to the disk must not be shown by a reader either. */
  noteRead(rows: readonly unknown[]): void;
  /** Ends that caller's turn, and resolves once all that it has noted is on the disk. */
  settle(): Promise<void>;
  close(): Promise<void>;
}

/** The commits that share one flush. */
interface Batch {
  /** Their parameters, among which are the ids of the rows that they wrote. */
  readonly values: Set<unknown>;
  readonly flushed: Promise<void>;
}

export function createFlusher(logPath: string): Flusher {
  let log: FileHandle | undefined;
  let flushing: Batch | null = null;
  let waiting: Batch | null = null;
  /** Null while the caller has nothing to wait for. */
  let noted: unknown[] | null = null;

  // After a failure the system may drop what it could not write, so all later batches fail too.
  async function flushAfter(earlier: Batch | null): Promise<void> {
    await earlier?.flushed;
    [flushing, waiting] = [waiting, null];
    log ??= await open(logPath, 'r+');
    await log.datasync();
    flushing = null;
  }

  const isUnflushed = (row: unknown): boolean => {
    const { id } = row as { id?: unknown };
    return flushing?.values.has(id) === true || waiting?.values.has(id) === true;
  };

  return {
    noteWrite(parameters) {
      (noted ??= []).push(...parameters);
    },
    noteRead(rows) {
      if (rows.some(isUnflushed)) noted ??= [];
    },
    async settle() {
      if (noted === null) return;
      waiting ??= { values: new Set(), flushed: flushAfter(flushing) };
      for (const value of noted) waiting.values.add(value);
      noted = null;
      await waiting.flushed;
    },
    async close() {
      // Whoever waited for a flush that failed has been told.
      await (waiting ?? flushing)?.flushed.catch(() => {});
      await log?.close();
    },
  };
}
