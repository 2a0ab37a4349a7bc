import {
  channelMention,
  ChannelType,
  ComponentType,
  SelectMenuDefaultValueType,
  type BaseInteraction,
  type Client,
} from 'discord.js';
import { LEVELS } from '../../src/core/levels.js';
import { DAY, HOUR } from '../../src/core/time.js';
import { botMay, describeAbsence } from '../../src/discord/api/permissions.js';
import { hasBot } from '../../src/discord/api/reach.js';
import { onTap, type Subcommand } from '../../src/discord/interactions/command.js';
import { chosenValue, defineControl, select } from '../../src/discord/interactions/control.js';
import { replyPrivately, rewrite } from '../../src/discord/interactions/replies.js';
import { formatDuration, lines } from '../../src/discord/messages/format.js';
import { EMBED_COLOURS, row, type Outgoing, type Row } from '../../src/discord/messages/message.js';
import { CATALOGUES, LANGUAGES } from '../../src/i18n/languages.js';
import type { Translate } from '../../src/i18n/translate.js';
import { ANIMATIONS, type GuildSettings } from '../../src/store/settings.js';
import { defaultLevelOf } from '../shared/duel/terms.js';
import { requireAuthority } from './authority.js';

const IDLE_LIMITS = [HOUR, 6 * HOUR, 12 * HOUR, DAY, 3 * DAY, 7 * DAY];

const SET = defineControl('admin-set', 'menu');
const SET_DAILY_CHANNEL = defineControl('admin-daily-channel');

interface Choice {
  readonly value: string;
  readonly label: string;
  readonly isChosen: boolean;
  readonly change: Partial<GuildSettings>;
}

type Name = 'animation' | 'language' | 'level' | 'idle' | 'threads' | 'recap';

/** A message holds five rows and there are seven settings, so the shortest share menus. */
const MENUS: readonly (readonly Name[])[] = [
  ['animation', 'threads'],
  ['language'],
  ['level'],
  ['idle', 'recap'],
];

function choicesOf(t: Translate, settings: GuildSettings): Record<Name, Choice[]> {
  const current = { ...settings, level: defaultLevelOf({ settings }) };
  const offer = <Key extends keyof GuildSettings>(
    key: Key,
    value: GuildSettings[Key],
    label: string,
  ): Choice => ({
    value: `${key}:${value}`,
    label,
    isChosen: (current as GuildSettings)[key] === value,
    change: { [key]: value },
  });
  return {
    animation: ANIMATIONS.map((it) => offer('animation', it, t(`settings.animation.${it}`))),
    language: [
      offer('language', null, t('settings.language.auto')),
      ...LANGUAGES.map((it) => offer('language', it, CATALOGUES[it].name)),
    ],
    level: LEVELS.map((it) => offer('level', it, t(`level.${it}`))),
    idle: IDLE_LIMITS.map((it) => offer('idleLimitMs', it, formatDuration(t, it))),
    threads: [offer('threads', true, t('state.on')), offer('threads', false, t('state.off'))],
    recap: [offer('recap', true, t('state.on')), offer('recap', false, t('state.off'))],
  };
}

function dailyChannelRow(t: Translate, { dailyChannelId: id }: GuildSettings): Row {
  return row({
    type: ComponentType.ChannelSelect,
    custom_id: SET_DAILY_CHANNEL.id({}),
    placeholder: t('settings.daily'),
    channel_types: [ChannelType.GuildText, ChannelType.GuildAnnouncement],
    min_values: 0,
    default_values: id === null ? [] : [{ id, type: SelectMenuDefaultValueType.Channel }],
  });
}

/** Says now what would otherwise show only as a post that never comes. */
function dailyChannelWarnings(t: Translate, client: Client, id: string | null): string[] {
  if (id === null) return [];
  return (['ViewChannel', 'SendMessages'] as const)
    .filter((permission) => !botMay(client, id, permission))
    .map((permission) =>
      t('settings.daily.blocked', { permission: t(`permission.${permission}`) }),
    );
}

function panel(t: Translate, interaction: BaseInteraction, settings: GuildSettings): Outgoing {
  const choices = choicesOf(t, settings);
  const describe = (name: Name | 'daily', state: string): string =>
    lines(
      t('preferences.state', { name: `**${t(`settings.${name}`)}**`, state }),
      `-# ${t(`settings.${name}.about`)}`,
    );
  const { dailyChannelId } = settings;
  const entries = [
    ...MENUS.flat().map((name) =>
      describe(name, choices[name].find((it) => it.isChosen)?.label ?? '?'),
    ),
    describe('daily', dailyChannelId === null ? t('state.off') : channelMention(dailyChannelId)),
    ...dailyChannelWarnings(t, interaction.client, dailyChannelId),
    !hasBot(interaction) && describeAbsence(t, interaction),
  ];
  const menus = MENUS.map((names, menu) => {
    const options = names.flatMap((name) =>
      choices[name].map(({ value, label }) => ({
        value,
        label: t('preferences.state', { name: t(`settings.${name}`), state: label }),
      })),
    );
    const placeholder = names.map((name) => t(`settings.${name}`)).join(' · ');
    return row(select(SET.id({ menu }), placeholder, options));
  });
  return {
    embeds: [
      {
        title: t('settings.title'),
        color: EMBED_COLOURS.brand,
        description: lines(...entries),
      },
    ],
    components: [...menus, dailyChannelRow(t, settings)],
  };
}

export const settings: Subcommand = {
  name: 'settings',
  description: 'command.admin.settings',
  answer: 'private',
  async run(interaction, context) {
    if ((await requireAuthority(interaction, context, 'settings')) === null) return;
    await replyPrivately(interaction, panel(context.t, interaction, context.settings));
  },
};

export const settingsControls = [SET, SET_DAILY_CHANNEL].map((control) =>
  onTap(control, async (interaction, context) => {
    const { t, store } = context;
    const guildId = await requireAuthority(interaction, context, 'settings');
    if (guildId === null) return;
    const picked = chosenValue(interaction);
    const offered = Object.values(choicesOf(t, context.settings)).flat();
    const change = interaction.isChannelSelectMenu()
      ? { dailyChannelId: picked ?? null }
      : (offered.find(({ value }) => value === picked)?.change ?? {});
    const changed = await store.settings.change(guildId, change);
    await rewrite(interaction, panel(t, interaction, changed));
  }),
);
