import { fail, ok, type Result } from '../../../core/result.js';
import { formatSquare, type Square } from '../square.js';
import { Cursor } from './cursor.js';
import { isStartBoard, readGgf } from './ggf.js';
import { isMoveNumber, isNote, isTitle, startsGame, type Context } from './layout.js';
import type { TranscriptProblem } from './problem.js';
import { isOpening, NO_PLAYERS, PASS, Replay } from './replay.js';
import type { GameResult, Players, TranscriptGame } from './replay.js';
import { decodeText, plainText } from './text.js';
import { tokenize, type Token } from './tokens.js';

/** Gathers tokens into games. */
class Reader implements Context {
  game: Replay | null = null;
  gamesSeen = 0;
  lastMoves: Token | null = null;
  stray: Token | null = null;
  proseLine: number | null = null;
  readonly finished: GameResult[] = [];
  #previous: Token | null = null;
  #players: Players = NO_PLAYERS;
  #setUp: Token | null = null;

  constructor(readonly cursor: Cursor) {}

  read(token: Token): void {
    const open = this.game?.isOpen ? this.game : null;
    switch (token.kind) {
      case 'moves':
        if (isTitle(this, token)) this.#prose(token);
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
      case 'tag':
        this.#tag(token);
        break;
      case 'board':
        this.close();
        this.#setUp = isStartBoard(token.text) ? null : token;
        break;
      case 'record':
        this.close();
        this.finished.push(readGgf(token.text, ++this.gamesSeen, token.line));
    }
    this.#previous = token;
  }

  close(): void {
    if (!this.game) return;
    this.finished.push(this.game.result(this.#players));
    this.game = null;
    this.#players = NO_PLAYERS;
  }

  #prose(token: Token): void {
    if (this.stray?.kind !== 'word') this.stray = { ...token, kind: 'word' };
    this.proseLine = token.line;
  }

  #tag(token: Token): void {
    this.close();
    const [, name = '', value = ''] = /^\[(\w+)\s+.(.*).\s*\]$/s.exec(token.text) ?? [];
    const key = name.toLowerCase();
    if (key === 'fen') this.#setUp = token;
    if (key !== 'black' && key !== 'white') return;
    const player = value === '?' ? null : value.replace(/\\(.)/g, '$1');
    this.#players = { ...this.#players, [key]: player };
  }

  #begin(token: Token): Replay {
    this.close();
    const game = new Replay(++this.gamesSeen, token.line);
    if (this.#setUp) game.reject('other-start', this.#setUp.text, this.#setUp.line);
    this.#setUp = null;
    // A game that cannot start here has most likely lost its first move to the typo before it.
    const previous = this.#previous;
    if (previous?.kind === 'typo' && !isOpening(token.moves[0])) {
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
      if (game.problem) break;
      const fault = game.play(square);
      if (fault) game.reject(fault, square === PASS ? 'pass' : formatSquare(square), token.line);
    }
    this.game = game;
    this.lastMoves = token;
    this.stray = null;
    this.proseLine = null;
    return game;
  }
}

/** Each game or problem in turn, going on after a bad game. It always gives at least one. */
export function* scanTranscripts(
  input: string | Uint8Array,
): Generator<Result<TranscriptGame, TranscriptProblem>> {
  const decoded = typeof input === 'string' ? ok(input) : decodeText(input);
  if (!decoded.ok) {
    yield decoded;
    return;
  }
  const text = plainText(decoded.value);
  const cursor = new Cursor(tokenize(text));
  const reader = new Reader(cursor);
  for (let token = cursor.take(); token; token = cursor.take()) {
    reader.read(token);
    if (reader.finished.length > 0) yield* reader.finished.splice(0);
  }
  reader.close();
  yield* reader.finished;
  if (reader.gamesSeen === 0) yield fail({ code: text.trim() === '' ? 'empty' : 'no-game' });
}

/** All the games in some text or a file's bytes, at least one, or else the first problem. */
export function readTranscripts(
  input: string | Uint8Array,
): Result<TranscriptGame[], TranscriptProblem> {
  const games: TranscriptGame[] = [];
  for (const result of scanTranscripts(input)) {
    if (!result.ok) return result;
    games.push(result.value);
  }
  return ok(games);
}

export function formatTranscript(moves: readonly Square[]): string {
  return moves.map(formatSquare).join('');
}
