import { existsSync, readFileSync } from 'node:fs';
import { availableParallelism, totalmem } from 'node:os';

export interface Host {
  readonly cores: number;
  readonly memoryBytes: number;
}

const MOST_WORKERS = 4;
/** What the event loop may need, with 2,000 servers. */
const BOT_BYTES = 384 * 2 ** 20;
/** With a full table, and a canvas for replays. */
const WORKER_BYTES = 128 * 2 ** 20;

/** Where a container finds its CPU quota, which Node 20 does not read. */
const QUOTA_FILE = '/sys/fs/cgroup/cpu.max';

/** A quota is so many microseconds of so many, or `max` of them. */
export function coresIn(quota: string): number {
  const [allowed, period] = quota.split(' ');
  return Math.ceil(Number(allowed) / Number(period)) || Infinity;
}

/** The container's share of the machine. With no limit, Node reports either 0 or a huge one. */
const thisHost = (): Host => ({
  cores: Math.min(
    availableParallelism(),
    coresIn(existsSync(QUOTA_FILE) ? readFileSync(QUOTA_FILE, 'utf8') : ''),
  ),
  memoryBytes: Math.min(totalmem(), process.constrainedMemory() || Infinity),
});

/** As many workers as leave the event loop its core and its memory, and always one. */
export function workersFor({ cores, memoryBytes }: Host = thisHost()): number {
  const fitting = Math.floor((memoryBytes - BOT_BYTES) / WORKER_BYTES);
  return Math.max(1, Math.min(MOST_WORKERS, cores - 1, fitting));
}
