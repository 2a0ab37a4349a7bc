import type { Attachment, ChatInputCommandInteraction } from 'discord.js';
import { ok, type Result } from '../../../src/core/result.js';
import {
  download,
  MOST_ATTACHMENT_BYTES,
  type DownloadProblem,
} from '../../../src/discord/api/attachment.js';
import { onTap, type Option } from '../../../src/discord/interactions/command.js';
import type { Context } from '../../../src/discord/interactions/context.js';
import { chosenValue, MOST_OPTIONS } from '../../../src/discord/interactions/control.js';
import { replyPrivately, type Repliable } from '../../../src/discord/interactions/replies.js';
import { quote } from '../../../src/discord/messages/format.js';
import { unpackGame, type ReviewedGame } from '../../../src/games/othello/reviewed-game.js';
import type { TranscriptGame } from '../../../src/games/othello/transcript/index.js';
import type { Survey, SurveyRequest } from '../../../src/games/othello/transcript/survey.js';
import { onQuota } from '../../shared/workers.js';
import { showReview } from './analysis.js';
import { explainTranscript, gameList, PICK_GAME, playersIn } from './game-list.js';

export const IMPORT_OPTIONS: readonly Option[] = [
  { type: 'string', name: 'transcript', description: 'command.othello.review.transcript' },
  { type: 'attachment', name: 'file', description: 'command.othello.review.file' },
  { type: 'integer', name: 'game', description: 'command.othello.review.game', min: 1, max: 1e6 },
  { type: 'string', name: 'find', description: 'command.othello.review.find' },
];

/** What reading a file costs of a member's quota of the workers. */
const LEAST_READING_MS = 1000;
const BYTES_A_MS = 1000;
const LONGEST_SEARCH = 200;

async function reviewMoves(
  interaction: Repliable,
  context: Context,
  { start, moves, opening, black, white }: ReviewedGame & Pick<TranscriptGame, 'black' | 'white'>,
): Promise<void> {
  const { t } = context;
  if (moves.length === 0) return replyPrivately(interaction, t('coach.refuse.no-moves'));
  const players = { black: black ? quote(black) : null, white: white ? quote(white) : null };
  const game = { start, moves, opening };
  const subject = { game, players, visibility: 'private' } as const;
  return showReview(interaction, context, subject);
}

async function surveyFile(
  { client }: Repliable,
  { pool }: Context,
  file: Attachment,
  request: Omit<SurveyRequest, 'input'>,
): Promise<Result<Survey, DownloadProblem>> {
  const bytes = await download(file, client.rest.options.api);
  if (!bytes.ok) return bytes;
  return ok(
    await pool.run('othelloSurvey', { ...request, input: bytes.value }, { lane: 'analysis' }),
  );
}

/** Discord keeps a typed option short enough to read on the spot. Few bots ever need the readers. */
async function surveyText(request: SurveyRequest): Promise<Survey> {
  const { surveyTranscripts } = await import('../../../src/games/othello/transcript/survey.js');
  return surveyTranscripts(request);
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

  const search = (interaction.options.getString('find') ?? '').slice(0, LONGEST_SEARCH);
  const request = { wanted: number ?? 1, search, mostListed: MOST_OPTIONS };
  const bytes = Math.min(file?.size ?? 0, MOST_ATTACHMENT_BYTES);
  const costMs = Math.max(LEAST_READING_MS, bytes / BYTES_A_MS);
  const surveyed = file
    ? await onQuota(interaction, context, { costMs, visibility: 'private' }, () =>
        surveyFile(interaction, context, file, request),
      )
    : ok(await surveyText({ ...request, input: text ?? '' }));
  if (surveyed === null) return;
  if (!surveyed.ok) return replyPrivately(interaction, t(`coach.file.${surveyed.problem}`));

  const { count, wanted: game, wantedFits, firstProblem } = surveyed.value;
  if (number === null && count > 1)
    return replyPrivately(interaction, gameList(t, surveyed.value, search));
  if (!wantedFits)
    return replyPrivately(interaction, t('coach.pick.unfitting', { text: quote(search) }));
  if (game?.ok) return reviewMoves(interaction, context, game.value);
  const problem = game?.problem ?? (count === 1 ? firstProblem : null);
  return replyPrivately(
    interaction,
    problem ? explainTranscript(t, problem) : t('coach.refuse.no-such-game', { count }),
  );
}

export const pickGame = onTap(PICK_GAME, (interaction, context) => {
  const value = chosenValue(interaction) ?? '';
  const options = interaction.isStringSelectMenu() ? interaction.component.options : [];
  const players = playersIn(options.find((option) => option.value === value)?.label ?? '');
  return reviewMoves(interaction, context, {
    ...unpackGame(value.split(' ')[1] ?? ''),
    ...players,
  });
});
