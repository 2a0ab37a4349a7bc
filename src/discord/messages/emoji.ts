import { ComponentType } from 'discord.js';
import { isInvalidBody } from '../api/errors.js';
import { row, type Outgoing, type Row } from './message.js';

type Control = Row['components'][number];

function withoutEmoji(control: Control): Control {
  if (control.type === ComponentType.StringSelect) {
    return { ...control, options: control.options.map((it) => ({ ...it, emoji: undefined })) };
  }
  return 'emoji' in control ? { ...control, emoji: undefined } : control;
}

/** Discord refuses a whole message for one emoji on a control, so each control has a label too. */
export async function sparingEmoji(
  message: Outgoing,
  send: (message: Outgoing) => Promise<unknown>,
): Promise<void> {
  try {
    await send(message);
  } catch (error) {
    if (!isInvalidBody(error) || !/emoji/i.test(error.message)) throw error;
    const components = message.components?.map((it) => row(...it.components.map(withoutEmoji)));
    await send({ ...message, components });
  }
}
