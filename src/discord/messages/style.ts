import type { BaseInteraction, Client } from 'discord.js';
import type { Log } from '../../core/log.js';
import { languageOf } from '../../i18n/languages.js';
import { translator, type Translate } from '../../i18n/translate.js';
import { isGroup, type Group } from '../../match/groups/group.js';
import { isAloneInDm, membersOf, type Match } from '../../match/match.js';
import { isPrivate } from '../../match/modes.js';
import { DEFAULT_SETTINGS, type Animation, type GuildSettings } from '../../store/settings.js';
import type { Store } from '../../store/store.js';
import { botMay, missingPermissions } from '../api/permissions.js';
import { flatten, type Outgoing, type Picture } from './message.js';

/** How a board is to be shown, given the server, the players and the channel's permissions. */
export interface Style {
  readonly t: Translate;
  readonly animation: Animation;
  readonly embeds: boolean;
  readonly picture: boolean;
  /** The board in words: without a picture, or beside one when only some players prefer it. */
  readonly text: boolean;
  /** Which of its readers chose text boards, and so may be listening to a screen reader. */
  readonly spoken?: 'some' | 'all' | undefined;
  /** What the board's keys hold of the next move. A copy of a board has no keys, and so none. */
  readonly draft?: string;
}

/** What the last interaction told us, which is remembered for edits that have none. */
export interface Audience {
  readonly memberId: string;
  readonly memberLocale: string;
  readonly guildLocale: string | null;
  /** For a copy of a board, whether only this member will see it. */
  readonly isAlone?: boolean;
  readonly mayEmbed: boolean;
  readonly mayAttach: boolean;
}

export type StyleFor = (match: Match | Group, audience: Audience | null) => Promise<Style>;

export function audienceOf(interaction: BaseInteraction): Audience {
  const missing = missingPermissions(interaction, ['EmbedLinks', 'AttachFiles']);
  return {
    memberId: interaction.user.id,
    memberLocale: interaction.locale,
    guildLocale: interaction.guildLocale,
    mayEmbed: !missing.includes('EmbedLinks'),
    mayAttach: !missing.includes('AttachFiles'),
  };
}

/** For public messages: the admin's choice, or else the place's own locale. */
export function publicTranslator(settings: GuildSettings, locale: string): Translate {
  return translator(languageOf(settings.language ?? locale));
}

/** A grid of characters stands in for a picture, but to a screen reader it is only punctuation. */
export const showsGrid = ({ picture, spoken }: Style): boolean => !picture && spoken !== 'all';

export const asText = (style: Style): Style => ({
  ...style,
  animation: 'off',
  picture: false,
  text: true,
});

/** The words with their picture, or as much of that as can be shown. */
export function fit(
  style: Style,
  words: Outgoing,
  draw?: (t: Translate) => Picture | null,
): Outgoing {
  if (!style.embeds) return flatten(words);
  return { ...words, picture: style.picture ? draw?.(style.t) : null };
}

export function createStyleFor(client: Client, store: Store, log: Log): StyleFor {
  async function load(
    match: Match | Group,
    readers: string[],
  ): Promise<[GuildSettings, boolean[]]> {
    try {
      const settings = await store.settings.get(match.place.guildId);
      const preferences = await store.preferences.getAll(readers);
      return [settings, preferences.map(({ textBoards }) => textBoards)];
    } catch (error) {
      // The move is saved, so it is shown, even if not in the preferred way.
      log.warn({ error, match: match.id }, 'Settings could not be read');
      return [DEFAULT_SETTINGS, []];
    }
  }

  return async (match, audience) => {
    // A group's message is for the whole channel, so no one member's preference shapes it.
    const readers = isGroup(match)
      ? []
      : [...membersOf(match), ...(audience ? [audience.memberId] : [])];
    const isSolitary = !isGroup(match) && (isPrivate(match) || isAloneInDm(match));
    const [settings, wantText] = await load(match, readers);
    const { channelId } = match.place;
    const embeds = audience?.mayEmbed ?? botMay(client, channelId, 'EmbedLinks');
    const mayAttach = audience?.mayAttach ?? botMay(client, channelId, 'AttachFiles');
    const allWantText = wantText.length > 0 && wantText.every(Boolean);
    const picture = embeds && mayAttach && !allWantText;
    return {
      t:
        (audience?.isAlone ?? isSolitary)
          ? translator(languageOf(audience?.memberLocale ?? match.place.locale))
          : publicTranslator(settings, audience?.guildLocale ?? match.place.locale),
      animation: picture ? settings.animation : 'off',
      embeds,
      picture,
      text: !picture || wantText.some(Boolean),
      spoken: allWantText ? 'all' : wantText.some(Boolean) ? 'some' : undefined,
    };
  };
}
