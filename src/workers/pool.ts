import type { Worker } from 'node:worker_threads';
import { allowance, PATIENCE_MS, YIELD, type Lane } from './budget.js';
import type { TaskInput, TaskName, TaskOutput } from './tasks.js';
import { createThread, type Thread } from './thread.js';
import type { TaskCall } from './worker.js';

export type { Lane };

export interface Pool {
  /** Rejects if the task throws, if it crashes its worker three times, or if the pool closes. */
  run<Name extends TaskName>(
    name: Name,
    input: TaskInput<Name>,
    options: { readonly lane: Lane },
  ): Promise<TaskOutput<Name>>;
  stats(): { readonly queued: number; readonly running: number };
  /** True while a live task waits for a thread, which is when searches are cut short. */
  isCrowded(): boolean;
  /** The threads that are alive. To `terminate()` one is to crash it. */
  workers(): Worker[];
  /** Stops the threads at once, and rejects all unfinished tasks. */
  close(): Promise<void>;
}

interface Job {
  readonly call: TaskCall;
  readonly lane: Lane;
  readonly due: number;
  readonly crashes: number;
  readonly interruptions: number;
  resolve(output: unknown): void;
  reject(error: unknown): void;
}

interface Run {
  readonly job: Job;
  readonly since: number;
  /** Analysis that runs on time that it is owed, and so keeps its thread. */
  readonly isOwed: boolean;
}

const MOST_ATTEMPTS = 3;
/** After this many, analysis keeps its thread, so that a stream of moves cannot starve it. */
const MOST_INTERRUPTIONS = 3;
/**
 * Analysis is owed a millisecond for each that it waits behind live tasks, and goes first while it
 * is owed any. This bounds that balance either way, so that a move is still on time.
 */
const MOST_OWED_MS = 1000;

const closedError = (): Error => new Error('The worker pool is closed');

/** `taskFiles` are built files, since Node 20 cannot run TypeScript. */
export function createPool(
  size: number,
  taskFiles: readonly string[],
  newThread = createThread,
): Pool {
  if (!Number.isInteger(size) || size < 1)
    throw new RangeError(`A pool cannot have ${size} workers`);
  const threads = Array.from({ length: size }, newThread);
  const running = new Map<Thread, Run>();
  const waiting: Record<Lane, Job[]> = { live: [], analysis: [] };
  let closed = false;
  let owedMs = 0;

  function account({ job, since, isOwed }: Run): void {
    const ms = performance.now() - since;
    if (isOwed) owedMs = Math.max(-MOST_OWED_MS, owedMs - ms);
    else if (job.lane === 'live' && waiting.analysis.length > 0)
      owedMs = Math.min(MOST_OWED_MS, owedMs + ms);
  }

  function dispatch(): void {
    const now = performance.now();
    const started: [Thread, Run][] = [];
    const runs = (): Run[] => [...running.values()];
    if (waiting.analysis.length === 0 && runs().every(({ job }) => job.lane === 'live')) owedMs = 0;
    for (const thread of threads.filter((candidate) => !running.has(candidate))) {
      const hasHalf = runs().filter((run) => run.isOwed).length >= size / 2;
      // A move that is due goes first after all, unless analysis is owed all that it can be.
      const isMoveDue = (waiting.live[0]?.due ?? Infinity) <= now && owedMs < MOST_OWED_MS;
      const owed = owedMs > 0 && !hasHalf && !isMoveDue ? waiting.analysis.shift() : undefined;
      const job = owed ?? waiting.live.shift() ?? waiting.analysis.shift();
      if (job === undefined) break;
      const run = { job, since: now, isOwed: owed !== undefined };
      running.set(thread, run);
      started.push([thread, run]);
    }
    let threadsWanted = waiting.live.length;
    for (const { job, since, isOwed } of running.values()) {
      const mayYield = job.lane === 'analysis' && !isOwed && job.interruptions < MOST_INTERRUPTIONS;
      const ms = allowance(job.lane, job.due - since, { now, workers: size, waiting });
      Atomics.store(job.call.allowance, 0, mayYield && threadsWanted-- > 0 ? YIELD : ms);
    }
    for (const [thread, run] of started) void attempt(thread, run);
  }

  async function attempt(thread: Thread, run: Run): Promise<void> {
    const { job } = run;
    try {
      const reply = await thread.run(job.call);
      if (reply === 'yielded')
        waiting[job.lane].unshift({ ...job, interruptions: job.interruptions + 1 });
      else if (reply.ok) job.resolve(reply.value);
      else job.reject(reply.problem);
    } catch (cause) {
      const crashes = job.crashes + 1;
      if (closed) job.reject(closedError());
      else if (crashes < MOST_ATTEMPTS) waiting[job.lane].unshift({ ...job, crashes });
      else
        job.reject(new Error(`The task ${job.call.name} failed on ${crashes} workers`, { cause }));
    }
    account(run);
    running.delete(thread);
    // A review asks for one position after another, and must have the chance to ask first.
    setImmediate(dispatch);
  }

  return {
    run: (name, input, { lane }) =>
      new Promise((resolve, reject) => {
        if (closed) throw closedError();
        const call = {
          files: taskFiles,
          name,
          input,
          allowance: new Int32Array(new SharedArrayBuffer(4)),
        };
        const due = performance.now() + PATIENCE_MS[lane];
        waiting[lane].push({ call, lane, due, crashes: 0, interruptions: 0, resolve, reject });
        dispatch();
      }),
    stats: () => ({ queued: waiting.live.length + waiting.analysis.length, running: running.size }),
    isCrowded: () => waiting.live.length > 0,
    workers: () => threads.flatMap((thread) => thread.workers()),
    async close() {
      closed = true;
      for (const job of [...waiting.live.splice(0), ...waiting.analysis.splice(0)])
        job.reject(closedError());
      await Promise.all(threads.map((thread) => thread.close()));
    },
  };
}
