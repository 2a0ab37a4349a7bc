import { setTimeout as sleep } from 'node:timers/promises';
import { pick, type Random } from '../../src/core/random.js';
import { SECOND } from '../../src/core/time.js';
import { CLASSIC, pegsOf, randomCode } from '../../src/games/mastermind/rules.js';
import { PEG_EMOJI } from '../../src/games/mastermind/notation.js';
import {
  BOT_PERMISSIONS,
  ClientRefusal,
  labelsOf,
  type Actor,
  type ChannelHandle,
  type MemberHandle,
  type Message,
  type Turn,
} from '../../src/stand-in/index.js';
import { asOneMove, outcomeOf, type Ledger } from './ledger.js';
import { read, type Reading } from './reading.js';
import type { Supervisor } from './supervisor.js';

/** An `arranged` game is a duel that a tournament has opened, and that its players see through. */
export type Kind = 'duel' | 'arranged' | 'computer' | 'mastermind';

/** Two members in a channel, who know only what they see there. */
export interface Table {
  readonly channel: ChannelHandle;
  readonly members: readonly [MemberHandle, MemberHandle];
  readonly random: Random;
  readonly ledger: Ledger;
  readonly bot: Supervisor;
  /** The longest that a player usually thinks. */
  readonly thinkMs: number;
}

interface SeenBoard extends Reading {
  readonly message: Message;
}

export const PATIENCE_MS = 120 * SECOND;
const LEVELS = ['beginner', 'classic', 'casual', 'club', 'expert'];

const oneIn = ({ random }: Table, count: number): boolean => random(count) === 0;

/** Null if no answer can come, because the bot died or the control is no longer there. */
export async function act(
  table: Table,
  seat: 0 | 1,
  deed: (actor: Actor) => Promise<Turn>,
): Promise<Turn | null> {
  try {
    return await table.bot.during(() => deed(table.members[seat].in(table.channel)));
  } catch (error) {
    if (error instanceof ClientRefusal) return null;
    throw error;
  }
}

/** False if the players are left in doubt. */
async function attempt(
  table: Table,
  seat: 0 | 1,
  text: string,
  ...deeds: ((actor: Actor) => Promise<Turn>)[]
): Promise<boolean> {
  const move = { channelId: table.channel.id, by: table.members[seat].id, text };
  const attempts = await Promise.all(
    deeds.map(async (deed) => ({
      ...move,
      ...outcomeOf(await act(table, seat, deed), text),
    })),
  );
  table.ledger.attempts.push(...asOneMove(attempts));
  return attempts.some(({ outcome }) => outcome === 'acknowledged');
}

async function playSquare(
  table: Table,
  kind: Kind,
  { message, isWhiteToMove }: SeenBoard,
): Promise<boolean> {
  const squares = labelsOf(message).filter((label) => /^[a-h][1-8]$/.test(label));
  const square = pick(squares, table.random);
  const seat = kind !== 'computer' && isWhiteToMove ? 1 : 0;
  if (oneIn(table, 3))
    return attempt(table, seat, square, (it) => it.type(`/othello move ${square}`));
  const tap = (actor: Actor): Promise<Turn> => actor.tap(message, square);
  if (!oneIn(table, 20)) return attempt(table, seat, square, tap);
  // Half of these are ignored as double taps, and the rest race for the save.
  const afterMs = table.random(800);
  return attempt(table, seat, square, tap, (it) => it.tap(message, square, { afterMs }));
}

export async function playGuess(
  table: Table,
  board: SeenBoard | undefined,
  seat: 0 | 1 = oneIn(table, 2) ? 0 : 1,
): Promise<boolean> {
  const code = randomCode(CLASSIC, table.random);
  if (board?.latest.includes(code)) return true;
  if (board === undefined || !oneIn(table, 5)) {
    return attempt(table, seat, code, (it) => it.type(`/mastermind guess ${code}`));
  }
  let pad: Message | undefined = board.message;
  // A lone guesser's keys are on the board, where a try that failed may have left some pegs.
  const isOpen = labelsOf(board.message).includes('Guess');
  const first = isOpen ? ['Guess'] : pegsOf(code).map(() => 'Delete');
  for (const key of [...first, ...pegsOf(code).map((peg) => PEG_EMOJI[peg])]) {
    const tapped: Message | undefined = pad;
    pad = (await act(table, seat, (it) => it.tap(tapped, key)))?.message;
  }
  return pad !== undefined && attempt(table, seat, code, (it) => it.tap(pad, 'Submit'));
}

function startLine({ members, random }: Table, kind: Kind): string {
  if (kind === 'mastermind') return '/mastermind start';
  if (kind === 'duel') return `/othello start @${members[1].name}`;
  return `/othello start level:${pick(LEVELS, random)} colour:random`;
}

/** Makes the next move, or starts the game. False if the players are left in doubt. */
async function takeTurn(table: Table, kind: Kind, board: SeenBoard | undefined): Promise<boolean> {
  if (kind === 'mastermind' && (board !== undefined || oneIn(table, 2)))
    return playGuess(table, board);
  if (board?.stage === 'playing') return playSquare(table, kind, board);
  if (board?.stage === 'thinking') return !oneIn(table, 20);
  if (kind === 'arranged') return !oneIn(table, 20);
  const turn = await (board === undefined
    ? act(table, 0, (it) => it.type(startLine(table, kind)))
    : act(table, 1, (it) => it.tap(board.message, 'Accept')));
  return read(turn?.message) !== null && turn?.ephemeral === false;
}

/** Plays one game through every mishap. Now and then the players walk away from it instead. */
export async function playGame(table: Table, kind: Kind): Promise<'finished' | 'left'> {
  const { channel, random, bot, ledger } = table;
  const game = kind === 'mastermind' ? kind : 'othello';
  const earlier = new Set(channel.messages().map((message) => read(message)?.matchId));
  if (kind === 'arranged') earlier.clear();
  let progress = { length: -1, at: bot.uptime() };
  let isInDoubt = false;

  while (channel.exists()) {
    // A long pause lets a board settle. A short one interrupts its animation.
    await sleep(random(oneIn(table, 15) ? 6 * table.thinkMs : table.thinkMs));
    await bot.whenUp();
    if (oneIn(table, 8) && channel.exists()) channel.setBotPermissions(BOT_PERMISSIONS);
    const board = channel
      .messages()
      .flatMap((message) => {
        const reading = read(message);
        return reading?.game === game && !earlier.has(reading.matchId)
          ? { ...reading, message }
          : [];
      })
      .at(-1);
    if (board?.stage === 'over') return 'finished';
    if (board !== undefined && board.length > progress.length)
      progress = { length: board.length, at: bot.uptime() };
    if (bot.uptime() - progress.at > PATIENCE_MS) {
      ledger.incidents.push({ kind: 'stuck', detail: `${kind} in channel ${channel.id}` });
      return 'left';
    }
    // Leaving just after a mishap shows whether the bot mends the board unasked.
    if (kind !== 'arranged' && oneIn(table, isInDoubt ? 25 : 600)) return 'left';

    const hasBegun = progress.length >= 0;
    if (isInDoubt || (board === undefined && hasBegun)) {
      const turn = await act(table, 0, (it) => it.type(`/${game} board`));
      const isFree = turn?.text.includes('No game') ?? false;
      if (isFree && hasBegun) return 'finished';
      isInDoubt = (!isFree && turn?.ephemeral !== false) || turn?.kind === 'timeout';
    } else {
      isInDoubt = !(await takeTurn(table, kind, board));
    }
  }
  return 'left';
}

/** Whether both games can be started afresh here, after giving up any that was left. */
export async function isUsable(table: Table): Promise<boolean> {
  table.channel.setBotPermissions(BOT_PERMISSIONS);
  for (const game of ['othello', 'mastermind']) {
    for (const seat of [0, 1] as const) {
      const asked = await act(table, seat, (it) => it.type(`/${game} resign`));
      await act(table, seat, (it) => it.tap(asked?.message, 'Yes, resign'));
    }
    const started = await act(table, 0, (it) => it.type(`/${game} start`));
    if (started?.kind !== 'reply' || started.ephemeral) return false;
  }
  return true;
}
