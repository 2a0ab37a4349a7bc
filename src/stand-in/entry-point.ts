import {
  type APIApplicationCommand,
  ApplicationCommandType,
  EntryPointCommandHandlerType,
} from 'discord-api-types/v10';
import { ApiError } from './errors.js';
import type { Hub } from './hub.js';
import { BOT_ID, nextId } from './world.js';

type Commands = readonly { readonly type?: ApplicationCommandType | undefined }[];

export function enableActivities({ world, settings }: Hub): void {
  const id = nextId(world, settings.now());
  const launch: APIApplicationCommand = {
    id,
    version: id,
    application_id: BOT_ID,
    type: ApplicationCommandType.PrimaryEntryPoint,
    handler: EntryPointCommandHandlerType.DiscordLaunchActivity,
    name: 'launch',
    description: 'Launch an activity',
    default_member_permissions: null,
  };
  world.commands.set('global', [...(world.commands.get('global') ?? []), launch]);
}

const hasEntryPoint = (commands: Commands): boolean =>
  commands.some(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);

export function checkEntryPointKept(old: Commands, commands: Commands): void {
  if (hasEntryPoint(old) && !hasEntryPoint(commands)) throw new ApiError('entryPoint');
}
