import {
  ButtonStyle,
  ComponentType,
  type APIButtonComponentWithCustomId as Button,
  type Message,
} from 'discord.js';
import { button, defineControl, spread } from '../../../src/discord/interactions/control.js';
import { row, type Row } from '../../../src/discord/messages/message.js';
import { BREAKER, type Pinned } from '../../../src/games/mastermind/game.js';
import { formatCode, formatEmoji, PEG_EMOJI } from '../../../src/games/mastermind/notation.js';
import { paletteOf, type Code, type Variant } from '../../../src/games/mastermind/rules.js';
import type { Translate } from '../../../src/i18n/translate.js';
import type { Match } from '../../../src/match/match.js';
import { namePegs } from './words.js';

/** A key's id never changes, since a tap on an id that has been edited away is lost. */
export const KEY = defineControl('mastermind-press', 'match', 'key');
export const TYPE = defineControl('mastermind-type', 'match');
/** Shows the pegs so far beside the keys, and holds them through a restart. */
const DRAFT = defineControl('mastermind-draft', 'version', 'draft');

export const DELETE = 'delete';
export const SUBMIT = 'submit';
export const LAST_GUESS = 'last';

const EMPTY_HOLE = '▫️';
const MOST_COLOUR_ROWS = 3;
/** A phone has room for three with their emoji, or four without. */
const EMOJI_IN_A_ROW = 3;

/** Whether the keys are on the board. Otherwise each guesser opens a private pad. */
export function hasOneGuesser({ seats, place }: Match): boolean {
  const isBotsDm = place.guildId === null && place.hasBot;
  return seats[BREAKER].kind !== 'anyone' || isBotsDm;
}

/** In the picture's letters, since colours are hard to tell apart on a greyed button. */
function labelOf(draft: Code, variant: Variant): string {
  const letters = formatCode(draft, variant).toUpperCase().padEnd(variant.pegs, '_');
  return Array.from(letters).join(' ');
}

export function describeDraft(t: Translate, draft: Code, variant: Variant): string {
  const letters = draft === '' ? '' : ` \`${formatCode(draft, variant)}\``;
  const holes = formatEmoji(draft, variant) + EMPTY_HOLE.repeat(variant.pegs - draft.length);
  return `**${t('mastermind.pad.title')}** ${holes}${letters}`;
}

export const typeButton = (t: Translate, { id }: Match): Button =>
  button(t('mastermind.pad.type'), TYPE.id({ match: id }));

/** A full or an empty row greys out no key, since fast taps run ahead of what the message shows. */
export function keyRows(
  t: Translate,
  match: Match,
  { variant, rows }: Pinned,
  draft: Code,
  tools: readonly Button[] = [],
): Row[] {
  const key = (label: string, name: string, style?: Button['style']): Button =>
    button(label, KEY.id({ match: match.id, key: name }), style);
  const width = Math.max(EMOJI_IN_A_ROW, Math.ceil(variant.colours / MOST_COLOUR_ROWS));
  const hasEmoji = !variant.digits && width === EMOJI_IN_A_ROW;
  const colours = paletteOf(variant).map((peg) => ({
    ...key(namePegs(t, peg, variant), peg),
    ...(hasEmoji && { emoji: { name: PEG_EMOJI[peg] } }),
    disabled: !variant.repeats && draft.includes(peg),
  }));
  const holes = button(labelOf(draft, variant), DRAFT.id({ version: match.version, draft }));
  const isFull = draft.length === variant.pegs;
  return [
    row(
      { ...holes, disabled: true },
      key(t('mastermind.pad.delete'), DELETE),
      key(t('mastermind.pad.submit'), SUBMIT, isFull ? ButtonStyle.Success : undefined),
    ),
    ...spread(colours, width).map((group) => row(...group)),
    row(
      { ...key(t('mastermind.pad.last'), LAST_GUESS), disabled: rows.length === 0 },
      typeButton(t, match),
      ...tools,
    ),
  ];
}

/** The pegs that a message holds. A lone guesser's are for one row, which may have been played. */
export function draftOn({ components }: Message, match: Match): Code {
  const id = components
    .flatMap((it) => (it.type === ComponentType.ActionRow ? it.components : []))
    .find(({ customId }) => customId?.startsWith(DRAFT.name))?.customId;
  const { version, draft } = DRAFT.read(id ?? '');
  return hasOneGuesser(match) && Number(version) !== match.version ? '' : draft;
}
