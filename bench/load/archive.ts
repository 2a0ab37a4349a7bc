import Sqlite from 'libsql';

/** Columns that make a copy of a live row into a finished match of its own, by the number `n`. */
const CHANGES: Readonly<Record<string, string>> = {
  id: 'lower(hex(randomblob(8)))',
  slot: 'null',
  deadline: 'null',
  finished_at: '1700000000000 + n',
  record: `json_set(record, '$.turn', null, '$.ending', json_object('reason', 'resigned', 'winner', 0, 'at', 1700000000000 + n))`,
};

/**
 * Adds `count` finished matches: the live ones over and over, each resigned where it stands.
 * They share the live games' channels and members, which is the worst case for every index.
 */
export function addFinishedMatches(path: string, count: number): void {
  const db = new Sqlite(path);
  const columns = db.prepare(`select name from pragma_table_info('matches')`).all() as {
    name: string;
  }[];
  db.exec(`
    pragma synchronous = off; pragma cache_size = -1000000;
    create temp table live as select * from matches;
    insert into matches
      with recursive numbers(n) as (select 0 union all select n + 1 from numbers where n + 1 < ${count})
      select ${columns.map(({ name }) => CHANGES[name] ?? name).join()}
      from numbers join live on live.rowid = 1 + n % (select count(*) from live);
    insert into match_members (member_id, match_id, ended_at, listed_in)
      select member_id, copy.id, copy.finished_at, copy.channel_id from live
      join match_members on match_id = live.id
      join matches copy on copy.channel_id = live.channel_id and copy.finished_at is not null;
    insert into boards (id, match_id, version, strays, shown_version, repairs_left)
      select id, id, version, '', version, 0 from matches where finished_at is not null;
    pragma wal_checkpoint(truncate);
  `);
  db.close();
}
