import type { Database } from './schema.js';

/** SQLite's codes for a damaged file. */
const DAMAGE = /^SQLITE_(CORRUPT|NOTADB)/;

const damage = new WeakMap<Database, Error>();

/** Damage shows only to a query that meets it, and never heals, so it is remembered. */
export function noteDamage(db: Database, error: unknown): void {
  if (error instanceof Error && 'code' in error && DAMAGE.test(String(error.code))) {
    damage.set(db, error);
  }
}

/** A real write, because a database that is read-only or full still answers questions. */
export async function checkHealth(db: Database): Promise<void> {
  const found = damage.get(db);
  if (found !== undefined) throw found;
  await db
    .insertInto('health_checks')
    .values({ id: 1, total: 1 })
    .onConflict((conflict) =>
      conflict.column('id').doUpdateSet((row) => ({ total: row('health_checks.total', '+', 1) })),
    )
    .execute();
}
