import type { Context } from '../../../src/discord/interactions/context.js';
import { replyPrivately, type Repliable } from '../../../src/discord/interactions/replies.js';
import { othello } from '../../../src/games/othello/game.js';
import { bearsOn } from '../../../src/games/othello/relevance.js';
import type { Position } from '../../../src/games/othello/rules.js';
import { contestOf } from '../../../src/match/fair-play.js';
import { isOf, stateOf, type Match } from '../../../src/match/match.js';
import { pollOf } from '../../../src/match/modes.js';
import { markAssisted } from '../../shared/coach.js';

interface Valuing<Values> {
  /** Every position whose values the member is about to see. */
  readonly positions: readonly Position[];
  /** The game that they asked about, if it is one of ours. */
  readonly match?: Match | undefined;
  /** Null if it has refused. */
  find(): Promise<Values | null>;
}

/** The member's running games that these would help with. Null, after refusing, for a contest. */
async function gamesHelped(
  interaction: Repliable,
  context: Context,
  { positions, match }: Omit<Valuing<unknown>, 'find'>,
): Promise<Match[] | null> {
  const { user, guildId } = interaction;
  // Whoever has yet to vote could look first, and vote after.
  const here = guildId === null ? [] : await context.store.matches.liveInGuild(guildId);
  const running = [...(await context.matches.liveWith(user.id)), ...here.filter(pollOf)];
  const helped = running
    .filter((it) => isOf(othello, it))
    .filter(
      (it) =>
        it.id === match?.id || (it.startedAt !== null && bearsOn(positions, stateOf(othello, it))),
    );
  const contest = helped.map(contestOf).find((it) => it !== null);
  if (!contest) return helped;
  await replyPrivately(interaction, context.t(`coach.refuse.own-${contest}`));
  return null;
}

/** Whether the member may watch the computer play these positions, which is help like any other. */
export async function mayConsult(
  interaction: Repliable,
  context: Context,
  positions: readonly Position[],
): Promise<boolean> {
  const find = (): Promise<true> => Promise.resolve(true);
  return (await fairValues(interaction, context, { positions, find })) !== null;
}

/**
 * The one way by which the engine's values reach a member. It refuses, and gives null, if they bear
 * on the member's running duel or private game. Any other game that they bear on becomes assisted.
 */
export async function fairValues<Values>(
  interaction: Repliable,
  context: Context,
  valuing: Valuing<Values>,
): Promise<{ readonly values: Values; readonly isAssisted: boolean } | null> {
  const helped = await gamesHelped(interaction, context, valuing);
  if (helped === null) return null;
  const values = await valuing.find();
  if (values === null) return null;
  return { values, isAssisted: await markAssisted(context, helped) };
}
