import { randomUUID } from 'node:crypto';
import { ApplicationCommandOptionType, PermissionFlagsBits } from 'discord-api-types/v10';
import { LRUCache } from 'lru-cache';
import { type Given, readLine } from '../stand-in/command-acts.js';
import type { Modal, Seat, Turn } from '../stand-in/deliver.js';
import { actorAt, memberHandle } from '../stand-in/driver.js';
import { ClientRefusal } from '../stand-in/errors.js';
import { TYPICAL_LATENCY } from '../stand-in/faults.js';
import { deleteMessage } from '../stand-in/messages.js';
import { setBotPermissions, setServerLocale } from '../stand-in/places.js';
import { setVoice } from '../stand-in/voice.js';
import { botPermissionsIn, type Message } from '../stand-in/world.js';
import { isCommand, plainCommand } from './command-text.js';
import { loungeOf } from './community.js';
import { complete } from './completion.js';
import type { Action, Outcome } from './protocol.js';
import { translatorFor } from './words.js';

type Send = Extract<Action, { kind: 'send' }>;

function attached(seat: Seat, { line, file }: Send): Given {
  if (file === undefined) return {};
  const option = (isCommand(line) ? readLine(seat, plainCommand(line)).runnable.options : []).find(
    ({ type }) => type === ApplicationCommandOptionType.Attachment,
  );
  if (option === undefined) throw new ClientRefusal((t) => t('client.file-unwanted'));
  return { [option.name]: { name: file.name, data: Buffer.from(file.base64, 'base64') } };
}

/** Carries out what a tab asks, as the member in the seat. */
export function createPerformer(): (seat: Seat, action: Action) => Promise<Outcome> {
  const modals = new LRUCache<string, Modal>({ max: 50 });

  function outcomeOf({ kind, modal }: Turn): Outcome {
    if (kind === 'timeout') throw new ClientRefusal((t) => t('client.no-response'));
    if (modal === undefined) return {};
    const id = randomUUID();
    modals.set(id, modal);
    const { custom_id, title, components } = modal;
    return { modal: { id, custom_id, title, components } };
  }

  async function perform(seat: Seat, action: Action): Promise<Outcome> {
    const { hub, user, channel } = seat;
    const actor = actorAt(seat);
    const visible = (id: string): Message | undefined => actor.messages().find((m) => m.id === id);
    switch (action.kind) {
      case 'complete':
        return { completion: await complete(seat, plainCommand(action.line)) };
      case 'send': {
        const given = attached(seat, action);
        if (isCommand(action.line))
          return outcomeOf(await actor.type(plainCommand(action.line), given));
        if (action.line.length > 2000) throw new ClientRefusal((t) => t('client.too-long'));
        if (channel.locked) throw new ClientRefusal((t) => t('client.locked'));
        actor.say(action.line);
        return {};
      }
      case 'tap':
        return outcomeOf(await actor.tap(visible(action.message), action.control));
      case 'choose':
        return outcomeOf(await actor.choose(visible(action.message), action.picks, action.control));
      case 'submit':
        return outcomeOf(await actor.submit(modals.get(action.modal), action.answers));
      case 'dismiss':
        if (visible(action.message)?.ephemeral) deleteMessage(hub, channel, action.message);
        return {};
      case 'language':
        if (action.of === 'member') memberHandle(hub, user).setLocale(action.language);
        else hub.world.servers.forEach((server) => setServerLocale(hub, server, action.language));
        return {};
      case 'voice': {
        const channelId = loungeOf(hub.world)?.id ?? '';
        for (const server of hub.world.servers.values()) {
          setVoice(hub, server, user.id, action.on ? { channelId } : undefined);
        }
        return {};
      }
      case 'latency':
        hub.faults.setLatency(action.on ? TYPICAL_LATENCY : null);
        hub.report({ kind: 'world' });
        return {};
      case 'permission': {
        const [held, bit] = [
          botPermissionsIn(hub.world, channel),
          PermissionFlagsBits[action.name],
        ];
        setBotPermissions(hub, channel, action.on ? held | bit : held & ~bit);
        return {};
      }
    }
  }

  return async (seat, action) => {
    try {
      return await perform(seat, action);
    } catch (error) {
      if (!(error instanceof ClientRefusal)) throw error;
      const t = translatorFor(seat.user);
      // The page offers only what it was shown, so any other refusal means that this has gone.
      return error.words
        ? { problem: error.words(t) }
        : { problem: t('client.changed'), stale: true };
    }
  };
}
