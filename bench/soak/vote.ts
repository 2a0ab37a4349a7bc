import { setTimeout as sleep } from 'node:timers/promises';
import { PermissionFlagsBits } from 'discord.js';
import { pick } from '../../src/core/random.js';
import { SECOND } from '../../src/core/time.js';
import type { Match } from '../../src/match/match.js';
import { pollOf } from '../../src/match/modes.js';
import {
  BOT_PERMISSIONS,
  labelsOf,
  MEMBER_PERMISSIONS,
  textOf,
  type Message,
  type Turn,
} from '../../src/stand-in/index.js';
import type { Ledger, Vote } from './ledger.js';
import { act, type Table } from './player.js';
import { read } from './reading.js';

/** A first vote lasts a minute, and each kill adds its downtime. */
const PATIENCE_MS = 240 * SECOND;
/** A board that has stood for this long may be one that Discord refused to edit. */
const DOUBT_MS = 20 * SECOND;

function outcomeOf(turn: Turn | null): Vote['outcome'] {
  if (turn?.kind === 'acknowledge') return 'acknowledged';
  const isRefused = turn?.kind === 'reply' && !turn.text.includes('cannot tell whether');
  return isRefused ? 'refused' : 'unsure';
}

/** Each member who has no vote in this turn yet taps a square. */
async function castVotes(table: Table, board: Message): Promise<void> {
  const { ledger, members, random } = table;
  const { matchId = '', version = null } = read(board) ?? {};
  const squares = labelsOf(board).filter((label) => /^[a-h][1-8]$/.test(label));
  if (version === null || squares.length === 0) return;
  async function cast(seat: 0 | 1): Promise<void> {
    const ballot = { matchId, version: version ?? 0, by: members[seat].id };
    const isOwn = (it: Vote): boolean =>
      it.matchId === matchId && it.version === version && it.by === ballot.by;
    if (ledger.votes.some((it) => isOwn(it) && it.outcome === 'acknowledged')) return;
    const text = pick(squares, random);
    const turn = await act(table, seat, (it) => it.tap(board, text));
    ledger.votes.push({ ...ballot, text, outcome: outcomeOf(turn) });
  }
  await Promise.all([cast(0), cast(1)]);
}

/** Plays one vote game after another, until a moderator ends the last. */
export async function playVotes(table: Table, isDone: () => boolean): Promise<void> {
  const { channel, members, bot, ledger } = table;
  const moderator = MEMBER_PERMISSIONS | PermissionFlagsBits.ManageMessages;
  let seen = { words: '', at: bot.uptime(), askedAt: bot.uptime() };

  while (channel.exists()) {
    channel.setBotPermissions(BOT_PERMISSIONS);
    channel.setPermissions(members[0], moderator);
    const board = channel.messages().findLast((it) => read(it) !== null);
    const words = `${read(board)?.matchId} ${read(board)?.version}`;
    if (words !== seen.words) seen = { words, at: bot.uptime(), askedAt: bot.uptime() };
    if (bot.uptime() - seen.at > PATIENCE_MS) {
      ledger.incidents.push({ kind: 'stuck', detail: `vote game in channel ${channel.id}` });
      return;
    }
    if (isDone()) {
      const turn = await act(table, 0, (it) => it.type('/games-admin end othello'));
      if (/Ended|No game/.test(turn?.text ?? '')) return;
    } else if (bot.uptime() - seen.askedAt > DOUBT_MS) {
      seen = { ...seen, askedAt: bot.uptime() };
      const turn = await act(table, 0, (it) => it.type('/othello board'));
      if (turn?.text.includes('No game')) await start(table);
    } else if (board === undefined || read(board)?.stage === 'over') await start(table);
    else if (!textOf(board).includes('Voting is closed')) await castVotes(table, board);
    await sleep(2 * table.thinkMs);
    await bot.whenUp();
  }
}

const start = (table: Table): Promise<Turn | null> =>
  act(table, 0, (it) => it.type('/othello vote minutes:1'));

/** A member has one vote counted for each turn in which they cast one, and none besides. */
export function miscountedVotes(evidence: {
  readonly ledger: Ledger;
  readonly matches: ReadonlyMap<string, Match>;
}): string[] {
  const { ledger, matches } = evidence;
  const voters = new Map(ledger.votes.map((it) => [`${it.matchId} ${it.by}`, it]));
  return [...voters].flatMap(([key, { matchId, by }]) => {
    const own = ledger.votes.filter((it) => it.matchId === matchId && it.by === by);
    const turns = (...outcomes: Vote['outcome'][]): number =>
      new Set(own.filter((it) => outcomes.includes(it.outcome)).map((it) => it.version)).size;
    const match = matches.get(matchId);
    const poll = match && pollOf(match);
    const judged = poll?.voters.find(({ id }) => id === by)?.judged ?? 0;
    const counted = judged + Number(poll?.ballots.some((it) => it.by === by) ?? false);
    const isRight = counted >= turns('acknowledged') && counted <= turns('acknowledged', 'unsure');
    return isRight ? [] : `${key}: ${counted} counted, ${turns('acknowledged')} acknowledged`;
  });
}
