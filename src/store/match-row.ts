import { isComputerToMove, isPrivate, slotAt, type Match } from '../match/match.js';
import { reminderLead } from '../match/slow.js';
import { flag, shardKeyOf, type MatchRow } from './schema.js';

/** Bounds the sweeper's tries at a board that Discord keeps refusing. */
export const MOST_REPAIRS = 5;

type Recorded = Omit<Match, 'id' | 'game' | 'version' | 'revision' | 'deadline'>;

export const dailySlot = (memberId: string, day: number): string => `daily:${memberId}:${day}`;

export const purposeSlot = (memberId: string, purpose: string): string => `${purpose}:${memberId}`;

function slotOf({ day, purpose, hostId, ending, place }: Match): string | null {
  if (day !== null) return hostId === null ? null : dailySlot(hostId, day);
  if (ending !== null) return null;
  return purpose === undefined ? slotAt(place) : hostId && purposeSlot(hostId, purpose);
}

/** Few saves change these, and SQLite rewrites the indexes of every column that a save names. */
function filingColumns(match: Match): Pick<MatchRow, 'slot' | 'finished_at'> {
  const wasPlayed = match.startedAt !== null && !isPrivate(match);
  return { slot: slotOf(match), finished_at: wasPlayed ? (match.ending?.at ?? null) : null };
}

function playColumns(
  match: Match,
): Pick<
  MatchRow,
  'record' | 'version' | 'revision' | 'deadline' | 'computer_to_move' | 'reminder_lead'
> {
  const { id: _id, game: _game, version, revision, deadline, ...record } = match;
  return {
    record: JSON.stringify(record satisfies Recorded),
    version,
    revision,
    deadline,
    computer_to_move: flag(isComputerToMove(match)),
    reminder_lead: reminderLead(match),
  };
}

/** The columns that a save rewrites. Those about the message belong to the presenter. */
export function changedColumns(previous: Match, next: Match): Partial<MatchRow> {
  const [was, filed] = [filingColumns(previous), filingColumns(next)];
  return {
    ...playColumns(next),
    ...((filed.slot !== was.slot || filed.finished_at !== was.finished_at) && filed),
    ...(next.version !== previous.version && { repairs_left: MOST_REPAIRS }),
    ...(next.movedAt !== previous.movedAt && { timed_at: next.movedAt }),
  };
}

export function toRow(match: Match): MatchRow {
  const { guildId, channelId, hasBot } = match.place;
  return {
    ...playColumns(match),
    ...filingColumns(match),
    id: match.id,
    game: match.game,
    guild_id: guildId,
    channel_id: channelId,
    // Where the bot is in no server, the match belongs to shard 0, as DMs do.
    shard_key: guildId === null || !hasBot ? 0 : shardKeyOf(guildId),
    timed_at: match.movedAt,
    on_clock: flag(match.timeLimit.kind === 'clock'),
    message_id: null,
    strays: '',
    shown_version: 0,
    repairs_left: MOST_REPAIRS,
    reminded_version: 0,
  };
}

export function fromRow(row: MatchRow): Match {
  return {
    ...(JSON.parse(row.record) as Recorded),
    id: row.id,
    game: row.game,
    version: row.version,
    revision: row.revision,
    deadline: row.deadline,
  };
}
