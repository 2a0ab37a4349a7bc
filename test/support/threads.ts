import { createThread, type Thread } from '../../src/workers/thread.js';

const spare: Thread[] = [];

/** A real thread that passes from bot to bot, since starting the engine costs more than most tests. */
export function borrowThread(): Thread {
  const thread = spare.pop() ?? createThread();
  let isBusy = false;
  let isReturned = false;
  return {
    ...thread,
    run(call) {
      isBusy = true;
      return thread.run(call).finally(() => (isBusy = false));
    },
    async close() {
      if (isReturned) return;
      isReturned = true;
      if (isBusy) await thread.close();
      spare.push(thread);
    },
  };
}
