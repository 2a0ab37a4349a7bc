import {
  ButtonStyle,
  ComponentType,
  type APIButtonComponentWithCustomId as Button,
  type APIEmbedField,
} from 'discord.js';
import { gameName, type GameEntry } from '../../../src/discord/entry.js';
import type { Context } from '../../../src/discord/interactions/context.js';
import {
  button,
  defineControl,
  MOST_ROWS,
  spread,
  select,
} from '../../../src/discord/interactions/control.js';
import { DOOR, PAGES, type Menu } from '../../../src/discord/interactions/door.js';
import { lines } from '../../../src/discord/messages/format.js';
import {
  EMBED_COLOURS,
  row,
  type Outgoing,
  type Row,
} from '../../../src/discord/messages/message.js';
import { siteOf } from '../../../src/discord/presenter/placement.js';
import type { Placement } from '../../../src/discord/presenter/presenter.js';
import { say, type Translate } from '../../../src/i18n/translate.js';
import { MINE } from '../mine.js';
import { describeRunning, resumeButtons, runningFor, waitsForMember } from '../running.js';
import { keyOf, pageOf, valueIn, type Listed } from './doorways.js';

export const OPEN = defineControl('door-open', 'doorway');
export const PICK = defineControl('door-pick', 'doorway');
export const CHOOSE = defineControl('door-choose', 'page', 'menu');

/** The rest are behind a button, so that the door fits a phone's screen. */
const MOST_WAITING = 2;
/** The labels are words, and four of those wrap on a phone. */
const IN_A_ROW = 3;

const rowsOf = (buttons: readonly Button[], most = IN_A_ROW): Row[] =>
  spread(buttons, most).map((group) => row(...group));

const labelOf = (t: Translate, { label, entry }: Listed): string =>
  typeof label === 'string' ? t(label) : label(t, entry ? say(t, entry.title) : '');

const openButton = (t: Translate, it: Listed, style?: Button['style']): Button =>
  button(labelOf(t, it), OPEN.id({ doorway: it.id }), style);

/** The buttons to each game's page, and then to the others. */
export function pageRows(
  t: Translate,
  games: readonly GameEntry[],
  at: Placement,
  last: readonly Button[] = [],
): Row[] {
  const to = (page: (typeof PAGES)[number]): Button =>
    button(t(`door.${page}`), DOOR.id({ page, at }));
  const toGames = games.map(({ game, title }) =>
    button(say(t, title), DOOR.id({ page: game.name, at }), ButtonStyle.Primary),
  );
  return [...rowsOf(toGames), ...rowsOf([...PAGES.map(to), ...last])];
}

/** A field for each game in which the member stands somewhere. */
async function standingFields(
  context: Context,
  doorways: readonly Listed[],
  memberId: string,
): Promise<APIEmbedField[]> {
  const fields = context.games.map(async (entry) => {
    const own = doorways.filter((it) => it.entry === entry);
    const standings = await Promise.all(own.map(async (it) => it.standing?.(context, memberId)));
    return { name: say(context.t, entry.title), value: lines(...standings) };
  });
  return (await Promise.all(fields)).filter(({ value }) => value !== '');
}

async function homePage(
  context: Context,
  doorways: readonly Listed[],
  memberId: string,
): Promise<Outgoing> {
  const { t, games, presenter } = context;
  const running = await runningFor(context, memberId);
  const waiting = running.filter(waitsForMember).slice(0, MOST_WAITING);
  const listed = waiting.map(async (it) => {
    const link = siteOf(it.subject).isPrivate ? '' : ` ${await presenter.link(it.subject)}`;
    return describeRunning(context, it, memberId) + link;
  });
  const all = button(t('door.running', { count: running.length }), MINE.id({ page: '' }));
  const back = resumeButtons(context, waiting).map((it) => ({
    ...it,
    style: ButtonStyle.Success as const,
  }));
  const own = doorways.filter((it) => it.page === 'home').map((it) => openButton(t, it));
  const embed = {
    title: t('door.title'),
    description: lines(...(await Promise.all(listed))) || t('door.intro'),
    color: EMBED_COLOURS.brand,
    fields: await standingFields(context, doorways, memberId),
  };
  return {
    embeds: [embed],
    components: [
      ...rowsOf(running.length > waiting.length ? [...back, all] : back),
      ...pageRows(t, games, 'in-place', own),
    ],
  };
}

function menuRow(context: Context, id: string, menu: Menu, remembered: string | undefined): Row {
  const { t } = context;
  const name = say(t, menu.title);
  const chosen = valueIn(context, menu, remembered);
  const options = menu.choices(context).map(({ value, label }) => ({
    // A closed menu shows only its choice, which must therefore say what it is a choice of.
    label: t('preferences.state', { name, state: label(t) }),
    value,
    default: value === chosen,
  }));
  return row(select(id, name, options));
}

/** The member's own door, at this page. One that is unknown, or has nothing on it, is the first. */
export async function doorPage(
  context: Context,
  all: readonly Listed[],
  page: string,
  memberId: string,
): Promise<Outgoing> {
  const { t, games, store } = context;
  const doorways = all.filter((it) => pageOf(it) === page);
  const shared = PAGES.find((it) => it === page);
  if (page === 'home' || doorways.length === 0) return homePage(context, all, memberId);

  const remembered = await store.preferences.choices(memberId);
  const menus = new Map(
    doorways.flatMap((it) => (it.menus ?? []).map((menu) => [keyOf(it, menu), menu] as const)),
  );
  const pickers = doorways
    .filter(({ picksMember }) => picksMember)
    .map((it) =>
      row({
        type: ComponentType.UserSelect,
        custom_id: PICK.id({ doorway: it.id }),
        placeholder: labelOf(t, it),
      }),
    );
  const buttons = doorways
    .filter(({ picksMember }) => !picksMember)
    .map((it, place) =>
      openButton(t, it, !shared && place === 0 ? ButtonStyle.Primary : undefined),
    );
  const home = button(t('door.home'), DOOR.id({ page: 'home', at: 'in-place' }));
  const fields = await standingFields(context, doorways, memberId);
  const words = shared
    ? { title: t(`door.${shared}`), description: t(`door.${shared}.about`), fields }
    : {
        title: gameName(t, games, page),
        description: lines(t('door.game.about'), fields[0]?.value),
      };
  const above = [
    ...pickers,
    ...[...menus].map(([key, menu]) =>
      menuRow(context, CHOOSE.id({ page, menu: key }), menu, remembered.get(key)),
    ),
  ];
  // Two in a row, for as long as the rows last.
  const inARow = Math.max(2, Math.ceil((buttons.length + 1) / (MOST_ROWS - above.length)));
  return {
    embeds: [{ ...words, color: EMBED_COLOURS.brand }],
    components: [...above, ...rowsOf([...buttons, home], inARow)],
  };
}
