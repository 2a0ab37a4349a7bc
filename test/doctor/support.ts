import { commandsFor, GAMES } from '../../commands/index.js';
import { examine } from '../../src/doctor/doctor.js';
import { lineOf } from '../../src/doctor/finding.js';
import { sampleBoard } from '../../src/doctor/sample.js';
import type { StandIn } from '../../src/stand-in/index.js';
import { newSqlite } from '../support/databases.js';

export const settingsFor = (discord: StandIn) => ({
  DISCORD_TOKEN: discord.token,
  DISCORD_API_URL: discord.apiUrl,
});

/** The doctor's lines, without the cost of a process or of the pauses between frames. */
export async function diagnose(
  settings: Record<string, string>,
  channelId?: string,
  voiceId?: string,
) {
  const environment = { DATABASE_URL: newSqlite(), ...settings };
  const trial = channelId ? { board: sampleBoard(GAMES, channelId), pause: async () => {} } : null;
  const audition = voiceId ? { channelId: voiceId, pause: async () => {} } : undefined;
  const lines = [];
  const visit = { environment, commands: commandsFor(GAMES), trial, audition };
  for await (const finding of examine(visit)) lines.push(lineOf(finding));
  return lines.join('\n');
}
