// Sending a message again without the part that Discord refused.

import { ComponentType } from 'discord.js';
import type { Translate } from '../../i18n/translate.js';
import { isInvalidBody, isUploadRefused } from '../api/errors.js';
import { lines } from './format.js';
import { MOST_CONTENT, row, wordsOf, type Outgoing, type Row } from './message.js';

type Control = Row['components'][number];
type Send<Sent> = (message: Outgoing) => Promise<Sent>;

function withoutEmoji(control: Control): Control {
  if (control.type === ComponentType.StringSelect) {
    return { ...control, options: control.options.map((it) => ({ ...it, emoji: undefined })) };
  }
  return 'emoji' in control ? { ...control, emoji: undefined } : control;
}

/** The `inText` of a message that has no better. */
export function describeUploads(t: Translate, { content, embeds, picture }: Outgoing): Outgoing {
  return {
    content: lines(content || null, `-# ${t('upload.refused')}`, picture?.alt).slice(
      0,
      MOST_CONTENT,
    ),
    embeds: embeds?.filter((it) => it.footer ?? wordsOf({ embeds: [it] })),
  };
}

/** Discord refuses a whole message for one emoji on a control, so each control has a label too. */
async function sparingEmoji<Sent>(message: Outgoing, send: Send<Sent>): Promise<Sent> {
  try {
    return await send(message);
  } catch (error) {
    if (!isInvalidBody(error) || !/emoji/i.test(error.message)) throw error;
    const components = message.components?.map((it) => row(...it.components.map(withoutEmoji)));
    return send({ ...message, components });
  }
}

export async function sendSparingly<Sent>(message: Outgoing, send: Send<Sent>): Promise<Sent> {
  try {
    return await sparingEmoji(message, send);
  } catch (error) {
    if (!isUploadRefused(error) || message.inText === undefined) throw error;
    const { content, embeds } = message.inText();
    return sparingEmoji(
      { content, embeds, components: message.components, ping: message.ping },
      send,
    );
  }
}
