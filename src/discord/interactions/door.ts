// The front door is built from the subcommands: each lists the ways in which it is reached by a tap.

import type { APIButtonComponentWithCustomId, MessageComponentInteraction } from 'discord.js';
import type { PlainKey, Translate, Wording } from '../../i18n/translate.js';
import type { Choice } from './command.js';
import type { Context } from './context.js';
import { button, defineControl } from './control.js';

/** Beside these, each game has a page of its own. */
export const PAGES = ['dailies', 'puzzles', 'learn', 'friends', 'standings'] as const;

export type DoorPage = (typeof PAGES)[number] | 'game' | 'home';

/** An option that people often change. It is a menu, and the member's last choice is remembered. */
export interface Menu {
  readonly name: string;
  readonly title: Wording;
  /** The first stands until they choose. */
  choices(context: Context): readonly Choice<string>[];
}

export interface Doorway {
  readonly page: DoorPage;
  /** `game` is the name of the game whose subcommand it is. */
  readonly label: PlainKey | ((t: Translate, game: string) => string);
  /** What `open` is given, by name. */
  readonly menus?: readonly Menu[];
  /** Shown as a menu of members in place of a button. `open` may answer that with a modal. */
  readonly picksMember?: true;
  /** Where the member stands in it, in a few words, for the door's first page and its own. */
  standing?(context: Context, memberId: string): Promise<string | null>;
  open(
    tap: MessageComponentInteraction,
    context: Context,
    chosen: Readonly<Record<string, string>>,
  ): Promise<void>;
}

/**
 * Opens the member's own door at a page, or at a game's. It takes the tapped message if `at` is
 * `in-place`. Pinned messages carry it, so unlike any other control it must never change.
 */
export const DOOR = defineControl('door', 'page', 'at');

/** Leads to the door from any other message. */
export function doorButton(
  t: Translate,
  page: Exclude<DoorPage, 'game'> = 'home',
): APIButtonComponentWithCustomId {
  return button(t(`door.${page}`), DOOR.id({ page, at: 'below' }));
}
