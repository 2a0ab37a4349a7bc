import { userMention } from 'discord.js';
import type { Game } from '../../src/core/game.js';
import { DAY, MINUTE } from '../../src/core/time.js';
import { SHARE_DAILY, shareText } from './board/daily.js';
import { onTap } from '../../src/discord/interactions/command.js';
import type { Context } from '../../src/discord/interactions/context.js';
import { lines } from '../../src/discord/messages/format.js';
import {
  replyPublicly,
  deferIfSlow,
  replyPrivately,
  type Repliable,
} from '../../src/discord/interactions/replies.js';
import type { Match, Player, Terms } from '../../src/match/match.js';
import { dayOf } from '../../src/records/days.js';
import { placeOf, requireAny } from './find.js';
import { showBoard } from './show.js';

export interface DailyPuzzle<Setup> {
  readonly game: Game<Setup>;
  /** Runs for the first player of the day. Chance, not the date, decides what it makes. */
  make(context: Context): Promise<Setup> | Setup;
  /** Plays what was typed in the member's match, and answers. */
  play(interaction: Repliable, context: Context, match: Match<Setup>, typed: string): Promise<void>;
}

/** A longer pause than this, across midnight, and the member has come for the new day's puzzle. */
const SAME_SITTING = 30 * MINUTE;

/** The member's attempt: today's, or else one that midnight has interrupted. */
export async function findAttempt<Setup>(
  { matches, now }: Context,
  game: Game<Setup>,
  memberId: string,
): Promise<Match<Setup> | null> {
  const day = dayOf(now());
  const todays = await matches.daily(game, memberId, day);
  if (todays !== null) return todays;
  const yesterdays = await matches.daily(game, memberId, day - 1);
  const isUnderWay = yesterdays?.ending === null && now() - yesterdays.movedAt < SAME_SITTING;
  return isUnderWay ? yesterdays : null;
}

async function begin<Setup>(
  interaction: Repliable,
  context: Context,
  puzzle: DailyPuzzle<Setup>,
): Promise<Match<Setup>> {
  const { game } = puzzle;
  const day = dayOf(context.now());
  const setup = await context.store.dailies.puzzle(game.name, day, () => puzzle.make(context));
  const member: Player = { kind: 'member', id: interaction.user.id };
  const computer: Player = { kind: 'computer' };
  const terms: Terms<Setup> = {
    setup,
    seats: game.turn(game.start(setup)) === 0 ? [member, computer] : [computer, member],
    hostId: member.id,
    timeLimit: { kind: 'idle', ms: DAY },
    day,
  };
  const place = { ...placeOf(interaction), locale: interaction.locale };
  const opened = await context.matches.open(game, { place, terms });
  // A second command at the same moment joins the attempt that the first one began.
  return opened.ok ? opened.value : opened.problem;
}

/** Shows the member's one attempt at today's puzzle, or plays `typed` in it. */
export async function playDaily<Setup>(
  interaction: Repliable,
  context: Context,
  puzzle: DailyPuzzle<Setup>,
  typed: string | null,
): Promise<void> {
  const match =
    (await findAttempt(context, puzzle.game, interaction.user.id)) ??
    (await deferIfSlow(interaction, 'private', begin(interaction, context, puzzle)));
  if (typed === null)
    return showBoard(interaction, context, match, { at: 'below', motion: 'still' });
  if (match.ending === null) return puzzle.play(interaction, context, match, typed);
  const copy = await context.presenter.copy(interaction, match);
  return replyPrivately(interaction, {
    ...copy,
    content: lines(context.t('daily.one-attempt'), copy.content),
  });
}

export const shareDaily = onTap(SHARE_DAILY, async (interaction, context, fields) => {
  const match = await requireAny(interaction, context, fields.match);
  if (match === null) return;
  const { tPublic: t, mention } = context;
  const values = {
    player: userMention(interaction.user.id),
    command: mention(`${match.game} daily`),
  };
  await replyPublicly(interaction, lines(shareText(t, match), `-# ${t('daily.share.by', values)}`));
});
