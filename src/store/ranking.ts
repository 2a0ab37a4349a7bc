/** Equal records share a rank, and the next one skips the places that they fill. */
export type Ranked<Row> = Row & { readonly rank: number };

export interface Page<Row> {
  readonly rows: readonly Row[];
  readonly total: number;
}

/** A page of one server's table for one game. */
export interface Listing {
  readonly game: string;
  readonly guildId: string;
  /** The start of its period, or null for all time. */
  readonly since: number | null;
  readonly offset: number;
  readonly limit: number;
}

/** The page's first rows may tie with some on earlier pages, so their rank is looked up. */
export async function withRanks<Row>(
  rows: readonly Row[],
  offset: number,
  scoreOf: (row: Row) => number,
  rankOf: (row: Row) => Promise<number>,
): Promise<Ranked<Row>[]> {
  const first = offset > 0 && rows[0] ? await rankOf(rows[0]) : 1;
  const scores = rows.map(scoreOf);
  return rows.map((row) => {
    const place = scores.indexOf(scoreOf(row));
    return { ...row, rank: place === 0 ? first : offset + 1 + place };
  });
}
