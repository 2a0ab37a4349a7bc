import type {
  AutocompleteInteraction,
  ChatInputCommandInteraction,
  MessageComponentInteraction,
  ModalSubmitInteraction,
} from 'discord.js';
import type { Translate, Wording } from '../../i18n/translate.js';
import type { Context } from './context.js';
import type { Control, Fields } from './control.js';
import type { Doorway } from './door.js';

export interface Choice<Value> {
  readonly value: Value;
  readonly label: (t: Translate) => string;
}

export type Option = {
  readonly name: string;
  readonly description: Wording;
  readonly required?: true;
} & (
  | { readonly type: 'boolean' | 'user' | 'attachment' }
  | {
      readonly type: 'string';
      readonly choices?: readonly Choice<string>[];
      readonly suggests?: true;
    }
  | { readonly type: 'integer'; readonly choices: readonly Choice<number>[] }
  | { readonly type: 'integer'; readonly min: number; readonly max: number }
);

/**
 * What a handler usually answers with, which settles how it is acknowledged in a burst. Public
 * unless it says otherwise. One that may open a modal must say so, since a modal cannot come second.
 * So must one that answers with `silence`, since its acknowledgement says that all went well.
 */
export type AnswerForm = 'public' | 'private' | 'modal' | 'silence';

export interface Subcommand {
  readonly name: string;
  readonly description: Wording;
  readonly options?: readonly Option[];
  /** The option that carries a move, which the flood limit must not stand in the way of. */
  readonly moveOption?: string;
  readonly answer?: AnswerForm;
  readonly doorways?: readonly Doorway[];
  run(interaction: ChatInputCommandInteraction, context: Context): Promise<void>;
  suggest?(interaction: AutocompleteInteraction, context: Context): Promise<void>;
}

export interface ControlHandler {
  readonly name: string;
  readonly answer?: AnswerForm;
  /** Whether this tap is a move, which the flood limit must not stand in the way of. */
  carriesMove?(customId: string): boolean;
  run(
    interaction: MessageComponentInteraction | ModalSubmitInteraction,
    context: Context,
  ): Promise<void>;
}

export interface SlashCommand {
  readonly name: string;
  readonly description: Wording;
  /** Keeps the command to servers that have installed the app. */
  readonly isForServers?: true;
  readonly subcommands: readonly Subcommand[];
  readonly controls: readonly ControlHandler[];
}

type Handler<Interaction, Name extends string> = (
  interaction: Interaction,
  context: Context,
  fields: Fields<Name>,
) => Promise<void>;

/** Handles a button or a select. */
export function onTap<Name extends string>(
  control: Control<Name>,
  handle: Handler<MessageComponentInteraction, Name>,
): ControlHandler {
  return {
    name: control.name,
    async run(interaction, context) {
      if (!interaction.isMessageComponent()) throw new Error(`${control.name} is no modal`);
      await handle(interaction, context, control.read(interaction.customId));
    },
  };
}

export function onSubmit<Name extends string>(
  control: Control<Name>,
  handle: Handler<ModalSubmitInteraction, Name>,
): ControlHandler {
  return {
    name: control.name,
    async run(interaction, context) {
      if (!interaction.isModalSubmit()) throw new Error(`${control.name} is a modal`);
      await handle(interaction, context, control.read(interaction.customId));
    },
  };
}
