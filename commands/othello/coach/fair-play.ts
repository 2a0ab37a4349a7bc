import { DAY } from '../../../src/core/time.js';
import type { Context } from '../../../src/discord/interactions/context.js';
import { replyPrivately, type Repliable } from '../../../src/discord/interactions/replies.js';
import { othello, type OthelloSetup } from '../../../src/games/othello/game.js';
import { bearsOn } from '../../../src/games/othello/relevance.js';
import type { Position } from '../../../src/games/othello/rules.js';
import { contestOf, setAsideAmong } from '../../../src/match/fair-play.js';
import { isOf, stateOf, type Match } from '../../../src/match/match.js';
import { isExercise, pollOf } from '../../../src/match/modes.js';
import { markAssisted } from '../../shared/coach.js';

interface Valuing<Values> {
  /** Every position whose values the member is about to see. */
  readonly positions: readonly Position[];
  /** The game that they asked about, if it is one of ours. */
  readonly match?: Match | undefined;
  /** Null if it has refused. */
  find(): Promise<Values | null>;
}

const isHelpedBy = (positions: readonly Position[], match: Match): boolean =>
  isOf(othello, match) && match.startedAt !== null && bearsOn(positions, stateOf(othello, match));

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
  const helped = running.filter((it) => it.id === match?.id || isHelpedBy(positions, it));
  const since = context.now() - DAY;
  const ended = await context.store.matches.exercisesEnded(othello.name, user.id, since);
  const bar =
    helped.map(contestOf).find((it) => it !== null) ??
    (setAsideAmong(ended).some((it) => isHelpedBy(positions, it)) ? 'closed' : null);
  if (bar === null) return helped;
  await replyPrivately(interaction, context.t(`coach.refuse.own-${bar}`));
  return null;
}

/** Refuses a move that copies the member's contest into a game in which the computer would answer it. */
export async function refuseRelay(
  interaction: Repliable,
  { matches, t }: Context,
  match: Match<OthelloSetup>,
  text: string,
): Promise<boolean> {
  if (contestOf(match) !== null || isExercise(match)) return false;
  const played = othello.play(stateOf(othello, match), text);
  if (!played.ok) return false;
  const running = await matches.liveWith(interaction.user.id);
  const isRelay = running.some((it) => contestOf(it) && isHelpedBy([played.value.position], it));
  if (isRelay) await replyPrivately(interaction, t('coach.refuse.relay'));
  return isRelay;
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
