import type { APIEmbed } from 'discord.js';
import type { Game } from '../../core/game.js';
import type { Translate } from '../../i18n/translate.js';
import type { Group, GroupRules } from '../../match/groups/group.js';
import type { Match } from '../../match/match.js';
import type { Frame } from './frames.js';
import type { Style } from '../messages/style.js';
import { flatten, type Outgoing, type Picture } from '../messages/message.js';

/** How one game appears in Discord. `State` is the match replayed, once for all of these. */
export interface BoardView<Setup = unknown, State = unknown> {
  readonly game: Game<Setup, State>;
  /** The most edits that a member's move may cost, with the computer's replies to it. */
  readonly editsPerMove: number;
  /** Words and controls. These are always of the saved position; only the picture lags. */
  message(match: Match<Setup>, state: State, style: Style): Outgoing;
  text(match: Match<Setup>, state: State, t: Translate): string;
  still(match: Match<Setup>, state: State): Frame;
  /** The frames that lead up to the still, for the last move or for the ending. */
  lead(match: Match<Setup>, state: State): Frame[];
}

/** How one kind of group appears, from its lobby to its end. It is never animated. */
export interface GroupView<Options = unknown, Report = unknown> extends Pick<GroupRules, 'kind'> {
  message(group: Group<Options, Report>, style: Style): Outgoing;
  /** Drawn only when it is about to be sent. */
  picture?(group: Group<Options, Report>, t: Translate): Picture | null;
}

/** For a board in text, which says all that its embeds would. */
export function inWords(embeds: readonly APIEmbed[]): string | null {
  return flatten({ embeds }).content || null;
}
