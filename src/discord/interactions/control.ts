import {
  ButtonStyle,
  ComponentType,
  type APIButtonComponentWithCustomId,
  type APISelectMenuOption,
  type APIStringSelectComponent,
  type MessageComponentInteraction,
} from 'discord.js';
import { row, type Row } from '../messages/message.js';

export type Fields<Name extends string> = Readonly<Record<Name, string>>;

/** A kind of button, select or modal. All that it needs is in its custom id, so it outlives us. */
export interface Control<Name extends string> {
  readonly name: string;
  id(values: Readonly<Record<Name, string | number>>): string;
  read(customId: string): Fields<Name>;
}

/** Discord allows five, but they wrap on a phone 360 px wide. */
export const BUTTONS_IN_A_ROW = 4;
export const MOST_ROWS = 5;
export const MOST_OPTIONS = 25;
export const LONGEST_ID = 100;

/** A control may change freely: a tap on an id that we no longer read redraws its board. */
export function defineControl<const Name extends string = never>(
  name: string,
  ...fields: Name[]
): Control<Name> {
  return {
    name,
    id: (values) => [name, ...fields.map((field) => values[field])].join(':'),
    read(customId) {
      const values = customId.split(':').slice(1);
      const pairs = fields.map((field, place) => [field, values[place] ?? '']);
      return Object.fromEntries(pairs) as Fields<Name>;
    },
  };
}

export function controlNameOf(customId: string): string {
  return customId.split(':', 1)[0] ?? '';
}

export function button(
  label: string,
  customId: string,
  style: APIButtonComponentWithCustomId['style'] = ButtonStyle.Secondary,
): APIButtonComponentWithCustomId {
  return { type: ComponentType.Button, label, custom_id: customId, style };
}

export function select(
  customId: string,
  placeholder: string,
  options: APISelectMenuOption[],
): APIStringSelectComponent {
  return { type: ComponentType.StringSelect, custom_id: customId, placeholder, options };
}

/** Cut to the length that a menu allows, and never through an emoji. */
export const optionLabel = (text: string): string =>
  text
    .slice(0, 100)
    .replace(/\p{Surrogate}$/u, '')
    .trim();

/** Splits `items` into the fewest groups of at most `most`, as even as they can be. */
export function spread<Item>(items: readonly Item[], most: number, leastGroups = 0): Item[][] {
  const count = Math.max(leastGroups, Math.ceil(items.length / most));
  const edge = (group: number): number => Math.ceil((group * items.length) / count);
  return Array.from({ length: count }, (_, group) => items.slice(edge(group), edge(group + 1)));
}

export function buttonRows(buttons: readonly APIButtonComponentWithCustomId[]): Row[] {
  return spread(buttons, BUTTONS_IN_A_ROW).map((group) => row(...group));
}

/** The same rows, greyed out where they stand. */
export function disabled(rows: readonly Row[]): Row[] {
  return rows.map(({ components }) => row(...components.map((it) => ({ ...it, disabled: true }))));
}

/** What was picked, if the control is a select. */
export function chosenValue(interaction: MessageComponentInteraction): string | undefined {
  return interaction.isAnySelectMenu() ? interaction.values[0] : undefined;
}
