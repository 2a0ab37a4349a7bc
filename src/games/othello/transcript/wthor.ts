// The French federation's archive: a 16-byte header, then 68 bytes a game.

import { fail } from '../../../core/result.js';
import { formatSquare } from '../square.js';
import { Replay, type Reading, type Readings } from './replay.js';

const HEADER_BYTES = 16;
const GAME_BYTES = 68;
const FIRST_MOVE = 8;

const isWhole = (bytes: Uint8Array): boolean =>
  bytes.length === HEADER_BYTES + GAME_BYTES * Buffer.from(bytes.subarray(4, 8)).readUInt32LE();

/** There is no magic number. A file that was cut off still begins with a date, as no text does. */
export function isWthor(bytes: Uint8Array): boolean {
  if (bytes.length < HEADER_BYTES) return false;
  const [century = 0, , month = 0, day = 0] = bytes;
  const isDated = [19, 20].includes(century) && month >= 1 && month <= 12 && day <= 31;
  return isDated || (isWhole(bytes) && bytes.length > HEADER_BYTES);
}

function readGame(moves: Uint8Array): Reading {
  const game = new Replay(null);
  for (const move of moves.subarray(0, moves.findLastIndex((byte) => byte !== 0) + 1)) {
    const [row, column] = [Math.floor(move / 10) - 1, (move % 10) - 1];
    const square = [row, column].every((it) => it >= 0 && it < 8) ? row * 8 + column : null;
    game.follow(square, square === null ? String(move) : formatSquare(square));
  }
  return game.result();
}

export function* readWthor(bytes: Uint8Array): Readings {
  const isOfGames = [0, 8].includes(bytes[12]!) && bytes[13] === 0;
  if (!isOfGames || !isWhole(bytes)) return yield fail({ code: 'broken-wthor' });
  for (let at = HEADER_BYTES; at < bytes.length; at += GAME_BYTES) {
    yield readGame(bytes.subarray(at + FIRST_MOVE, at + GAME_BYTES));
  }
}
