// Othello Quest and Egaroucid. Only the fields that are needed are relied on.

import { fail } from '../../../core/result.js';
import { formatSquare, SQUARES } from '../square.js';
import type { SetUp } from './board.js';
import { MOST_NESTING } from './problem.js';
import { parseMove, Replay, type Reading, type Readings } from './replay.js';
import { splitLines } from './text.js';

type Fields = Readonly<Record<string, unknown>>;

// Checked by hand, since loading zod takes longer than all the rest of `pinflip othello check`.
const isFields = (value: unknown): value is Fields => typeof value === 'object' && value !== null;
const isOptionalText = (value: unknown): value is string | null | undefined =>
  typeof (value ?? '') === 'string';
const textOf = (value: unknown): string | null => (typeof value === 'string' ? value : null);
const numberOf = (value: unknown): number => (typeof value === 'object' ? NaN : Number(value));
const boardOf = (value: unknown): bigint =>
  BigInt(/^\d{1,20}$/.exec(textOf(value) ?? '')?.[0] ?? 0);

const FIRST_DISCS = 4;

function readQuest({ players, position }: Fields): Reading {
  const { startPos, moves } = isFields(position) ? position : {};
  if (!isOptionalText(startPos) || !Array.isArray(moves)) return fail({ code: 'broken-json' });
  const game = new Replay(null);
  const names = (Array.isArray(players) ? players : []).map((player: unknown) =>
    isFields(player) ? textOf(player.name) : null,
  );
  game.black = names[0] ?? null;
  game.white = names[1] ?? null;
  for (const [move] of (startPos ?? '').matchAll(/\S\S?/g)) game.follow(parseMove(move), move);
  game.opening = game.moves.length;
  for (const move of moves as unknown[]) {
    if (!isFields(move) || !isOptionalText(move.m)) return fail({ code: 'broken-json' });
    if (move.m) game.follow(parseMove(move.m), move.m);
  }
  return game.result();
}

/** Egaroucid counts squares backwards, from h8. */
function setUpOf(step: Fields, discs: number): SetUp | null {
  const [colour, other] = numberOf(step.player)
    ? (['white', 'black'] as const)
    : (['black', 'white'] as const);
  const [mine, theirs] = [boardOf(step.board_player), boardOf(step.board_opponent)];
  const cells = SQUARES.map((square) => {
    const bit = 1n << BigInt(63 - square);
    return mine & bit ? colour : theirs & bit ? other : null;
  });
  return cells.filter(Boolean).length === discs ? { cells, colour } : null;
}

/** Each position is keyed by its number of discs, and JavaScript lists such keys in order. */
function readEgaroucid(saved: Fields): Reading {
  const keys = Object.keys(saved).filter((key) => /^\d+$/.test(key));
  if (keys.length === 0) return fail({ code: 'broken-json' });
  const game = new Replay(null);
  game.black = textOf(saved.black_player);
  game.white = textOf(saved.white_player);
  const first = Number(keys[0]);
  for (let discs = first; discs < first + keys.length && !game.problem; discs++) {
    const step = saved[discs];
    const policy = isFields(step) ? numberOf(step.policy) : NaN;
    if (!isFields(step) || !Number.isSafeInteger(policy))
      game.reject('broken-record', `"${discs}"`);
    else if (discs > first) {
      const square = SQUARES[63 - policy] ?? null;
      game.follow(square, square === null ? String(policy) : formatSquare(square));
    } else if (discs !== FIRST_DISCS) game.setUp(setUpOf(step, discs), `"${discs}"`);
  }
  return game.result();
}

function* readValue(value: unknown): Readings {
  if (!isFields(value)) return yield fail({ code: 'broken-json' });
  const games = Array.isArray(value) ? value : value.games;
  if (Array.isArray(games)) {
    for (const game of games) yield* readValue(game);
  } else yield 'position' in value ? readQuest(value) : readEgaroucid(value);
}

/** Told before parsing, which would take memory for every level. */
function isTooDeep(json: string): boolean {
  let depth = 0;
  let isInString = false;
  for (const [sign] of json.matchAll(/\\.|["[\]{}]/g)) {
    if (sign === '"') isInString = !isInString;
    else if (!isInString && '[{'.includes(sign) && ++depth > MOST_NESTING) return true;
    else if (!isInString && ']}'.includes(sign)) depth -= 1;
  }
  return false;
}

function parse(json: string): unknown {
  try {
    // The boards have 64 bits, which a number would round.
    return JSON.parse(json.replace(/("board_(?:player|opponent)"\s*:\s*)(\d+)(?:\.0)?/g, '$1"$2"'));
  } catch {
    return null;
  }
}

export const isJsonGame = (text: string): boolean =>
  /"(?:policy|board_player|startPos|tcb)"\s*:/.test(text) ||
  (/"position"\s*:\s*\{/.test(text) && /"moves"\s*:\s*\[\s*[{\]]/.test(text));

/** One game, a list of them, or one to a line. A title or a code fence may stand around it. */
export function* readJson(text: string): Readings {
  const end = Math.max(text.lastIndexOf('}'), text.lastIndexOf(']'));
  const json = text.slice(Math.max(0, text.search(/\{\s*"|\[\s*[[{]/)), end + 1);
  if (isTooDeep(text)) return yield fail({ code: 'too-deep' });
  const whole = parse(json);
  if (whole !== null) return yield* readValue(whole);
  const lines = splitLines(json).filter((line) => line.trim() !== '');
  if (parse(lines[0] ?? '') === null) return yield fail({ code: 'broken-json' });
  for (const line of lines) yield* readValue(parse(line));
}
