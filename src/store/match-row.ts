import { DAY } from '../core/time.js';
import { isForHistory, isMoveOwed, type Match } from '../match/match.js';
import { isPrivate, rulesOf, slotFor } from '../match/modes.js';
import { reminderLead } from '../match/slow.js';
import { flag, shardKeyOf, type MatchRow } from './schema.js';

/** Long enough for its buttons to serve someone who comes back later. */
const SPENT_KEPT_FOR = DAY;

type Recorded = Omit<Match, 'id' | 'game' | 'version' | 'revision' | 'deadline'>;

/** Few saves change these, and SQLite rewrites the indexes of every column that a save names. */
function filingColumns(match: Match): Pick<MatchRow, 'slot' | 'finished_at' | 'erase_at'> {
  const { mode, place, hostId, ending } = match;
  const holdsSlot = ending === null || rulesOf(match).onePer === 'member-day';
  return {
    slot: holdsSlot ? slotFor(mode, place.channelId, hostId) : null,
    finished_at: ending && isForHistory(match) && !isPrivate(match) ? ending.at : null,
    erase_at: ending && !isForHistory(match) ? ending.at + SPENT_KEPT_FOR : null,
  };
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
    computer_to_move: flag(isMoveOwed(match)),
    reminder_lead: reminderLead(match),
  };
}

/** The columns that a save rewrites. */
export function changedColumns(previous: Match, next: Match): Partial<MatchRow> {
  const isRefiled = next.ending !== previous.ending || next.hostId !== previous.hostId;
  return {
    ...playColumns(next),
    ...(isRefiled && filingColumns(next)),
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
    waits_for_us: flag(rulesOf(match).closesAt !== 'midnight'),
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
