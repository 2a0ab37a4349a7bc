import { Routes, ShardClientUtil, type APIGatewayBotInfo, type REST } from 'discord.js';
import type { Config } from '../config.js';
import { createLog } from '../core/log.js';
import { SECOND } from '../core/time.js';
import { createClient, logIn } from '../discord/api/client.js';
import { knownChannel } from '../discord/api/reach.js';
import { defaultSounds, playSound } from '../discord/sound/soundboard.js';
import { findObstacle, joinVoice, leaveVoice, type Obstacle } from '../discord/sound/voice.js';
import { spell } from './application.js';
import { fail, ok, type Finding, type Findings } from './finding.js';

/** A voice channel to play in, and the way to wait between its sounds. */
export interface Audition {
  readonly channelId: string;
  readonly pause: (ms: number) => Promise<void>;
}

/** The second sound shows whether Discord lets a bot with no voice socket stay. */
const STAY_MS = 20 * SECOND;
const RING_MS = 2 * SECOND;

const OBSTACLES = {
  'no-soundboard': 'That channel has no soundboard. Give the id of a voice channel in a server.',
  silenced: 'The bot is muted or deafened in that server. Ask a moderator to lift that.',
  unanswered: 'Discord did not let the bot into the voice channel. Check that it is not full.',
};

const describe = (obstacle: Obstacle): string =>
  obstacle.cause === 'permissions'
    ? `In the voice channel the bot lacks ${spell(obstacle.missing)}. Grant that to its role.`
    : OBSTACLES[obstacle.cause];

/** Only the gateway can join a voice channel, so this one check logs in, as that server's shard. */
async function tryVoice(
  rest: REST,
  config: Config,
  { channelId, pause }: Audition,
): Promise<Finding> {
  const { guild_id: guildId } = (await rest.get(Routes.channel(channelId))) as {
    guild_id?: string;
  };
  if (guildId === undefined) return fail(OBSTACLES['no-soundboard']);
  const [sound] = await defaultSounds(rest);
  if (sound === undefined) throw new Error('Discord lists no default sounds');
  const { shards: shardCount } = (await rest.get(Routes.gatewayBot())) as APIGatewayBotInfo;
  const shardIds = [ShardClientUtil.shardIdForGuildId(guildId, shardCount)];
  const client = createClient({ ...config, shardCount, shardIds }, createLog('silent'));
  try {
    const guild = await (await logIn(client, config)).guilds.fetch(guildId);
    const obstacle =
      findObstacle(knownChannel(guild, channelId)) ?? (await joinVoice(guild, channelId));
    if (obstacle !== null) return fail(describe(obstacle));
    for (const ms of [STAY_MS, RING_MS]) {
      await playSound(rest, channelId, sound.sound_id);
      await pause(ms);
    }
    leaveVoice(guild);
    return ok(
      `Discord took “${sound.name}” twice, ${STAY_MS / SECOND} s apart, with no voice socket. ` +
        'If you heard both, /games sound works.',
    );
  } finally {
    await client.destroy();
  }
}

export async function* checkVoice(rest: REST, config: Config, audition: Audition): Findings {
  yield await tryVoice(rest, config, audition);
}
