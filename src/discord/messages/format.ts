import { userMention } from 'discord.js';
import { isLevel } from '../../core/levels.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../core/time.js';
import type { Translate } from '../../i18n/translate.js';
import type { Match, Member, Move, Place, Player } from '../../match/match.js';

const MOST_QUOTED = 24;

/** Typed text as inline code, where markdown and mentions mean nothing. */
export function quote(text: string): string {
  const plain = text.replaceAll('`', '′').replace(/[\s\p{C}]+/gu, ' ');
  const letters = Array.from(plain.trim());
  const shown = letters.slice(0, MOST_QUOTED).join('') + (letters.length > MOST_QUOTED ? '…' : '');
  return `\`${shown || ' '}\``;
}

/** Leaves out the parts that do not apply. */
export function lines(...parts: readonly (string | false | null | undefined)[]): string {
  return parts.filter((part) => typeof part === 'string').join('\n');
}

export function joinList(t: Translate, items: readonly string[]): string {
  return items.join(t('list.separator'));
}

/** Escaped, or Discord would take the lines for a list, and number tied players apart. */
export const formatRank = (rank: number): string => `${rank}\\.`;

/** Discord's clients keep this ticking, with no edit. */
export function relativeTime(at: number): string {
  return `<t:${Math.floor(at / SECOND)}:R>`;
}

/** In each reader's own time zone: the `d`ate alone, or the `f`ull date and time. */
export function localTime(at: number, style: 'd' | 'f'): string {
  return `<t:${Math.floor(at / SECOND)}:${style}>`;
}

/** The two largest units, such as `4 min 5 s`. */
export function formatDuration(t: Translate, ms: number): string {
  const units = [
    { key: 'duration.days', count: Math.floor(ms / DAY) },
    { key: 'duration.hours', count: Math.floor((ms % DAY) / HOUR) },
    { key: 'duration.minutes', count: Math.floor((ms % HOUR) / MINUTE) },
    { key: 'duration.seconds', count: Math.floor((ms % MINUTE) / SECOND) },
  ] as const;
  const first = units.findIndex(({ count }) => count > 0);
  if (first < 0) return t('duration.seconds', { count: 0 });
  return units
    .slice(first, first + 2)
    .filter(({ count }) => count > 0)
    .map(({ key, count }) => t(key, { count }))
    .join(' ');
}

/** What starts a style, a mention, an emoji, a link, a heading or a quote. */
const MARKUP = /[\\*_~`|<[@:]|^[#>-]/g;
const INVISIBLE = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;
const RIGHT_TO_LEFT = /[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC]/;

/** A name with nothing that could break a line or turn it round. */
export function plainName(name = ''): string {
  return name.replace(INVISIBLE, '').trim();
}

/** A name that someone typed, in bold, where markdown and mentions mean nothing. */
export function boldName(name: string): string {
  const text = plainName(name).replace(MARKUP, '\\$&');
  // Isolated, or the figures beside it would change places.
  return `**${RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text}**`;
}

/** A name, because a client that has not cached a member shows their mention as a raw id. */
export function memberName({ id, name = '' }: Member): string {
  return plainName(name) === '' ? userMention(id) : boldName(name);
}

export function playerName(t: Translate, player: Player): string {
  if (player.kind === 'member') return memberName(player);
  if (player.kind !== 'computer') return t(`player.${player.kind}`);
  const { level, strength } = player;
  if (strength !== undefined) {
    const step = t(level === 'auto' ? 'strength.auto' : 'strength.chosen', { strength });
    return t('player.computer-level', { level: step });
  }
  if (isLevel(level)) return t('player.computer-level', { level: t(`level.${level}`) });
  return t('player.computer');
}

export function messageLink({ guildId, channelId }: Place, messageId: string): string {
  return `https://discord.com/channels/${guildId ?? '@me'}/${channelId}/${messageId}`;
}

export function moverName(t: Translate, { seats }: Match, { by, seat, name }: Move): string {
  if (seats[seat].kind !== 'anyone') return playerName(t, seats[seat]);
  return playerName(t, by === null ? { kind: 'forgotten' } : { kind: 'member', id: by, name });
}
