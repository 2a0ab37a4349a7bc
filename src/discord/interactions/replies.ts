import { setTimeout as sleep } from 'node:timers/promises';
import {
  MessageFlags,
  type ChatInputCommandInteraction,
  type MessageComponentInteraction,
  type ModalMessageModalSubmitInteraction,
  type ModalSubmitInteraction,
} from 'discord.js';
import { languageOf } from '../../i18n/languages.js';
import { translator } from '../../i18n/translate.js';
import { failureOf } from '../api/errors.js';
import { toOptions, type Outgoing } from '../messages/message.js';
import { describeUploads, sendSparingly } from '../messages/sparing.js';

/** Any interaction that can be answered with a message. */
export type Repliable =
  | ChatInputCommandInteraction
  | MessageComponentInteraction
  | ModalSubmitInteraction;

/** A tap, or a form that a tap opened. Either may rewrite the message that was tapped. */
export type FromMessage = MessageComponentInteraction | ModalMessageModalSubmitInteraction;

export function isFromMessage(interaction: Repliable): interaction is FromMessage {
  if (interaction.isMessageComponent()) return true;
  return interaction.isModalSubmit() && interaction.isFromMessage();
}

export type Visibility = 'public' | 'private';

/** Leaves most of Discord's three seconds for the network. */
const PATIENCE_MS = 800;

const toOutgoing = (message: Outgoing | string): Outgoing =>
  typeof message === 'string' ? { content: message } : message;

const flagsFor = (visibility: Visibility): { flags?: MessageFlags.Ephemeral } =>
  visibility === 'private' ? { flags: MessageFlags.Ephemeral } : {};

/**
 * Sends a first response, giving null if it turns out to have arrived already: when the connection
 * drops just after Discord took it, the library's retry is told that it came second.
 */
export async function firstResponse<Value>(
  interaction: Repliable,
  sending: Promise<Value>,
  becomes: 'replied' | 'deferred' = 'replied',
): Promise<Value | null> {
  try {
    return await sending;
  } catch (error) {
    if (failureOf(error) !== 'already-answered') throw error;
    interaction[becomes] = true;
    return null;
  }
}

export async function defer(interaction: Repliable, visibility: Visibility): Promise<void> {
  if (interaction.deferred || interaction.replied) return;
  await firstResponse(interaction, interaction.deferReply(flagsFor(visibility)), 'deferred');
  interaction.ephemeral = visibility === 'private';
}

const acknowledgedTaps = new WeakSet<Repliable>();

/** Whether this tap was taken in silence, so that `replied` does not mean that it has an answer. */
export const wasAcknowledged = (interaction: Repliable): boolean =>
  acknowledgedTaps.has(interaction);

/** A first response that leaves every answer but a modal open. A tap's shows nothing. */
export async function acknowledge(
  interaction: Repliable,
  visibility: Visibility = 'private',
): Promise<void> {
  if (!isFromMessage(interaction)) return defer(interaction, visibility);
  if (interaction.replied) return;
  await firstResponse(interaction, interaction.deferUpdate());
  // Throughout the bot, `deferred` means that there is a placeholder to fill.
  interaction.deferred = false;
  interaction.replied = true;
  acknowledgedTaps.add(interaction);
}

const isSlow = (work: Promise<unknown>): Promise<boolean> =>
  Promise.race([work.then(() => false), sleep(PATIENCE_MS, true)]);

/** Waits for `work`, and shows "thinking…" only if it is slow. */
export async function deferIfSlow<Value>(
  interaction: Repliable,
  visibility: Visibility,
  work: Promise<Value>,
): Promise<Value> {
  if (await isSlow(work)) await defer(interaction, visibility);
  return work;
}

/** As `deferIfSlow`, for a private answer that a tap's own message may still take. */
export async function acknowledgeIfSlow<Value>(
  interaction: Repliable,
  work: Promise<Value>,
): Promise<Value> {
  const isOwed = !interaction.deferred && !interaction.replied;
  if (isOwed && (await isSlow(work))) await acknowledge(interaction, 'private');
  return work;
}

/** Sends the message, or as much of it as Discord takes. */
function deliver<Sent>(
  { locale }: Repliable,
  message: Outgoing,
  request: (options: ReturnType<typeof toOptions>) => Promise<Sent>,
): Promise<Sent> {
  const inText = (): Outgoing => describeUploads(translator(languageOf(locale)), message);
  return sendSparingly({ inText, ...message }, (it) => request(toOptions(it)));
}

interface Sent {
  readonly id: string;
  readonly isFollowUp: boolean;
}

async function followUp(
  interaction: Repliable,
  message: Outgoing,
  visibility: Visibility,
): Promise<Sent> {
  const { id } = await deliver(interaction, message, (it) =>
    interaction.followUp({ ...it, ...flagsFor(visibility) }),
  );
  return { id, isFollowUp: true };
}

/** Sends the answer that a first response promised: in its placeholder, if it made one. */
export async function sendPromised(
  interaction: Repliable,
  message: Outgoing,
  visibility: Visibility,
): Promise<Sent> {
  if (!interaction.deferred) return followUp(interaction, message, visibility);
  if (interaction.ephemeral === (visibility === 'private')) {
    const { id } = await deliver(interaction, message, (it) => interaction.editReply(it));
    return { id, isFollowUp: false };
  }
  // Who sees a placeholder was settled when it was made, so it cannot carry this message.
  await interaction.deleteReply();
  return followUp(interaction, message, visibility);
}

async function send(
  interaction: Repliable,
  message: Outgoing,
  visibility: Visibility,
): Promise<void> {
  if (interaction.replied) {
    await followUp(interaction, message, visibility);
  } else if (!interaction.deferred) {
    await deliver(interaction, message, (it) =>
      firstResponse(interaction, interaction.reply({ ...it, ...flagsFor(visibility) })),
    );
  } else if (message.ping?.length) {
    // Filling the placeholder is an edit, which would notify nobody.
    await interaction.deleteReply();
    await followUp(interaction, message, visibility);
  } else {
    await sendPromised(interaction, message, visibility);
  }
}

/** A message for the asker's eyes alone, whatever has been sent so far. Refusals go this way. */
export function replyPrivately(interaction: Repliable, message: Outgoing | string): Promise<void> {
  return send(interaction, toOutgoing(message), 'private');
}

/** A message for the whole channel, whatever has been sent so far. */
export function replyPublicly(interaction: Repliable, message: Outgoing | string): Promise<void> {
  return send(interaction, toOutgoing(message), 'public');
}

/** Rewrites the message that the control sits on. */
export function rewrite(interaction: FromMessage, message: Outgoing | string): Promise<void> {
  return deliver(interaction, toOutgoing(message), async (it) => {
    if (interaction.deferred || interaction.replied) await interaction.editReply(it);
    else await firstResponse(interaction, interaction.update(it));
  });
}
