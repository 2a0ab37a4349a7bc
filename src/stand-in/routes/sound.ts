import { PermissionFlagsBits as Can } from 'discord-api-types/v10';
import { z } from 'zod';
import { ApiError, found } from '../errors.js';
import type { Hub } from '../hub.js';
import { checked } from '../rules/check.js';
import { listenersIn } from '../voice.js';
import { wireVoice } from '../wire.js';
import { BOT_ID, holds, nextId, permissionsOf, serverOf, type Sound } from '../world.js';
import { serverAt } from './application.js';
import { channelOf, need } from './channels.js';
import { type RestResponse, type Call, json, NO_CONTENT, routes } from './route.js';

const MAX_SOUND_BYTES = 512 * 1024;
const SOUND_SLOTS = 8;

/** Discord's own, without their audio. */
const DEFAULT_SOUNDS: readonly Sound[] = [
  'quack',
  'airhorn',
  'cricket',
  'golf clap',
  'sad horn',
].map((name, index) => ({ id: String(index + 1), name, data: Buffer.alloc(0) }));

const newSound = z.strictObject({
  name: z.string().min(2).max(32),
  sound: z.string().regex(/^data:audio\/(mpeg|ogg);base64,/),
});

const wireSound = ({ id, name }: Sound): object => ({
  sound_id: id,
  name,
  volume: 1,
  emoji_id: null,
  emoji_name: null,
  available: true,
});

function addSound(hub: Hub, call: Call): RestResponse {
  const server = serverAt(hub, call);
  const held = permissionsOf(found(hub.world.users.get(BOT_ID), 'unknownUser'), server);
  if (!holds(held, Can.CreateGuildExpressions)) throw new ApiError('noPermission');
  const { name, sound: uri } = checked(newSound, call.body);
  const data = Buffer.from(uri.slice(uri.indexOf(',') + 1), 'base64');
  if (data.length > MAX_SOUND_BYTES) throw new ApiError('invalid', 'A sound is over 512 KB');
  const sounds = (server.sounds ??= []);
  if (sounds.length >= (server.limits?.soundSlots ?? SOUND_SLOTS)) throw new ApiError('boardFull');
  const sound = { id: nextId(hub.world, hub.settings.now()), name, data };
  sounds.push(sound);
  return { status: 201, json: wireSound(sound) };
}

function playSound(hub: Hub, call: Call): RestResponse {
  const channel = channelOf(hub, call);
  const server = serverOf(hub.world, channel);
  const { sound_id } = checked(z.strictObject({ sound_id: z.string() }), call.body);
  need(hub, channel, Can.Speak | Can.UseSoundboard);
  const voice = server?.voices?.get(BOT_ID);
  if (voice?.channelId !== channel.id) throw new ApiError('notInVoice');
  if (voice.isSilenced) throw new ApiError('silenced');
  const known = [...DEFAULT_SOUNDS, ...(server?.sounds ?? [])].find(({ id }) => id === sound_id);
  const listeners = listenersIn(server, channel.id);
  hub.report({ kind: 'sound', sound: found(known, 'unknownSound'), listeners });
  return NO_CONTENT;
}

export const soundRoutes = routes('bot', {
  'GET /soundboard-default-sounds': () => json(DEFAULT_SOUNDS.map(wireSound)),
  'GET /guilds/{guild_id}/soundboard-sounds': (hub, call) =>
    json({ items: serverAt(hub, call).sounds?.map(wireSound) ?? [] }),
  'POST /guilds/{guild_id}/soundboard-sounds': addSound,
  'POST /channels/{channel_id}/send-soundboard-sound': playSound,
  'GET /guilds/{guild_id}/voice-states/{user_id}': (hub, call) => {
    const [server, userId = ''] = [serverAt(hub, call), call.params.user_id];
    found(server.voices?.get(userId), 'unknownVoice');
    return json(wireVoice(server, userId));
  },
});
