// Moves as people type them, among whatever else they write.

import { START } from '../rules.js';
import { formatSquare, type Square } from '../square.js';
import { parseSetUp } from './board.js';
import { Cursor } from './cursor.js';
import { isMoveNumber, isNote, isTitle, startsGame, type Context } from './layout.js';
import { legalPrefix, PASS, Replay, type Reading, type Readings } from './replay.js';
import { namesOpening } from './title.js';
import { tokenize, type Token } from './tokens.js';

/** More moves and passes than any game has. */
const MOST_WRITTEN = 128;

/** Gathers tokens into games. */
class Reader implements Context {
  game: Replay | null = null;
  gamesSeen = 0;
  lastMoves: Token | null = null;
  stray: Token | null = null;
  proseLine: number | null = null;
  previous: Token | null = null;
  namedLine: number | null = null;
  hasRecord = false;
  /** The moves of `game` as they were written, legal or not. */
  #written: Square[] = [];
  readonly finished: Reading[] = [];

  /** `next` is the game to come, with what a header or a board has said of it. */
  constructor(
    readonly cursor: Cursor,
    private next: Replay,
  ) {}

  read(token: Token): void {
    const open = this.game?.isOpen ? this.game : null;
    switch (token.kind) {
      case 'moves':
        if (this.#isTitle(token)) this.#prose(token);
        else this.#moves(token);
        break;
      case 'garbled':
        this.#moves(token).reject('unreadable', token.text, token.line);
        break;
      case 'typo':
        if (open && !isNote(this, token)) open.reject('unreadable', token.text, token.line);
        else if (open) this.#prose(token);
        break;
      case 'word':
        this.#prose(token);
        break;
      case 'number':
        if (open && !isMoveNumber(open, Number(token.text))) this.stray ??= token;
        break;
      case 'dash':
        if (open && token.text === '--' && open.play(PASS)) this.stray ??= token;
        break;
      case 'result':
        this.close();
        break;
      case 'date':
        this.close();
        this.#prose(token);
        break;
      case 'board':
        this.#board(token);
        break;
      case 'game':
        this.close();
        this.gamesSeen += 1;
        this.hasRecord = true;
        this.finished.push(token.game!);
    }
    this.previous = token;
  }

  close(): void {
    if (this.game) this.finished.push(this.game.result());
    this.game = null;
  }

  #board({ text, line }: Token): void {
    const given = parseSetUp(text.replace(/;.*/s, ''));
    // A board below the last game is its start if the moves fit it, which a diagram's never do.
    if (this.game?.start === START && !this.cursor.find(({ kind }) => kind === 'moves')) {
      const game = new Replay(this.game.line);
      game.setUp(given, text);
      for (const square of this.#written) game.follow(square, '');
      const isWhole = this.game.problem?.code !== 'unreadable' && this.#written.length > 0;
      if (isWhole && !game.problem) this.game = game;
    }
    this.close();
    // An earlier board that no move followed is forgotten, with any fault in it.
    if (this.next.problem?.code === 'other-start') this.next.problem = null;
    this.next.setUp(given, text, line);
  }

  #isTitle(token: Token): boolean {
    // Titles are told by how games open from the usual start, which says nothing of another.
    const isSetUp = this.game === null && this.next.start !== START;
    if (isSetUp && legalPrefix(this.next.start, token.moves) > 0) return false;
    return namesOpening(this, token) || isTitle(this, token);
  }

  #prose(token: Token): void {
    if (this.stray?.kind !== 'word') this.stray = { ...token, kind: 'word' };
    this.proseLine = token.line;
    if (token.line === this.lastMoves?.line) this.namedLine = token.line;
  }

  #begin(token: Token): Replay {
    this.close();
    this.gamesSeen += 1;
    const { next: game, previous } = this;
    game.line = token.line;
    this.next = new Replay(null);
    this.#written = [];
    // A game that cannot start here has most likely lost its first move to the typo before it.
    if (previous?.kind === 'typo' && legalPrefix(game.start, token.moves) === 0) {
      game.reject('unreadable', previous.text, previous.line);
    }
    return game;
  }

  #moves(token: Token): Replay {
    const { stray } = this;
    let { game } = this;
    if (!game || startsGame(this, game, token)) game = this.#begin(token);
    else if (stray && game.isOpen) {
      game.reject(stray.kind === 'dash' ? 'needless-pass' : 'unreadable', stray.text, stray.line);
    }
    for (const square of token.moves) {
      game.follow(square, square === PASS ? 'pass' : formatSquare(square), token.line);
    }
    if (this.#written.length < MOST_WRITTEN) this.#written.push(...token.moves);
    if (this.proseLine === token.line) this.namedLine = token.line;
    this.game = game;
    this.lastMoves = token;
    this.stray = null;
    this.proseLine = null;
    return game;
  }
}

/** `heading` is the first game, with what its format has said of it: players, start or opening. */
export function* readFreeText(text: string, firstLine = 1, heading = new Replay(null)): Readings {
  const cursor = new Cursor(tokenize(text, firstLine));
  const reader = new Reader(cursor, heading);
  for (let token = cursor.take(); token; token = cursor.take()) {
    reader.read(token);
    if (reader.finished.length > 0) yield* reader.finished.splice(0);
  }
  reader.close();
  yield* reader.finished;
}
