import type { Square } from '../square.js';
import type { Token } from './tokens.js';

/** No choice looks further ahead than this, which keeps reading linear. */
const HORIZON = 40;
export const LONGEST_RUN = 12;

/** A stream of tokens with a short view of what comes next. */
export class Cursor {
  readonly #tokens: Iterator<Token, undefined>;
  readonly #ahead: Token[] = [];

  constructor(tokens: Iterator<Token, undefined>) {
    this.#tokens = tokens;
  }

  take(): Token | undefined {
    return this.#ahead.shift() ?? this.#tokens.next().value;
  }

  peek(offset = 0): Token | undefined {
    if (offset >= HORIZON) return undefined;
    while (this.#ahead.length <= offset) {
      const token = this.#tokens.next().value;
      if (!token) return undefined;
      this.#ahead.push(token);
    }
    return this.#ahead[offset];
  }

  find(isWanted: (token: Token) => boolean): Token | undefined {
    for (let offset = 0; ; offset++) {
      const token = this.peek(offset);
      if (!token || isWanted(token)) return token;
    }
  }

  /** The first moves from the token just taken, up to the end of its line or other text. */
  runFrom(first: Token): Square[] {
    const run = first.moves.slice(0, LONGEST_RUN);
    this.find(({ kind, line, moves }) => {
      const goesOn = line === first.line && ['moves', 'number', 'dash'].includes(kind);
      if (goesOn) run.push(...moves);
      return !goesOn || run.length >= LONGEST_RUN;
    });
    return run.slice(0, LONGEST_RUN);
  }
}
