// Our four sounds on a server's soundboard.

import { readFile } from 'node:fs/promises';
import {
  RESTJSONErrorCodes as Code,
  Routes,
  type APISoundboardSound,
  type REST,
  type RESTGetAPIGuildSoundboardSoundsResult as Listing,
} from 'discord.js';
import { packageFile } from '../../core/package.js';
import { failureOf, hasCode } from '../api/errors.js';

/** Each with the default sound of Discord's that takes its place. The most heard is added first. */
const SUBSTITUTES = { place: 'quack', win: 'golf clap', loss: 'sad horn', skip: 'cricket' };

export type Sound = keyof typeof SUBSTITUTES;

export interface Soundboard {
  readonly ids: Readonly<Partial<Record<Sound, string>>>;
  /** Why some of them are Discord's sounds and not ours. */
  readonly shortfall?: 'full' | 'forbidden' | undefined;
}

const nameOf = (sound: Sound): string => `Pinflip ${sound}`;

async function add(rest: REST, guildId: string, sound: Sound): Promise<APISoundboardSound> {
  const data = await readFile(packageFile(`assets/sounds/${sound}.mp3`), 'base64');
  const body = { name: nameOf(sound), sound: `data:audio/mpeg;base64,${data}` };
  return (await rest.post(Routes.guildSoundboardSounds(guildId), { body })) as APISoundboardSound;
}

export async function defaultSounds(rest: REST): Promise<APISoundboardSound[]> {
  return (await rest.get(Routes.soundboardDefaultSounds())) as APISoundboardSound[];
}

/** Adds those of our sounds that the server does not have yet. */
export async function stockSoundboard(rest: REST, guildId: string): Promise<Soundboard> {
  const { items } = (await rest.get(Routes.guildSoundboardSounds(guildId))) as Listing;
  const ids: Partial<Record<Sound, string>> = {};
  let shortfall: Soundboard['shortfall'];
  let defaults: APISoundboardSound[] | undefined;
  for (const sound of Object.keys(SUBSTITUTES) as Sound[]) {
    let found = items.find(({ name, available }) => available && name === nameOf(sound));
    try {
      if (shortfall === undefined) found ??= await add(rest, guildId, sound);
    } catch (error) {
      if (failureOf(error) !== 'refused') throw error;
      const isFull = hasCode(error, Code.MaximumNumberOfSoundboardSoundsReached);
      shortfall = isFull ? 'full' : 'forbidden';
    }
    found ??= (defaults ??= await defaultSounds(rest)).find((it) => it.name === SUBSTITUTES[sound]);
    ids[sound] = found?.sound_id;
  }
  return { ids, shortfall };
}

export async function playSound(
  rest: REST,
  channelId: string,
  soundId: string,
  signal?: AbortSignal,
): Promise<void> {
  await rest.post(Routes.sendSoundboardSound(channelId), { body: { sound_id: soundId }, signal });
}
