import { MINUTE } from '../../../src/core/time.js';
import { missingPermissions } from '../../../src/discord/api/permissions.js';
import { hasBot } from '../../../src/discord/api/reach.js';
import type { ControlHandler, Subcommand } from '../../../src/discord/interactions/command.js';
import type { Context } from '../../../src/discord/interactions/context.js';
import { replyPrivately, type Repliable } from '../../../src/discord/interactions/replies.js';
import { joinList } from '../../../src/discord/messages/format.js';
import { clockLimitOf } from '../../../src/match/clocks.js';
import { DUEL_OPTIONS } from '../../shared/duel/start.js';
import { groupControls, openLobby } from '../../shared/group/lobby.js';
import { hasThreads, THREAD_PERMISSIONS } from '../../shared/threads.js';
import { exportControls } from './exports.js';
import { FORMATS, type TournamentOptions } from './rules.js';
import { TOURNAMENT } from './view.js';

const MOST_ROUNDS = 15;
/** With no limit at all, one absent player would hold up everyone. */
const DEFAULT_TIME = { kind: 'clock', ms: 20 * MINUTE, gameMs: 20 * MINUTE } as const;

type Format = TournamentOptions['format'];

function openTournament(
  interaction: Repliable,
  context: Context,
  options: Omit<TournamentOptions, 'seed'>,
): Promise<void> {
  const { t, random } = context;
  if (!hasBot(interaction) || !hasThreads(interaction)) {
    const permission = t('permission.CreatePublicThreads');
    return replyPrivately(interaction, t('tournament.refuse.no-threads', { permission }));
  }
  const missing = missingPermissions(interaction, [...THREAD_PERMISSIONS, 'SendMessages']);
  if (missing.length > 0) {
    const permissions = joinList(
      t,
      missing.map((name) => t(`permission.${name}`)),
    );
    return replyPrivately(interaction, t('tournament.refuse.permission', { permissions }));
  }
  return openLobby(interaction, context, TOURNAMENT, { ...options, seed: random(2 ** 31) });
}

export const tournament: Subcommand = {
  name: 'tournament',
  description: 'command.othello.tournament',
  options: [
    {
      type: 'string',
      name: 'format',
      description: 'command.othello.tournament.format',
      choices: (Object.keys(FORMATS) as Format[]).map((value) => ({
        value,
        label: (t) => t(`tournament.option.${value}`),
      })),
    },
    {
      type: 'integer',
      name: 'rounds',
      description: 'command.othello.tournament.rounds',
      min: 1,
      max: MOST_ROUNDS,
    },
    DUEL_OPTIONS.clock,
    { ...DUEL_OPTIONS.time, description: 'command.othello.tournament.time' },
  ],
  doorways: [
    {
      page: 'friends',
      label: 'door.tournament',
      open: (tap, context) =>
        openTournament(tap, context, {
          format: 'round-robin',
          rounds: null,
          timeLimit: DEFAULT_TIME,
        }),
    },
  ],
  run(interaction, context) {
    const { t } = context;
    const { options } = interaction;
    const rounds = options.getInteger('rounds');
    const format = (options.getString('format') ??
      (rounds === null ? 'round-robin' : 'swiss')) as Format;
    if (format === 'round-robin' && rounds !== null)
      return replyPrivately(interaction, t('tournament.refuse.rounds'));
    const minutes = {
      clock: options.getInteger('clock') ?? 0,
      time: options.getInteger('time') ?? 0,
    };
    const timeLimit = clockLimitOf(minutes) ?? DEFAULT_TIME;
    return openTournament(interaction, context, { format, rounds, timeLimit });
  },
};

export const tournamentControls: readonly ControlHandler[] = [
  ...groupControls(TOURNAMENT),
  ...exportControls,
];
