import { SqliteAdapter, type Compilable, type CompiledQuery, type QueryResult } from 'kysely';
import type { Database } from './schema.js';

/** Holds a value's place while its query is compiled. */
class Blank {
  constructor(readonly name: string) {}
}

/**
 * For the queries of every move, which take longer to build than to run. `build` is called once for
 * each dialect and set of names, with blanks in place of the values, so it must only pass them on.
 */
export function precompile<Values extends object, Row>(
  build: (db: Database, values: Values) => Compilable<Row>,
): (db: Database, values: Values) => Promise<QueryResult<Row>> {
  const queries = new Map<string, CompiledQuery<Row>>();

  function queryFor(db: Database, names: readonly string[]): CompiledQuery<Row> {
    const key = `${db.getExecutor().adapter instanceof SqliteAdapter} ${names.join()}`;
    const known = queries.get(key);
    if (known) return known;
    const blanks = Object.fromEntries(names.map((name) => [name, new Blank(name)]));
    const query = build(db, blanks as Values).compile();
    queries.set(key, query);
    return query;
  }

  return (db, values) => {
    const query = queryFor(db, Object.keys(values));
    const parameters = query.parameters.map((it) =>
      it instanceof Blank ? values[it.name as keyof Values] : it,
    );
    return db.executeQuery({ ...query, parameters });
  };
}
