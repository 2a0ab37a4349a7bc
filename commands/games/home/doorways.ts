import type { GameEntry } from '../../../src/discord/entry.js';
import type { Subcommand } from '../../../src/discord/interactions/command.js';
import type { Context } from '../../../src/discord/interactions/context.js';
import type { Doorway, Menu } from '../../../src/discord/interactions/door.js';

/** A doorway, with what tells it from the others. */
export interface Listed extends Doorway {
  readonly id: string;
  /** The game whose subcommand it is, if it is a game's. */
  readonly entry: GameEntry | null;
}

/** Every game's doorways, and then those of the `shared` subcommands. */
export function listDoorways(games: readonly GameEntry[], shared: readonly Subcommand[]): Listed[] {
  const listedOf = (entry: GameEntry | null): Listed[] =>
    (entry?.command.subcommands ?? shared).flatMap(({ name, doorways = [] }) =>
      doorways.map((it, place) => ({ ...it, entry, id: `${entry?.game.name}.${name}.${place}` })),
    );
  return [...games, null].flatMap(listedOf);
}

/** A game's own page has its name. */
export const pageOf = ({ page, entry }: Listed): string =>
  page === 'game' && entry ? entry.game.name : page;

/** Two games may each have a menu of one name. */
export const keyOf = ({ entry }: Listed, menu: Menu): string => `${entry?.game.name}.${menu.name}`;

/** The member's last choice in a menu, while it is still on offer. */
export function valueIn(context: Context, menu: Menu, remembered: string | undefined): string {
  const choices = menu.choices(context);
  return (choices.find(({ value }) => value === remembered) ?? choices[0])?.value ?? '';
}
