import { type ChannelType, ComponentType, InteractionType } from 'discord-api-types/v10';
import type { Act, Modal, Seat } from './deliver.js';
import { ClientRefusal } from './errors.js';
import { findChannel, findUser, resolve } from './option-values.js';
import { controlsOf, labelsOf } from './reading.js';
import { isVisibleTo, type Message } from './world.js';

/** An option's label or value, or a member or channel, or its name. */
export type Pick = string | { readonly id: string };

export type Answers = Readonly<Record<string, Pick | readonly Pick[]>>;

interface Select {
  readonly type: ComponentType;
  readonly options?: readonly { label: string; value: string; default?: boolean | undefined }[];
  readonly default_values?: readonly { id: string }[] | undefined;
  readonly channel_types?: ChannelType[] | undefined;
  readonly min_values?: number | undefined;
  readonly max_values?: number | undefined;
}

const textOfPick = (pick: Pick): string => (typeof pick === 'string' ? pick : pick.id);

function valueOf({ hub, channel }: Seat, select: Select, pick: Pick): string | undefined {
  const text = textOfPick(pick);
  if (select.type === ComponentType.UserSelect) return findUser(hub.world, text)?.id;
  if (select.type === ComponentType.ChannelSelect) {
    return findChannel(hub.world, channel, text, select.channel_types)?.id;
  }
  const { options = [] } = select;
  return (options.find((it) => it.value === text) ?? options.find((it) => it.label === text))
    ?.value;
}

function valuesOf(seat: Seat, select: Select, picks: readonly Pick[]): string[] {
  const { min_values = 1, max_values = 1 } = select;
  if (picks.length < min_values || picks.length > max_values) {
    throw new ClientRefusal((t) => t('client.picks', { min: min_values, max: max_values }));
  }
  return picks.map((pick) => {
    const value = valueOf(seat, select, pick);
    if (value === undefined) throw new ClientRefusal(`There is no option “${textOfPick(pick)}”.`);
    return value;
  });
}

function controlAct({ user, channel }: Seat, source: Message, data: object): Act {
  if (source.channelId !== channel.id || !isVisibleTo(source, user.id)) {
    throw new ClientRefusal(`${user.name} cannot see that message here.`);
  }
  return { type: InteractionType.MessageComponent, source, data };
}

function missing(message: Message, wanted: string): ClientRefusal {
  const offered = labelsOf(message).join(', ') || 'nothing';
  return new ClientRefusal(`The message has no usable “${wanted}”. It offers ${offered}.`);
}

/** `menu` is a select's custom id or placeholder. Without it, the first that has the picks. */
export function chooseAct(
  seat: Seat,
  message: Message,
  picks: readonly Pick[],
  menu?: string,
): Act {
  for (const select of controlsOf(message)) {
    if (select.type === ComponentType.Button || select.disabled) continue;
    const wanted =
      menu === undefined
        ? picks.every((pick) => valueOf(seat, select, pick) !== undefined)
        : menu === select.custom_id || menu === select.placeholder;
    if (!wanted) continue;
    const values = valuesOf(seat, select, picks);
    const resolved = resolve(seat.hub.world, seat.channel, values);
    const { custom_id, type } = select;
    return controlAct(seat, message, { custom_id, component_type: type, values, resolved });
  }
  throw missing(message, menu ?? picks.map(textOfPick).join(', '));
}

/** Finds a button by custom id, label or emoji, and failing that an option of a select. */
export function tapAct(seat: Seat, message: Message, name: string): Act {
  for (const button of controlsOf(message)) {
    if (button.type !== ComponentType.Button || button.disabled || !('custom_id' in button))
      continue;
    const { custom_id, label, emoji, type } = button;
    if ([custom_id, label, emoji?.name].includes(name)) {
      return controlAct(seat, message, { custom_id, component_type: type });
    }
  }
  return chooseAct(seat, message, [name]);
}

/** Answers are keyed by an input's label or custom id. One left out keeps what was filled in. */
export function submitAct(seat: Seat, modal: Modal, answers: Answers): Act {
  const unused = new Set(Object.keys(answers));
  const picked: string[] = [];
  const components = modal.components.map((part, index) => {
    const id = index + 1;
    if (part.type === ComponentType.TextDisplay) return { type: part.type, id };
    const { label, component: input } = part;
    const { type, custom_id, required = true } = input;
    const answer = answers[custom_id] ?? answers[label];
    unused.delete(custom_id);
    unused.delete(label);
    const picks = answer === undefined ? undefined : [answer].flat();

    if (input.type === ComponentType.TextInput) {
      const { min_length = 0, max_length = 4000 } = input;
      const value = picks?.map(textOfPick).join('') ?? input.value ?? '';
      if (value === '' && required)
        throw new ClientRefusal((t) => t('client.required', { name: label }));
      if (value !== '' && (value.length < min_length || value.length > max_length)) {
        throw new ClientRefusal((t) =>
          t('client.takes', {
            name: label,
            what: t('client.takes.length', { min: min_length, max: max_length }),
          }),
        );
      }
      return { type: part.type, id, component: { type, custom_id, value } };
    }
    const select: Select = input;
    const defaults = select.options?.filter((it) => it.default).map(({ value }) => value);
    const chosen = picks ?? defaults ?? select.default_values ?? [];
    const values = chosen.length === 0 && !required ? [] : valuesOf(seat, select, chosen);
    picked.push(...values);
    return { type: part.type, id, component: { type, custom_id, values } };
  });
  const [stray] = unused;
  if (stray !== undefined) throw new ClientRefusal(`The modal has no input “${stray}”.`);
  const resolved = resolve(seat.hub.world, seat.channel, picked);
  const data = { custom_id: modal.custom_id, components, resolved };
  return { type: InteractionType.ModalSubmit, source: modal.source, data };
}
