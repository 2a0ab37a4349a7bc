import type { Client } from 'discord.js';
import { isOnline } from './client.js';
import type { Services } from './context.js';
import { createDailyPosts } from './daily-posts.js';
import { createRetention } from './retention.js';

/** Gives one round of the upkeep that belongs to servers, not to matches. */
export function createChores(services: Services, client: Client<true>): () => Promise<void> {
  const chores = [createRetention(services, client), createDailyPosts(services, client)];
  return async () => {
    if (!isOnline(client)) return;
    for (const chore of chores) await chore();
  };
}
