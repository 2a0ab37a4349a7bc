import { ComponentType } from 'discord-api-types/v10';
import { embedTexts } from './rules/message.js';
import type { Control, Message } from './world.js';

/** All that a message says, a line to a part: content, embeds, then the pictures' alt text. */
export function textOf({ content, embeds, files }: Message): string {
  const alts = files.map(({ description }) => description);
  return [content, ...embeds.flatMap(embedTexts), ...alts].filter(Boolean).join('\n');
}

export function controlsOf({ components }: Message): Control[] {
  return components.flatMap((row) => row.components);
}

/** The labels of the buttons and select options that can be used. An emoji stands for no label. */
export function labelsOf(message: Message): string[] {
  return controlsOf(message).flatMap((control) => {
    if (control.disabled) return [];
    if (control.type === ComponentType.StringSelect) return control.options.map((it) => it.label);
    return 'custom_id' in control && control.type === ComponentType.Button
      ? (control.label ?? control.emoji?.name ?? [])
      : [];
  });
}
