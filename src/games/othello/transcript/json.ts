// Othello Quest and Egaroucid. Only the fields that are needed are relied on.

import { z } from 'zod';
import { fail } from '../../../core/result.js';
import { formatSquare, SQUARES } from '../square.js';
import type { SetUp } from './board.js';
import { MOST_NESTING } from './problem.js';
import { parseMove, Replay, type Reading, type Readings } from './replay.js';
import { splitLines } from './text.js';

const Name = z.string().nullable().catch(null);

const Quest = z.object({
  players: z.array(z.object({ name: Name })).catch([]),
  position: z.object({
    startPos: z.string().nullish(),
    moves: z.array(z.object({ m: z.string().nullish() })),
  }),
});

const Board = z
  .string()
  .regex(/^\d{1,20}$/)
  .transform(BigInt)
  .catch(0n);
const Step = z.object({
  policy: z.coerce.number().int(),
  player: z.coerce.number().catch(0),
  board_player: Board,
  board_opponent: Board,
});

const FIRST_DISCS = 4;

function readQuest({ players, position }: z.infer<typeof Quest>): Reading {
  const game = new Replay(null);
  game.black = players[0]?.name ?? null;
  game.white = players[1]?.name ?? null;
  for (const [move] of (position.startPos ?? '').matchAll(/\S\S?/g)) {
    game.follow(parseMove(move), move);
  }
  game.opening = game.moves.length;
  for (const { m } of position.moves) if (m) game.follow(parseMove(m), m);
  return game.result();
}

/** Egaroucid counts squares backwards, from h8. */
function setUpOf(step: z.infer<typeof Step>, discs: number): SetUp | null {
  const [colour, other] =
    step.player === 0 ? (['black', 'white'] as const) : (['white', 'black'] as const);
  const cells = SQUARES.map((square) => {
    const bit = 1n << BigInt(63 - square);
    return step.board_player & bit ? colour : step.board_opponent & bit ? other : null;
  });
  return cells.filter(Boolean).length === discs ? { cells, colour } : null;
}

/** Each position is keyed by its number of discs, and JavaScript lists such keys in order. */
function readEgaroucid(saved: Record<string, unknown>): Reading {
  const keys = Object.keys(saved).filter((key) => /^\d+$/.test(key));
  if (keys.length === 0) return fail({ code: 'broken-json' });
  const game = new Replay(null);
  game.black = Name.parse(saved.black_player);
  game.white = Name.parse(saved.white_player);
  const first = Number(keys[0]);
  for (let discs = first; discs < first + keys.length && !game.problem; discs++) {
    const step = Step.safeParse(saved[discs]).data;
    if (!step) game.reject('broken-record', `"${discs}"`);
    else if (discs > first) {
      const square = SQUARES[63 - step.policy] ?? null;
      game.follow(square, square === null ? String(step.policy) : formatSquare(square));
    } else if (discs !== FIRST_DISCS) game.setUp(setUpOf(step, discs), `"${discs}"`);
  }
  return game.result();
}

function* readValue(value: unknown): Readings {
  if (typeof value !== 'object' || value === null) return yield fail({ code: 'broken-json' });
  const fields = value as Record<string, unknown>;
  const games = Array.isArray(value) ? value : fields.games;
  if (Array.isArray(games)) {
    for (const game of games) yield* readValue(game);
  } else if ('position' in fields) {
    const quest = Quest.safeParse(value).data;
    yield quest ? readQuest(quest) : fail({ code: 'broken-json' });
  } else yield readEgaroucid(fields);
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
