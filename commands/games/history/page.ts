import type { APISelectMenuOption } from 'discord.js';
import { forGame, type Seat } from '../../../src/core/game.js';
import type { Context } from '../../../src/discord/interactions/context.js';
import {
  button,
  defineControl,
  optionLabel,
  select,
} from '../../../src/discord/interactions/control.js';
import {
  lines,
  plainName,
  playerName,
  relativeTime,
} from '../../../src/discord/messages/format.js';
import { EMBED_COLOURS, row, type Outgoing } from '../../../src/discord/messages/message.js';
import type { PlainKey, Translate } from '../../../src/i18n/translate.js';
import { hasResult, seatOf, type Match, type Player } from '../../../src/match/match.js';
import { rulesOf } from '../../../src/match/modes.js';
import { isSolved } from '../../../src/match/solo.js';
import { dayOf, formatDay } from '../../../src/records/days.js';
import { beside, type Cursor, type HistoryScope } from '../../../src/store/history.js';
import { describeCause } from '../../shared/board/timing.js';
import { describeMatch } from '../../shared/describe.js';
import { formatRatingChange } from '../../shared/duel/records.js';

export const TURN = defineControl('history', 'player', 'side', 'endedAt', 'matchId');
export const OPEN = defineControl('history-open');
export const EXPORT_ALL = defineControl('history-export', 'player');

/** As many as a phone shows at once, with the controls. */
const PAGE_SIZE = 8;

type Parts = Pick<Context, 't' | 'games' | 'nameFor'> & {
  readonly store: Pick<Context['store'], 'history'>;
};

function resultFor(match: Match, seat: Seat): PlainKey {
  const { ending } = match;
  if (ending === null || !hasResult(ending)) return 'history.no-result';
  // The same task is set for all, and to solve it is not to come first.
  if (rulesOf(match).help === 'unfair') return isSolved(match) ? 'daily.solved' : 'daily.unsolved';
  if (ending.winner === null) return 'history.drawn';
  return ending.winner === seat ? 'history.won' : 'history.lost';
}

/** A menu shows no markup. */
const bareName = (t: Translate, player: Player): string =>
  player.kind === 'member' ? plainName(player.name) || player.id : playerName(t, player);

/** A match's lines in the list, and its option in the menu. */
function listing(
  { t, games }: Parts,
  match: Match,
  memberId: string,
  number: number,
): { text: string; option: APISelectMenuOption } {
  const { ending } = match;
  const seat = seatOf(match, memberId) ?? 0;
  const result = t(resultFor(match, seat));
  const score = forGame(games, match.game).history?.score(t, match, seat);
  const rated = ending?.ratings?.[seat];
  const details = [
    score,
    ending && describeCause(t, match, ending),
    rated &&
      t('history.rating', { after: Math.round(rated.after), change: formatRatingChange(rated) }),
    relativeTime(ending?.at ?? 0),
  ];
  const label = `${number}. ${result} · ${describeMatch(t, games, match, memberId, bareName)}`;
  return {
    text: lines(
      `\`${number}.\` **${result}** · ${describeMatch(t, games, match, memberId)}`,
      `-# ${details.filter(Boolean).join(' · ')}`,
    ),
    option: {
      value: match.id,
      label: optionLabel(label),
      description: [formatDay(dayOf(ending?.at ?? 0)), score].filter(Boolean).join(' · '),
    },
  };
}

/** A page of finished games, newest first, from the side of the member whose they are. */
export async function historyPage(
  parts: Parts,
  scope: HistoryScope,
  cursor: Cursor | null,
): Promise<Outgoing> {
  const { t, store, nameFor } = parts;
  const { memberId: player } = scope;
  const found = await store.history.list(scope, cursor, PAGE_SIZE + 1);
  const hasMore = found.length > PAGE_SIZE;
  const isNewer = cursor?.side === 'newer';
  // The first page is always full, and games can be erased or hidden between two taps.
  if (cursor !== null && (isNewer ? !hasMore : found.length === 0)) {
    return historyPage(parts, scope, null);
  }
  const matches = isNewer ? found.slice(0, PAGE_SIZE).reverse() : found.slice(0, PAGE_SIZE);
  const [newest, oldest] = [matches[0], matches.at(-1)];
  const whose = scope.channelIds === null ? 'own' : 'other';
  const note = t(`history.${whose}.note`);
  if (newest === undefined || oldest === undefined) {
    return { content: `${t(`history.${whose}.none`, { player: nameFor(player) })} ${note}` };
  }

  const listings = matches.map((match, place) => listing(parts, match, player, place + 1));
  const turnTo = (from: Cursor, isOpen: boolean): ReturnType<typeof button> => ({
    ...button(t(`history.${from.side}`), TURN.id({ player, ...from })),
    disabled: !isOpen,
  });
  const turns = [
    turnTo(beside(newest, 'newer'), cursor !== null),
    turnTo(beside(oldest, 'older'), isNewer || hasMore),
  ];
  return {
    embeds: [
      {
        title: t('history.title'),
        description: lines(nameFor(player), ...listings.map(({ text }) => text)),
        color: EMBED_COLOURS.brand,
        footer: { text: note },
      },
    ],
    components: [
      row(
        select(
          OPEN.id({}),
          t('history.open'),
          listings.map(({ option }) => option),
        ),
      ),
      row(
        ...(turns.every(({ disabled }) => disabled) ? [] : turns),
        button(t('history.export-all'), EXPORT_ALL.id({ player })),
      ),
    ],
  };
}
