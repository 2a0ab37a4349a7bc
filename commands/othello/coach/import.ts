import type { Attachment, ChatInputCommandInteraction } from 'discord.js';
import { ok, type Result } from '../../../src/core/result.js';
import { download, type DownloadProblem } from '../../../src/discord/api/attachment.js';
import { onTap, type Option } from '../../../src/discord/interactions/command.js';
import type { Context } from '../../../src/discord/interactions/context.js';
import { chosenValue, MOST_OPTIONS } from '../../../src/discord/interactions/control.js';
import { replyPrivately, type Repliable } from '../../../src/discord/interactions/replies.js';
import { quote } from '../../../src/discord/messages/format.js';
import { START } from '../../../src/games/othello/rules.js';
import type { TranscriptGame } from '../../../src/games/othello/transcript/index.js';
import { unpackMoves } from '../../../src/games/othello/transcript/packed.js';
import { surveyTranscripts, type Survey } from '../../../src/games/othello/transcript/survey.js';
import { onShare } from '../../shared/workers.js';
import { showReview } from './analysis.js';
import { explainTranscript, gameList, PICK_GAME } from './game-list.js';

export const IMPORT_OPTIONS: readonly Option[] = [
  { type: 'string', name: 'transcript', description: 'command.othello.review.transcript' },
  { type: 'attachment', name: 'file', description: 'command.othello.review.file' },
  { type: 'integer', name: 'game', description: 'command.othello.review.game', min: 1, max: 1e6 },
];

const READING = { costMs: 1000, visibility: 'private' } as const;

async function reviewMoves(
  interaction: Repliable,
  context: Context,
  { moves, black, white }: Pick<TranscriptGame, 'moves' | 'black' | 'white'>,
): Promise<void> {
  const { t } = context;
  if (moves.length === 0) return replyPrivately(interaction, t('coach.refuse.no-moves'));
  const players = { black: black ? quote(black) : null, white: white ? quote(white) : null };
  const game = { start: START, moves, opening: 0 };
  const subject = { game, players, visibility: 'private' } as const;
  return showReview(interaction, context, subject);
}

async function surveyFile(
  { client }: Repliable,
  { pool }: Context,
  file: Attachment,
  wanted: number,
): Promise<Result<Survey, DownloadProblem>> {
  const bytes = await download(file, client.rest.options.api);
  if (!bytes.ok) return bytes;
  const request = { input: bytes.value, wanted, mostListed: MOST_OPTIONS };
  return ok(await pool.run('othelloSurvey', request, { lane: 'analysis' }));
}

export async function reviewImported(
  interaction: ChatInputCommandInteraction,
  context: Context,
): Promise<void> {
  const { t } = context;
  const text = interaction.options.getString('transcript');
  const file = interaction.options.getAttachment('file');
  const number = interaction.options.getInteger('game');
  if ((text === null) === (file === null))
    return replyPrivately(interaction, t('coach.refuse.one-source'));

  const wanted = number ?? 1;
  // Discord keeps a typed option short enough to read on the spot.
  const surveyed = file
    ? await onShare(interaction, context, READING, () =>
        surveyFile(interaction, context, file, wanted),
      )
    : ok(surveyTranscripts({ input: text ?? '', wanted, mostListed: MOST_OPTIONS }));
  if (surveyed === null) return;
  if (!surveyed.ok) return replyPrivately(interaction, t(`coach.file.${surveyed.problem}`));

  const { count, wanted: game, firstProblem } = surveyed.value;
  if (number === null && count > 1) return replyPrivately(interaction, gameList(t, surveyed.value));
  if (game?.ok) return reviewMoves(interaction, context, game.value);
  const problem = game?.problem ?? (count === 1 ? firstProblem : null);
  return replyPrivately(
    interaction,
    problem ? explainTranscript(t, problem) : t('coach.refuse.no-such-game', { count }),
  );
}

export const pickGame = onTap(PICK_GAME, (interaction, context) => {
  const moves = unpackMoves(chosenValue(interaction)?.split(' ')[1] ?? '');
  return reviewMoves(interaction, context, { moves, black: null, white: null });
});
