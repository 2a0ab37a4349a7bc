import { ButtonStyle, type APIEmbed } from 'discord.js';
import { MINUTE } from '../../../src/core/time.js';
import type { GroupKind } from '../../../src/discord/entry.js';
import { button, defineControl } from '../../../src/discord/interactions/control.js';
import {
  formatDuration,
  joinList,
  lines,
  playerName,
  relativeTime,
} from '../../../src/discord/messages/format.js';
import { hasRoomForMarkup } from '../../../src/discord/messages/markup.js';
import {
  EMBED_COLOURS,
  row,
  wordsOf,
  type Outgoing,
} from '../../../src/discord/messages/message.js';
import type { Style } from '../../../src/discord/messages/style.js';
import type { MastermindSetup } from '../../../src/games/mastermind/game.js';
import { formatCode } from '../../../src/games/mastermind/notation.js';
import type { Row, Variant } from '../../../src/games/mastermind/rules.js';
import type { Translate } from '../../../src/i18n/translate.js';
import { playerAt } from '../../../src/match/groups/group.js';
import { formatRatingChange } from '../../shared/duel/records.js';
import { describeStop, lobbyMessage, runningButtons } from '../../shared/group/lobby.js';
import { MASTERMIND_AMBER } from '../board/view.js';
import {
  describeRow,
  describeSecret,
  describeTask,
  formatPins,
  listPalette,
} from '../board/words.js';
import { EARLY_BEFORE, encountersOf } from './encounters.js';
import {
  isTied,
  RACE_RULES,
  resultsOf,
  type Race,
  type RaceOptions,
  type RaceReport,
  type RacerResult,
} from './rules.js';

export const RACE_CONTROLS = {
  board: defineControl('mastermind-race-board', 'group'),
  review: defineControl('mastermind-race-review', 'group'),
  rematch: defineControl('mastermind-race-rematch', 'group'),
};

const MEDALS = ['🥇', '🥈', '🥉'];
const MARKS = { racing: '🔎', unfinished: '⌛', 'out-of-guesses': '❌', out: '🏳️' } as const;

/** Discord's limits on all of a message's embeds, and on its plain text. */
const MOST_CHARACTERS = { embeds: 6000, plain: 2000 };

function markOf(standing: RacerResult, results: readonly RacerResult[]): string {
  const { outcome } = standing;
  const place = results.findIndex((it) => isTied(it, standing));
  return outcome === 'cracked' ? (MEDALS[place] ?? `\`${place + 1}.\``) : MARKS[outcome];
}

const racerName = (t: Translate, race: Race, { racer }: RacerResult): string =>
  playerName(t, playerAt(race, racer));

function describeProgress(
  t: Translate,
  { outcome, rows, ms }: RacerResult,
  variant: Variant,
): string {
  const count = rows.length;
  if (outcome === 'cracked') return t('race.cracked', { count, duration: formatDuration(t, ms) });
  if (outcome !== 'racing') return t(`race.${outcome}`);
  const last = rows.at(-1);
  return `${count}/${variant.guesses}${last ? ` ${formatPins(last.pins, variant)}` : ''}`;
}

/** A line for each racer, with no peg in it. */
function describeStandings(t: Translate, race: Race): string[] {
  return resultsOf(race).map((it, _, results) => {
    const progress = describeProgress(t, it, race.options.variant);
    const { rated } = race.entrants[it.racer] ?? {};
    const rating = rated ? ` · ${Math.round(rated.after)} (${formatRatingChange(rated)})` : '';
    return `${markOf(it, results)} ${racerName(t, race, it)} · ${progress}${rating}`;
  });
}

function describeTerms(t: Translate, { variant, minutes }: RaceOptions): string {
  return lines(
    describeTask(t, variant),
    listPalette(variant),
    variant.hard && t('hard.rule'),
    t('race.terms', { guesses: variant.guesses, duration: formatDuration(t, minutes * MINUTE) }),
  );
}

function progressMessage(t: Translate, race: Race): Outgoing {
  const description = lines(
    t('race.running', { time: relativeTime(race.deadline ?? 0) }),
    '',
    ...describeStandings(t, race),
    `-# ${t('race.key', { key: t('daily.share.key') })}`,
  );
  const board = button(
    t('race.board'),
    RACE_CONTROLS.board.id({ group: race.id }),
    ButtonStyle.Primary,
  );
  return {
    embeds: [{ title: t('race.title'), description, color: MASTERMIND_AMBER }],
    components: [row(board, ...runningButtons(t, RACE_RULES, race))],
  };
}

function describeWinners(t: Translate, race: Race): string {
  const [first, ...rest] = resultsOf(race);
  if (first?.outcome !== 'cracked') return t('race.no-winner');
  const winners = [first, ...rest.filter((it) => isTied(it, first))];
  const names = joinList(
    t,
    winners.map((it) => racerName(t, race, it)),
  );
  return winners.length === 1
    ? t('race.winner', { player: names })
    : `🏆 ${t('tournament.winners', { players: names })}`;
}

/** With everyone's rows in full if there is room, or else without their pins, or else without them. */
function resultEmbed({ t, embeds }: Style, race: Race): APIEmbed {
  const { variant, secret } = race.options;
  const results = resultsOf(race);
  const summarise = (verdict: string | null): string =>
    lines(
      describeSecret(t, secret, variant),
      describeStop(t, race) ?? verdict,
      '',
      ...describeStandings(t, race),
      race.ending?.hasUnrated === true && `-# ${t('race.early', { guesses: EARLY_BEFORE })}`,
    );
  const description = summarise(describeWinners(t, race));
  const ranking = { title: t('race.final'), description, color: EMBED_COLOURS.result };

  const withRows = (describe: (rows: readonly Row[]) => string): APIEmbed => ({
    ...ranking,
    fields: results.flatMap((it) => {
      const value = lines(racerName(t, race, it), describe(it.rows));
      return it.rows.length === 0 ? [] : { name: markOf(it, results), value, inline: true };
    }),
  });
  const most = embeds ? MOST_CHARACTERS.embeds : MOST_CHARACTERS.plain;
  const fitting = [
    withRows((rows) => lines(...rows.map((it) => describeRow(t, it, variant)))),
    withRows((rows) => `\`${rows.map(({ guess }) => formatCode(guess, variant)).join(' ')}\``),
    { ...ranking, description: lines(description, `-# ${t('race.no-rows')}`) },
  ].find((it) => wordsOf({ embeds: [it] }).length <= most && hasRoomForMarkup({ embeds: [it] }));
  // A tie of many names them all, as their medals do too.
  return fitting ?? { ...ranking, description: summarise(null) };
}

export const RACE: GroupKind<RaceOptions, RaceReport, MastermindSetup> = {
  ...RACE_RULES,
  title: 'race.title',
  encounters: encountersOf,
  announcement: (t, race) => ({
    content: lines(`**${t('race.title')}**`, describeWinners(t, race)),
  }),
  message(race, style) {
    const { t } = style;
    if (race.startedAt === null) return lobbyMessage(t, RACE, race, describeTerms(t, race.options));
    if (race.ending === null) return progressMessage(t, race);
    const fields = { group: race.id };
    const buttons = row(
      button(t('button.rematch'), RACE_CONTROLS.rematch.id(fields), ButtonStyle.Primary),
      button(t('coach.button.review'), RACE_CONTROLS.review.id(fields)),
    );
    return { embeds: [resultEmbed(style, race)], components: [buttons] };
  },
};
