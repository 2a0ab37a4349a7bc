import type { Compilable, CompiledQuery, QueryResult } from 'kysely';
import type { Database } from './schema.js';

/** Holds a value's place while its query is compiled. */
class Blank {
  constructor(readonly name: string) {}
}

/**
 * For the queries of every move, which take longer to build than to run. `build` is called once for
 * each set of names, with blanks in place of the values, so it must only pass them on.
 */
export function precompile<Values extends object, Row>(
  db: Database,
  build: (values: Values) => Compilable<Row>,
): (values: Values) => Promise<QueryResult<Row>> {
  const queries = new Map<string, CompiledQuery<Row>>();

  function queryFor(names: readonly string[]): CompiledQuery<Row> {
    const known = queries.get(names.join());
    if (known) return known;
    const blanks = Object.fromEntries(names.map((name) => [name, new Blank(name)]));
    const query = build(blanks as Values).compile();
    queries.set(names.join(), query);
    return query;
  }

  return (values) => {
    const query = queryFor(Object.keys(values));
    const parameters = query.parameters.map((it) =>
      it instanceof Blank ? values[it.name as keyof Values] : it,
    );
    return db.executeQuery({ ...query, parameters });
  };
}
