import type { Worker } from 'node:worker_threads';
import { Piscina } from 'piscina';
import { packageFile } from '../core/package.js';
import { MINUTE } from '../core/time.js';
import type { Reply, TaskCall } from './worker.js';

/** A thread with nothing to do for this long gives its memory back. */
export const IDLE_MS = MINUTE;

/** One worker thread, for one call at a time. It is started whenever it is needed and not alive. */
export interface Thread {
  /** Rejects if the thread dies first. */
  run(call: TaskCall): Promise<Reply>;
  workers(): Worker[];
  close(): Promise<void>;
}

export function createThread(): Thread {
  let current: Piscina<TaskCall, Reply> | null = null;
  let started: Promise<unknown> = Promise.resolve();
  let idle: NodeJS.Timeout | undefined;

  async function close(): Promise<void> {
    // Node 20 aborts the whole process if a thread is stopped while it `require`s an ES module.
    await started;
    const piscina = current;
    current = null;
    await piscina?.destroy();
  }

  function start(): Piscina<TaskCall, Reply> {
    const piscina = new Piscina<TaskCall, Reply>({
      // Node 20 cannot run TypeScript, so even tests use the built file.
      filename: packageFile('dist/src/workers/worker.js'),
      minThreads: 1,
      maxThreads: 1,
      recordTiming: false,
    });
    // Piscina never replaces a thread that dies while starting, and would leave its task waiting.
    const retire = (): void => {
      if (current !== piscina) return;
      current = null;
      void piscina.destroy();
    };
    piscina.on('error', retire);
    piscina.threads[0]?.once('exit', retire);
    // If the thread dies instead, the task behind this one reports it.
    started = piscina.run(null as never, { name: 'ready' }).catch(() => null);
    return piscina;
  }

  async function run(call: TaskCall): Promise<Reply> {
    clearTimeout(idle);
    const reply = await (current ??= start()).run(call);
    idle = setTimeout(() => void close(), IDLE_MS).unref();
    return reply;
  }

  return {
    run,
    workers: () => current?.threads ?? [],
    close,
  };
}
