import { codeBlock } from 'discord.js';
import type { ControlHandler, Subcommand } from '../../src/discord/interactions/command.js';
import type { Context } from '../../src/discord/interactions/context.js';
import type { Control } from '../../src/discord/interactions/control.js';
import { replyPrivately, type Repliable } from '../../src/discord/interactions/replies.js';
import { lines, plainName, playerName } from '../../src/discord/messages/format.js';
import { flatten } from '../../src/discord/messages/message.js';
import { audienceOf } from '../../src/discord/messages/style.js';
import { colourAt, originOf, othello, type OthelloSetup } from '../../src/games/othello/game.js';
import { countDiscs, START } from '../../src/games/othello/rules.js';
import type { Square } from '../../src/games/othello/square.js';
import { afterLine, type PlayedLine } from '../../src/games/othello/starts.js';
import {
  formatGgf,
  formatTranscript,
  type GgfGame,
} from '../../src/games/othello/transcript/writer.js';
import type { Translate } from '../../src/i18n/translate.js';
import { stateOf, type Match, type Player } from '../../src/match/match.js';
import { requireStudied, visibilityOf } from '../shared/coach.js';
import { onMatchTap } from '../shared/find.js';
import { SEND } from '../shared/progress.js';
import { refuseAbout } from '../shared/refusals.js';
import { onQuota } from '../shared/workers.js';
import { OTHELLO_CONTROLS } from './board/controls.js';
import { describeSeats, OTHELLO_GREEN } from './board/style.js';
import { contestOf } from '../../src/match/fair-play.js';
import { isAnalysis } from '../../src/match/modes.js';

type Send = (interaction: Repliable, context: Context, match: Match<OthelloSetup>) => Promise<void>;

const REPLAY_MS = 2000;

/** Every move from the game's origin, the opening's included. */
export function squaresOf(match: Match<OthelloSetup>): Square[] {
  return stateOf(othello, match).plies.map(({ square }) => square);
}

/** Without its start, a handicap game's moves would read back as another game. */
const transcriptOf = (line: PlayedLine): string =>
  lines(afterLine(line).position, line.moves.length > 0 && formatTranscript(line.moves));

const sendReplay: Send = async (interaction, context, match) => {
  const { mayAttach, mayEmbed } = audienceOf(interaction);
  if (!mayAttach) return replyPrivately(interaction, context.t('coach.refuse.no-attach'));
  const [start, moves] = [originOf(match.setup), squaresOf(match)];
  const visibility = visibilityOf(interaction, match);
  const gif = await onQuota(interaction, context, { costMs: REPLAY_MS, visibility }, () =>
    context.pool.run('othelloReplay', { start, moves }, { lane: 'analysis' }),
  );
  if (gif === null) return;

  const t = visibility === 'public' ? context.tPublic : context.t;
  const score = t('othello.score', countDiscs(stateOf(othello, match).position.cells));
  const description = lines(describeSeats(t, match), score);
  const embeds = [{ title: t('coach.replay.title'), description, color: OTHELLO_GREEN }];
  const data = Buffer.from(gif);
  const alt = t('coach.replay.alt', { transcript: transcriptOf({ start, moves }) });
  return SEND[visibility](
    interaction,
    mayEmbed
      ? { embeds, picture: { data, format: 'gif', alt } }
      : { ...flatten({ embeds }), file: { name: 'replay.gif', data } },
  );
};

function resultOf({ ending }: Match): GgfGame['result'] {
  if (ending === null || ending.winner === null || ending.reason === 'rules') return null;
  const by = ending.reason === 'clock' || ending.reason === 'idle' ? 'time' : 'resignation';
  return { winner: colourAt(ending.winner), by };
}

function recordOf(t: Translate, match: Match<OthelloSetup>): GgfGame & PlayedLine {
  const nameOf = (player: Player): string =>
    player.kind === 'member'
      ? plainName(player.name) || t('coach.export.member', { id: player.id })
      : playerName(t, player);
  return {
    start: originOf(match.setup),
    moves: squaresOf(match),
    black: nameOf(match.seats[0]),
    white: nameOf(match.seats[1]),
    playedAt: match.startedAt ?? match.createdAt,
    result: resultOf(match),
  };
}

export const ggfOf = (t: Translate, match: Match<OthelloSetup>, event?: string): string =>
  formatGgf({ ...recordOf(t, match), event });

/** A transcript to copy, and the same game as a file. */
function sendRecord(
  interaction: Repliable,
  t: Translate,
  heading: string,
  game: GgfGame & PlayedLine,
): Promise<void> {
  const name = `othello-${new Date(game.playedAt).toISOString().slice(0, 10)}.ggf`;
  const { mayAttach } = audienceOf(interaction);
  return replyPrivately(interaction, {
    content: lines(
      heading,
      codeBlock(transcriptOf(game)),
      game.start !== START && game.moves.length > 0 && `-# ${t('from.export')}`,
      `-# ${t(mayAttach ? 'coach.export.ggf' : 'coach.export.no-attach')}`,
    ),
    ...(mayAttach && { file: { name, data: Buffer.from(formatGgf(game)) } }),
  });
}

const sendExport: Send = (interaction, { t }, match) => {
  const record = recordOf(t, match);
  if (isAnalysis(match)) {
    const nobodys = { black: t('othello.black'), white: t('othello.white'), result: null };
    return sendRecord(interaction, t, t('analysis.export'), { ...record, ...nobodys });
  }
  const heading = t(match.ending === null ? 'coach.export.live' : 'coach.export.finished');
  return sendRecord(interaction, t, heading, record);
};

async function sendIfPlayed(
  send: Send,
  interaction: Repliable,
  context: Context,
  match: Match<OthelloSetup> | null,
): Promise<void> {
  if (match === null) return;
  // A transcript is all that another program needs to solve a daily.
  if (contestOf(match) === 'private')
    return refuseAbout(interaction, context, match, context.t('coach.refuse.record-private'));
  // An analysis board's position is worth having by itself.
  if (squaresOf(match).length === 0 && !(isAnalysis(match) && match.setup.position))
    return refuseAbout(interaction, context, match, context.t('coach.refuse.no-moves'));
  return send(interaction, context, match);
}

const subcommand = (name: 'replay' | 'export', send: Send): Subcommand => ({
  name,
  description: `command.othello.${name}`,
  async run(interaction, context) {
    const takesAnalysis = name === 'export';
    const match = await requireStudied(interaction, context, othello, { takesAnalysis });
    await sendIfPlayed(send, interaction, context, match);
  },
});

const control = (tapped: Control<'match'>, send: Send): ControlHandler =>
  onMatchTap(othello, tapped, (interaction, context, match) =>
    sendIfPlayed(send, interaction, context, match),
  );

export const replay = subcommand('replay', sendReplay);
export const exportGame = subcommand('export', sendExport);
export const recordControls: readonly ControlHandler[] = [
  control(OTHELLO_CONTROLS.replay, sendReplay),
  control(OTHELLO_CONTROLS.export, sendExport),
];
