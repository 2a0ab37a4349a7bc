import type { Client } from 'discord.js';
import type { Services } from './context.js';

export function createChores(_services: Services, _client: Client<true>): () => Promise<void> {
  return () => Promise.resolve();
}
