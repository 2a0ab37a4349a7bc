// Loading modules is most of what a short command, or a start, costs.

import module from 'node:module';
import type { Command } from 'commander';
import { packageFile } from '../core/package.js';

type Load = () => Promise<Command>;

/** Node has these from 22.10 on. */
const cache = module as {
  enableCompileCache?(folder: string): unknown;
  flushCompileCache?(): void;
};

/** Beside the code, since whoever may write a cache can run code. Node does without if it cannot. */
export function cacheCompiledCode(): void {
  cache.enableCompileCache?.(packageFile('dist/compile-cache'));
}

/** Node would wait until the process ends, which a bot's may do by a crash. */
export function saveCompiledCode(): void {
  cache.flushCompileCache?.();
}

/** Adds the command that was typed, or else all, for the help or to suggest one. */
export async function addCommands(
  parent: Command,
  typed: string | undefined,
  loads: Readonly<Record<string, Load>>,
): Promise<Command> {
  const named = Object.entries(loads).find(([name]) => name === typed)?.[1];
  for (const load of named ? [named] : Object.values(loads)) parent.addCommand(await load());
  return parent;
}
