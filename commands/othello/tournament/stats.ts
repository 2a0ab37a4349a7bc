import type { StatsLines } from '../../../src/discord/entry.js';
import { eventName } from './words.js';

/** With the name of the latest that had one. */
export const eventsWon: StatsLines = async (t, { store }, whose) => {
  const won = await store.seasons.wonBy(whose);
  const latest = won.findLast(({ name }) => name !== undefined);
  const name = latest ? ` · ${eventName(t, latest)}` : '';
  return won.length === 0 ? [] : [`🏆 ${t('stats.tournaments', { wins: won.length })}${name}`];
};
