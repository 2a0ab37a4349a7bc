import type { Log } from './log.js';

export interface Loop {
  /** Cuts the pause short, and resolves once a whole new round is done. */
  runNow(): Promise<void>;
  /** Resolves once the round in hand is done. */
  stop(): Promise<void>;
}

/** Runs `round` now, and again `pauseMs` after each finish. A failure is logged and outlived. */
export function startLoop(
  name: string,
  round: () => Promise<void>,
  { pauseMs, log }: { readonly pauseMs: number; readonly log: Log },
): Loop {
  let timer: NodeJS.Timeout | undefined;
  let current = run();

  async function run(): Promise<void> {
    try {
      await round();
    } catch (error) {
      log.error({ error, loop: name }, 'A background round failed');
    }
    timer = setTimeout(() => {
      current = run();
    }, pauseMs);
  }

  return {
    async runNow() {
      current = current.then(() => {
        clearTimeout(timer);
        return run();
      });
      await current;
    },
    async stop() {
      await current;
      clearTimeout(timer);
    },
  };
}
