import type { Subcommand } from '../../src/discord/interactions/command.js';
import type { Context } from '../../src/discord/interactions/context.js';
import { replyPrivately, type Repliable } from '../../src/discord/interactions/replies.js';
import { othello, type OthelloSetup } from '../../src/games/othello/game.js';
import { parsePuzzle, shippedPuzzles } from '../../src/games/othello/practice/puzzle-file.js';
import { formatSquare } from '../../src/games/othello/square.js';
import { stateOf, type Match } from '../../src/match/match.js';
import { nearest, shortlist } from '../../src/records/puzzles.js';
import { UNRATED } from '../../src/records/rating.js';
import { callUp, onMatchTap } from '../shared/find.js';
import { playMove } from '../shared/move.js';
import { placementFor, showBoard } from '../shared/show.js';
import { OTHELLO_MOVES, suggestMoves } from './move.js';
import { PRACTICE } from './practice/controls.js';
import { practiceTerms, privatePlaceOf } from './practice/open.js';

async function choosePuzzle({ store, random }: Context, memberId: string): Promise<OthelloSetup> {
  const { practice } = store;
  const { rating } = (await practice.puzzleRating(othello.name, memberId)) ?? UNRATED;
  const unseen = await practice.unseen(othello.name, memberId, shippedPuzzles());
  const near = await practice.regraded(othello.name, shortlist(unseen, rating, random));
  const { id, line, difficulty } = nearest(near, rating);
  const { moves, answers, theme } = parsePuzzle(line);
  const ratings = { difficulty: Math.round(difficulty), rating: Math.round(rating) };
  return {
    opening: moves.map(formatSquare),
    exercise: { kind: 'puzzle', id, theme, answers, ...ratings },
  };
}

const findOpen = ({ matches }: Context, memberId: string): Promise<Match<OthelloSetup> | null> =>
  matches.liveFor(othello, memberId, 'puzzle');

async function begin(interaction: Repliable, context: Context): Promise<Match<OthelloSetup>> {
  const setup = await choosePuzzle(context, interaction.user.id);
  const terms = practiceTerms(interaction, 'puzzle', setup);
  const opened = await context.matches.open(othello, { place: privatePlaceOf(interaction), terms });
  // A second tap at the same moment joins the puzzle that the first one began.
  return opened.ok ? opened.value : opened.problem;
}

/** An open puzzle comes back, so that a hard one cannot be passed over for nothing. */
async function playPuzzle(
  interaction: Repliable,
  context: Context,
  typed: string | null,
): Promise<void> {
  const open = await findOpen(context, interaction.user.id);
  const match = await (open ? callUp(interaction, context, open) : begin(interaction, context));
  if (open && typed !== null)
    return playMove(interaction, context, OTHELLO_MOVES, match, { typed });
  await showBoard(interaction, context, match, { at: placementFor(interaction), motion: 'still' });
  // A move that was typed before the puzzle was seen must not cost rating.
  if (typed !== null) await replyPrivately(interaction, context.t('puzzle.not-played'));
}

export const puzzle: Subcommand = {
  name: 'puzzle',
  description: 'command.othello.puzzle',
  options: [
    { type: 'string', name: 'square', description: 'command.othello.move.square', suggests: true },
  ],
  moveOption: 'square',
  answer: 'private',
  run: (interaction, context) =>
    playPuzzle(interaction, context, interaction.options.getString('square')),
  async suggest(interaction, context) {
    const match = await findOpen(context, interaction.user.id);
    if (match === null) return interaction.respond([]);
    return suggestMoves(interaction, stateOf(othello, match).position);
  },
};

export const nextPuzzle = onMatchTap(othello, PRACTICE.nextPuzzle, (interaction, context) =>
  playPuzzle(interaction, context, null),
);
