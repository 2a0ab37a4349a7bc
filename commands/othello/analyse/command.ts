import type { MessageComponentInteraction } from 'discord.js';
import {
  onTap,
  type ControlHandler,
  type Subcommand,
} from '../../../src/discord/interactions/command.js';
import type { Context } from '../../../src/discord/interactions/context.js';
import {
  chosenValue,
  type Control,
  type Fields,
} from '../../../src/discord/interactions/control.js';
import { replyPrivately, type Repliable } from '../../../src/discord/interactions/replies.js';
import { othello, originOf, type OthelloSetup } from '../../../src/games/othello/game.js';
import { unpackGame } from '../../../src/games/othello/reviewed-game.js';
import { playLine, START } from '../../../src/games/othello/rules.js';
import { formatSquare } from '../../../src/games/othello/square.js';
import { afterLine } from '../../../src/games/othello/starts.js';
import { lineOf, playedIn, sharedWithGame } from '../../../src/match/analysis.js';
import { move, startOver, walk, type Step } from '../../../src/match/lifecycle.js';
import { stateOf, type Match } from '../../../src/match/match.js';
import { soloTerms } from '../../../src/match/solo.js';
import { mayReview } from '../../shared/coach.js';
import { onMatchTap, openHere } from '../../shared/find.js';
import { refuseChange } from '../../shared/refusals.js';
import { callUp, showBoard } from '../../shared/show.js';
import { OTHELLO_CONTROLS } from '../board/controls.js';
import { mayConsult } from '../coach/fair-play.js';
import { playOn } from '../play-on.js';
import { gameOf } from '../review.js';
import { explainStart, FROM_OPTION, suggestOpenings } from '../start.js';
import { ANALYSIS, type Variation } from './controls.js';

const NEW_GAME = { start: START, moves: [], at: 0 };

/** A member has one analysis board, which moves down the channel to show each new game. */
async function openAnalysis(
  interaction: Repliable,
  context: Context,
  variation: Variation,
): Promise<void> {
  const { start, moves, at } = variation;
  const position = playLine(start, moves)[at - 1]?.after ?? start;
  if (!(await mayConsult(interaction, context, [position]))) return;
  const line = moves.map(formatSquare);
  const mode = { kind: 'analysis', played: line, line } as const;
  const terms = soloTerms(othello, mode, afterLine({ start, moves: [] }), interaction.user.id);
  const opened = await openHere(interaction, context, othello, { terms });
  const set = await context.matches.change(opened.ok ? opened.value : opened.problem, (it, now) => {
    const fresh = startOver(othello, it, terms, now);
    return fresh.ok ? walk(fresh.value, { line, at }, now) : fresh;
  });
  // The board that was in the way has just been closed.
  if (!set.ok) return openAnalysis(interaction, context, variation);
  return callUp(interaction, context, set.value);
}

/** Each tap is taken from where the one before it led, however quickly it follows. */
function onWalkTap<Name extends string>(
  control: Control<Name | 'match'>,
  step: (
    match: Match<OthelloSetup>,
    now: number,
    fields: Fields<Name | 'match'>,
    tap: MessageComponentInteraction,
  ) => Step<OthelloSetup>,
): ControlHandler {
  return onMatchTap(
    othello,
    control,
    async (tap, context, match, fields) => {
      const walked = await context.matches.change(match, (it, now) => step(it, now, fields, tap));
      if (!walked.ok) return refuseChange(tap, context, walked.problem);
      return showBoard(tap, context, walked.value, { at: 'in-place', motion: 'still' });
    },
    { repeats: true },
  );
}

const goTo = (match: Match<OthelloSetup>, at: number, now: number): Step<OthelloSetup> =>
  walk(match, { line: lineOf(match), at: Math.max(0, at) }, now);

export const analyse: Subcommand = {
  name: 'analyse',
  description: 'command.othello.analyse',
  options: [FROM_OPTION],
  answer: 'private',
  doorways: [
    {
      page: 'game',
      label: 'coach.button.analyse',
      open: (tap, context) => openAnalysis(tap, context, NEW_GAME),
    },
  ],
  suggest: suggestOpenings,
  async run(interaction, context) {
    const from = interaction.options.getString('from');
    if (from === null) return openAnalysis(interaction, context, NEW_GAME);
    const { readSetup } = await import('../../../src/games/othello/read-start.js');
    const setup = readSetup(from);
    if (!setup.ok) return replyPrivately(interaction, explainStart(context.t, setup.problem, from));
    const moves = othello.start(setup.value).plies.map(({ square }) => square);
    const start = originOf(setup.value);
    return openAnalysis(interaction, context, { start, moves, at: moves.length });
  },
};

export const analysisControls: readonly ControlHandler[] = [
  onMatchTap(othello, OTHELLO_CONTROLS.analyse, async (tap, context, match) => {
    if (!(await mayReview(tap, context, match))) return;
    const { start, moves } = gameOf(match);
    await openAnalysis(tap, context, { start, moves, at: moves.length });
  }),
  onTap(ANALYSIS.open, (tap, context, { line, at }) =>
    openAnalysis(tap, context, { ...unpackGame(line), at: Number(at) }),
  ),
  onWalkTap(ANALYSIS.move, (match, now, fields, tap) => {
    const there = goTo(match, Number(fields.at), now);
    if (!there.ok) return there;
    const moved = move(
      othello,
      there.value,
      { text: chosenValue(tap) ?? fields.move, by: tap.user.id },
      now,
    );
    // An older message may be of another line, and is only redrawn.
    return moved.ok ? moved : goTo(match, match.moves.length, now);
  }),
  onWalkTap(ANALYSIS.step, (match, now, { by }) =>
    goTo(match, match.moves.length + Number(by), now),
  ),
  onWalkTap(ANALYSIS.jump, (match, now, _, tap) => goTo(match, Number(chosenValue(tap)), now)),
  onWalkTap(ANALYSIS.game, (match, now) =>
    walk(match, { line: playedIn(match), at: sharedWithGame(match) }, now),
  ),
  onMatchTap(othello, ANALYSIS.playOn, (tap, context, match) => {
    const { turn } = stateOf(othello, match).position;
    return turn === null
      ? replyPrivately(tap, context.t('analysis.no-moves'))
      : playOn(tap, context, gameOf(match), turn);
  }),
];
