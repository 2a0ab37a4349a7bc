// Loaded into a measured process ahead of its own code, to answer questions from the parent.

import { isMainThread, type Worker } from 'node:worker_threads';

export type Question = 'vitals' | 'vitals-after-gc' | 'kill-worker';

export interface Vitals {
  /** Of every thread, since the process began. */
  readonly cpuMs: number;
  readonly residentMb: number;
  readonly peakMb: number;
  /** JavaScript's objects and buffers on the main thread. */
  readonly heapMb: number;
  readonly workersKilled: number;
}

const workers = new Set<Worker>();
let workersKilled = 0;

function answer(question: Question): Vitals {
  if (question === 'vitals-after-gc') {
    globalThis.gc?.();
    // Dead buffers are freed in the background, which the next collection waits for.
    globalThis.gc?.();
  }
  for (const worker of question === 'kill-worker' ? workers : []) {
    void worker.terminate();
    workersKilled += 1;
  }
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed, arrayBuffers } = process.memoryUsage();
  return {
    cpuMs: (user + system) / 1000,
    residentMb: rss / 1e6,
    peakMb: (process.resourceUsage().maxRSS * 1024) / 1e6,
    heapMb: (heapUsed + arrayBuffers) / 1e6,
    workersKilled,
  };
}

if (isMainThread) {
  process.on('worker', (worker) => {
    workers.add(worker);
    worker.once('exit', () => workers.delete(worker));
  });
  process.on('message', (question: Question) => process.send?.(answer(question)));
  // The process neither outlives its parent nor lives on for its sake.
  process.on('disconnect', () => process.exit(1));
  process.channel?.unref();
}
