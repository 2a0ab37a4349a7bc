import {
  type APIAttachment,
  ApplicationCommandOptionType as Type,
  ApplicationCommandType,
  ApplicationIntegrationType as Install,
  InteractionType,
  PermissionFlagsBits as Can,
} from 'discord-api-types/v10';
import {
  type CommandLine,
  nameOfRunnable,
  type Option,
  parseCommandLine,
  type Runnable,
  runnablesOf,
} from './command-line.js';
import { type Act, contextOf, type Seat } from './deliver.js';
import { ClientRefusal } from './errors.js';
import { readValue, resolve, type Value } from './option-values.js';
import { MAX_FILE_BYTES } from './rules/message.js';
import { isSlipOf, refusalWithGuess } from './slips.js';
import { wireAttachment } from './wire.js';
import { holds, isInstalledIn, nextId, permissionsIn, serverOf, type Upload } from './world.js';

/** Option values given apart from the line: exact text, a member, a channel or a file. */
export type Given = Readonly<Record<string, Value | { readonly id: string } | Upload>>;

const KEPT_ATTACHMENTS = 100;

/** What Discord would list for this member here. */
export function runnablesFor({ hub: { world }, user, channel }: Seat): Runnable[] {
  const server = serverOf(world, channel);
  const install = isInstalledIn(world, channel) ? Install.GuildInstall : Install.UserInstall;
  return ['global', channel.serverId ?? '']
    .flatMap((scope) => world.commands.get(scope) ?? [])
    .filter(({ type }) => type === ApplicationCommandType.ChatInput)
    .filter(({ contexts, integration_types, default_member_permissions: needed }) => {
      const neededBits = needed === '0' ? Can.Administrator : BigInt(needed ?? 0);
      return (
        (contexts?.includes(contextOf(channel)) ?? true) &&
        (integration_types ?? [Install.GuildInstall]).includes(install) &&
        (!server ||
          holds(permissionsIn(world, user, channel), neededBits | Can.UseApplicationCommands))
      );
    })
    .flatMap(runnablesOf);
}

export function readLine(seat: Seat, line: string): CommandLine {
  const fits = (option: Option, text: string): boolean =>
    readValue(seat.hub.world, seat.channel, option, text).ok;
  return parseCommandLine(runnablesFor(seat), line, fits);
}

function act(
  type: InteractionType,
  { command, path }: Runnable,
  values: readonly object[],
  resolved?: object,
): Act {
  const options = path.slice(1).reduceRight<readonly object[]>(
    (inner, name, index) => [
      {
        name,
        type: index === path.length - 2 ? Type.Subcommand : Type.SubcommandGroup,
        options: inner,
      },
    ],
    values,
  );
  const { id, name, guild_id } = command;
  const data = { id, name, guild_id, type: command.type, options, resolved };
  return { type, data, command: path.join(' ') };
}

function attach({ hub, channel }: Seat, upload: Upload): APIAttachment {
  const size = upload.data.length;
  if (size > MAX_FILE_BYTES) throw new ClientRefusal((t) => t('client.file-too-large'));
  const id = nextId(hub.world, hub.settings.now());
  hub.attachments.set(id, upload);
  const [oldest = ''] = hub.attachments.keys();
  if (hub.attachments.size > KEPT_ATTACHMENTS) hub.attachments.delete(oldest);
  return wireAttachment(hub, channel.id, { ...upload, id, size });
}

function noOption(runnable: Runnable, text: string): ClientRefusal {
  const command = nameOfRunnable(runnable);
  const meant = runnable.options.find(({ name }) => isSlipOf(text, name))?.name;
  return refusalWithGuess((t) => t('client.no-option', { command, text }), meant);
}

export function commandAct(seat: Seat, line: string, given: Given): Act {
  const { world } = seat.hub;
  const { runnable, texts, extra, strangeLabels, repeated } = readLine(seat, line);
  if (repeated) throw new ClientRefusal((t) => t('client.twice', { name: repeated }));
  const names = runnable.options.map(({ name }) => name);
  const stray =
    strangeLabels.find((label) => names.some((name) => isSlipOf(label, name))) ??
    (extra || Object.keys(given).find((key) => !names.includes(key)));
  if (stray) throw noOption(runnable, stray);

  const attachments: Record<string, APIAttachment> = {};
  const values = runnable.options.flatMap((option) => {
    const { name, type } = option;
    const input = given[name] ?? (texts.get(name) || undefined);
    if (input === undefined) {
      if (option.required) throw new ClientRefusal((t) => t('client.required', { name }));
      if (texts.has(name)) throw new ClientRefusal((t) => t('client.empty', { name }));
      return [];
    }
    if (typeof input === 'object' && 'data' in input) {
      if (type !== Type.Attachment) throw new ClientRefusal(`The option “${name}” takes no file.`);
      const attachment = attach(seat, input);
      attachments[attachment.id] = attachment;
      return { name, type, value: attachment.id };
    }
    const text = typeof input === 'object' ? input.id : String(input);
    const read = readValue(world, seat.channel, option, text);
    if (!read.ok) {
      const label = strangeLabels.find((it) => text.includes(`${it}:`));
      if (label !== undefined) throw noOption(runnable, label);
      throw new ClientRefusal((t) => t('client.takes', { name, what: read.problem(t) }));
    }
    return { name, type, value: read.value };
  });
  const ids = values.map(({ value }) => value);
  const resolved = { ...resolve(world, seat.channel, ids), attachments };
  return act(InteractionType.ApplicationCommand, runnable, values, resolved);
}

export function autocompleteAct(seat: Seat, line: string): Act {
  const { runnable, texts, focus } = readLine(seat, line);
  if (!(focus && 'autocomplete' in focus.option && focus.option.autocomplete)) {
    throw new ClientRefusal('The line does not end in an option with autocomplete.');
  }
  const values = runnable.options.flatMap<object>((option) => {
    const { name, type } = option;
    const text = texts.get(name) ?? '';
    if (option === focus.option) return { name, type, value: text, focused: true };
    const read = readValue(seat.hub.world, seat.channel, option, text);
    return read.ok ? { name, type, value: read.value } : [];
  });
  return act(InteractionType.ApplicationCommandAutocomplete, runnable, values);
}
