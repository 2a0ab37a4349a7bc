// A move that is typed names no game, so it goes to the one in front, or the member is asked.

import { ButtonStyle, type APIButtonComponentWithCustomId as Button } from 'discord.js';
import type { Game } from '../../src/core/game.js';
import { onTap, type ControlHandler } from '../../src/discord/interactions/command.js';
import type { Context } from '../../src/discord/interactions/context.js';
import {
  button,
  defineControl,
  spread,
  type Control,
} from '../../src/discord/interactions/control.js';
import { answerOutdated } from '../../src/discord/interactions/outdated.js';
import {
  acknowledge,
  replyPrivately,
  rewrite,
  type Repliable,
} from '../../src/discord/interactions/replies.js';
import { lines, quote } from '../../src/discord/messages/format.js';
import { row } from '../../src/discord/messages/message.js';
import type { Doubt } from '../../src/match/in-front.js';
import { isReplaceable, move } from '../../src/match/lifecycle.js';
import { seatOf, type Match } from '../../src/match/match.js';
import { isPrivate, pollOf } from '../../src/match/modes.js';
import { closeButtons, resumeButton } from './board/controls.js';
import { describeMatch, matchTitle, publicFaceOf } from './describe.js';
import { bringToFront, findMeant, openHere, type Meant } from './find.js';
import { playMove, type Moves } from './move.js';
import { showTurn } from './show.js';
import { refuseIfTaken } from './start.js';
import { voteTyped } from './vote/cast.js';

/** In a control's `match`, for a game that the move would start. */
const NEW_GAME = 'new';

const placeControl = ({ name }: Game): Control<'match' | 'move'> =>
  defineControl(`${name}-play-in`, 'match', 'move');

/** Starts the channel's plain game with this move. */
async function startWith<Setup, State, Problem>(
  interaction: Repliable,
  context: Context,
  moves: Moves<Setup, State, Problem>,
  typed: string,
): Promise<void> {
  const { t } = context;
  const { game, firstMoveNote } = moves;
  const terms = await moves.plainTerms(interaction.user.id, context);
  const firstMove = moves.normalise(typed, terms.setup);
  const state = game.start(terms.setup);
  const played = game.play(state, firstMove);
  if (!played.ok) {
    const reason = moves.explain(t, played.problem, state, firstMove);
    return replyPrivately(interaction, lines(firstMoveNote && t(firstMoveNote), reason));
  }
  const opened = await openHere(interaction, context, game, { terms, firstMove });
  // Someone else was first by a moment, so the move goes to their game.
  if (!opened.ok) return playIn(interaction, context, moves, opened.problem, typed);
  return showTurn(interaction, context, opened.value, { at: 'below', motion: 'move' });
}

/** Plays in this match, which comes to the front. */
export async function playIn<Setup, State, Problem>(
  interaction: Repliable,
  context: Context,
  moves: Moves<Setup, State, Problem>,
  match: Match<Setup>,
  typed: string,
): Promise<void> {
  await Promise.all([
    bringToFront(interaction, context, match),
    pollOf(match)
      ? voteTyped(interaction, context, moves, match, typed)
      : playMove(interaction, context, moves, match, { typed }, 'below'),
  ]);
}

/** A stranger's game that has stood idle gives way to a new one. */
const givesWay = (match: Match, memberId: string, now: number): boolean =>
  seatOf(match, memberId) === null && isReplaceable(match, now);

/** A button for each game that would take the move, a new one in a free channel included. */
async function placeButtons<Setup, State, Problem>(
  { user }: Repliable,
  context: Context,
  moves: Moves<Setup, State, Problem>,
  running: readonly Match<Setup>[],
  typed: string,
): Promise<Button[]> {
  const { t, games, now } = context;
  const { game } = moves;
  const offer = (label: string, match: string, text: string): Button =>
    button(label, placeControl(game).id({ match, move: text }), ButtonStyle.Primary);

  const buttons = running.flatMap((match) => {
    const text = moves.normalise(typed, match.setup);
    if (!move(game, match, { text, by: user.id }, now()).ok) return [];
    const label = isPrivate(match) ? matchTitle(t, games, match) : t('which.channel');
    return offer(label, match.id, text);
  });
  if (running.some((it) => !isPrivate(it) && !givesWay(it, user.id, now()))) return buttons;
  const { setup } = await moves.plainTerms(user.id, context);
  const text = moves.normalise(typed, setup);
  const opens = game.play(game.start(setup), text).ok;
  return opens ? [...buttons, offer(t('which.new'), NEW_GAME, text)] : buttons;
}

async function askWhere<Setup, State, Problem>(
  interaction: Repliable,
  context: Context,
  moves: Moves<Setup, State, Problem>,
  { running, doubt }: Pick<Meant<Setup>, 'running'> & { readonly doubt: Doubt<Setup> },
  typed: string,
): Promise<void> {
  const { t, games, presenter } = context;
  const { cause, match } = doubt;
  async function name(it: Match): Promise<string> {
    const face = await publicFaceOf(context, it);
    const link = face ? ` ${await presenter.link(face)}` : '';
    return describeMatch(t, games, it, interaction.user.id) + link;
  }
  const buttons = await placeButtons(interaction, context, moves, running, typed);
  const others = await Promise.all(running.filter(({ id }) => id !== match.id).map(name));
  const [front] = running;
  // With nothing at stake, the same line sent again may start a new game.
  if (front === undefined && !isPrivate(match)) await bringToFront(interaction, context, match);
  const ways = front && isPrivate(front) ? [resumeButton(t, front), ...closeButtons(t, front)] : [];
  return replyPrivately(interaction, {
    content: lines(
      t(`which.${cause}`, { game: await name(match) }),
      ...others.map((game) => t('which.also', { game })),
      t(buttons.length > 0 ? 'which.ask' : 'which.nowhere', { move: quote(typed) }),
    ),
    components: [...spread(buttons, 2), ...spread(ways, 2)].map((it) => row(...it)),
  });
}

/** Plays in the match that the member means, or else starts one with this move. */
export async function playTyped<Setup, State, Problem>(
  interaction: Repliable,
  context: Context,
  moves: Moves<Setup, State, Problem>,
  typed: string,
): Promise<void> {
  const { running, doubt } = await findMeant(interaction, context, moves.game);
  if (doubt !== null) return askWhere(interaction, context, moves, { running, doubt }, typed);
  const [match] = running;
  return match === undefined || givesWay(match, interaction.user.id, context.now())
    ? startWith(interaction, context, moves, typed)
    : playIn(interaction, context, moves, match, typed);
}

/** Handles the member's answer to where their move should go. */
export function onPlaceTap<Setup, State, Problem>(
  moves: Moves<Setup, State, Problem>,
): ControlHandler {
  return onTap(placeControl(moves.game), async (tap, context, fields) => {
    if (context.isDoubleTap(tap)) return acknowledge(tap);
    const match = (await context.matches.get(fields.match)) as Match<Setup> | null;
    if (match === null && fields.match !== NEW_GAME) return answerOutdated(tap, context);
    // The move was meant for no game that has begun here since the question.
    const start = { game: moves.game, offer: () => null };
    if (match === null && (await refuseIfTaken(tap, context, start))) return;
    await rewrite(tap, context.t('which.sent', { move: quote(fields.move) }));
    return match === null
      ? startWith(tap, context, moves, fields.move)
      : playIn(tap, context, moves, match, fields.move);
  });
}
