// Tells which format a text or a file is in, and hands it to that format's reader.

import { decodeText } from '../../../core/decode.js';
import { fail, ok, type Result } from '../../../core/result.js';
import { readFreeText } from './free-text.js';
import { readGrids } from './grid.js';
import { isJsonGame, readJson } from './json.js';
import { isPgn, readPgn } from './pgn.js';
import { MAX_FILE_BYTES, type TranscriptProblem } from './problem.js';
import { hasAny, type Readings, type TranscriptGame } from './replay.js';
import { isSensei, readSensei } from './sensei.js';
import { plainText } from './text.js';
import { isWthor, readWthor } from './wthor.js';

/** A record's comment may quote any other format. */
const OPENS_WITH_RECORD = /^[\s\d`]*\(\s*;/;

function* readText(saved: string): Readings {
  const text = plainText(saved);
  if (OPENS_WITH_RECORD.test(text)) return yield* readFreeText(text);
  // Narrowing a wide quotation mark would end a JSON string.
  if (isJsonGame(saved)) return yield* readJson(saved);
  if (isSensei(text)) return yield* readSensei(text);
  if (isPgn(text)) return yield* readPgn(text);
  if (!(yield* hasAny(readGrids(text)))) yield* readFreeText(text);
}

/** The games in a text, or else why there are none. */
function* readOrExplain(text: string): Readings {
  if (text.includes('\0')) return yield fail({ code: 'binary' });
  if (yield* hasAny(readText(text))) return;
  if (plainText(text).trim() === '') yield fail({ code: 'empty' });
  else yield fail({ code: /https?:\/\//.test(text) ? 'bare-link' : 'no-game' });
}

function* readFile(bytes: Uint8Array): Readings {
  if (bytes.length > MAX_FILE_BYTES) yield fail({ code: 'too-large' });
  else if (!isWthor(bytes)) yield* readOrExplain(decodeText(bytes));
  else if (!(yield* hasAny(readWthor(bytes)))) yield fail({ code: 'no-game' });
}

/** Each game or problem in turn, going on after a bad game. It always gives at least one. */
export function* scanTranscripts(
  input: string | Uint8Array,
): Generator<Result<TranscriptGame, TranscriptProblem>> {
  let game = 0;
  for (const reading of typeof input === 'string' ? readOrExplain(input) : readFile(input)) {
    game += 1;
    if (reading.ok) yield reading;
    else yield fail('line' in reading.problem ? { ...reading.problem, game } : reading.problem);
  }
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
