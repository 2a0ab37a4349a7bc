import { readFileSync } from 'node:fs';
import { packageFile } from '../../../core/package.js';
import { BOOK_FILE, parseBook, type Book } from './book.js';
import { loadCore, type Core } from './core.js';
import { decodeModel, installModel, MODEL_FILE } from './model.js';
import { createLayout } from './patterns.js';

/** A search ends at the first limit that it meets. With none, it solves the position. */
export interface Limits {
  /** The time allowed in all. It is asked for again and again, so it may shrink on the way. */
  readonly ms?: () => number;
  /** Plies to look ahead. The solver takes over only if they reach the end of the game. */
  readonly depth?: number;
  /** Unlike the time, this gives the same answer on a busy machine. */
  readonly nodes?: number;
}

export interface Engine {
  readonly core: Core;
  readonly book: Book;
  /**
   * Runs a search, which may be cut off inside any call to the core, so it notes results as it
   * goes. It can ask what share of its time it has spent.
   */
  within(limits: Limits, search: (spent: () => number) => void): void;
  /** For a part of such a search. It is cut off after so many nodes, and the rest goes on. */
  upTo(nodes: number, part: () => void): void;
}

export interface EngineOptions {
  /** The clock, in milliseconds. */
  readonly now?: () => number;
  readonly modelFile?: string;
  /** False leaves the opening book out. */
  readonly book?: boolean;
}

/** How sure a middle-game cut must be, in hundredths of a standard deviation. */
const CAUTION = 120;
const OUT_OF_BUDGET = Symbol('out of budget');

/** A short search stays in a part of the table, where it misses the processor's caches less. */
function tableBytesFor({ ms, depth = Infinity, nodes = Infinity }: Limits): number {
  const likelyNodes = Math.min((ms?.() ?? Infinity) * 30_000, 4 ** depth, nodes);
  return 2 ** Math.max(16, Math.min(25, Math.ceil(Math.log2(1 + 2 * likelyNodes))));
}

export function createEngine(options: EngineOptions = {}): Engine {
  const { now = () => performance.now(), modelFile = packageFile(MODEL_FILE) } = options;
  let isLate = (): boolean => false;
  const core = loadCore(() => {
    if (isLate()) throw OUT_OF_BUDGET;
  });
  installModel(core, createLayout(), decodeModel(readFileSync(modelFile)));

  function until(isOver: () => boolean, search: () => void): void {
    const outer = isLate;
    isLate = () => outer() || isOver();
    try {
      search();
    } catch (error) {
      if (error !== OUT_OF_BUDGET || outer()) throw error;
    } finally {
      isLate = outer;
    }
  }

  return {
    core,
    book: parseBook(options.book === false ? '' : readFileSync(packageFile(BOOK_FILE), 'utf8')),
    within(limits, search) {
      const { ms, nodes = Infinity } = limits;
      const start = now();
      const spent = (): number => (ms === undefined ? 0 : (now() - start) / ms());
      core.begin(tableBytesFor(limits), CAUTION, (limits.depth ?? Infinity) === Infinity);
      until(
        () => core.nodeCount() >= nodes || (ms !== undefined && now() - start >= ms()),
        () => search(spent),
      );
    },
    upTo(nodes, part) {
      const start = core.nodeCount();
      until(() => core.nodeCount() - start >= nodes, part);
    },
  };
}
