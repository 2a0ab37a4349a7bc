import { LRUCache } from 'lru-cache';

/** Something that handlers keep between interactions, by a key of their own. A restart may lose it. */
export type Cache<Value extends {}> = () => LRUCache<string, Value>;

/** Gives the running bot's own cache of a kind, which goes when the bot does. */
export type CacheOf = <Value extends {}>(kind: Cache<Value>) => LRUCache<string, Value>;

export function defineCache<Value extends {}>(max: number, ttl?: number): Cache<Value> {
  return () => new LRUCache({ max, ttl, ttlAutopurge: ttl !== undefined });
}

export function createCaches(): CacheOf {
  const caches = new Map<unknown, unknown>();
  return (kind) => {
    if (!caches.has(kind)) caches.set(kind, kind());
    return caches.get(kind) as ReturnType<typeof kind>;
  };
}
