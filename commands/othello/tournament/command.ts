import { MINUTE } from '../../../src/core/time.js';
import { missingPermissions } from '../../../src/discord/api/permissions.js';
import { hasBot } from '../../../src/discord/api/reach.js';
import type { ControlHandler, Subcommand } from '../../../src/discord/interactions/command.js';
import type { Context } from '../../../src/discord/interactions/context.js';
import { replyPrivately, type Repliable } from '../../../src/discord/interactions/replies.js';
import { joinList } from '../../../src/discord/messages/format.js';
import { clockLimitOf } from '../../../src/match/clocks.js';
import type { Billing } from '../../../src/match/groups/lifecycle.js';
import { DUEL_OPTIONS } from '../../shared/duel/start.js';
import { groupControls, openLobby } from '../../shared/group/lobby.js';
import { hasThreads, THREAD_PERMISSIONS } from '../../shared/threads.js';
import { readBilling } from './billing.js';
import { correctButton, correctionControls } from './corrections.js';
import { exportControls } from './exports.js';
import { suggestSeasons } from './season.js';
import { FORMATS, type TournamentOptions } from './tournament.js';
import { correctable } from './outcomes.js';
import { TOURNAMENT } from './view.js';

const MOST_ROUNDS = 15;
/** With no limit at all, one absent player would hold up everyone. */
const DEFAULT_TIME = { kind: 'clock', ms: 20 * MINUTE, gameMs: 20 * MINUTE } as const;

type Format = TournamentOptions['format'];

function openTournament(
  interaction: Repliable,
  context: Context,
  options: Omit<TournamentOptions, 'seed'>,
  billing?: Billing,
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
  return openLobby(
    interaction,
    context,
    TOURNAMENT,
    { ...options, seed: random(2 ** 31) },
    billing,
  );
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
    { type: 'string', name: 'name', description: 'command.othello.tournament.name' },
    {
      type: 'string',
      name: 'season',
      description: 'command.othello.tournament.season',
      suggests: true,
    },
    { type: 'string', name: 'starts', description: 'command.othello.tournament.starts' },
    {
      type: 'integer',
      name: 'games',
      description: 'command.othello.tournament.games',
      min: 1,
      max: 2,
    },
    { type: 'boolean', name: 'opening', description: 'command.othello.tournament.opening' },
    { type: 'boolean', name: 'pause', description: 'command.othello.tournament.pause' },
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
  async run(interaction, context) {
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
    const billing = await readBilling(interaction, context);
    if (!billing.ok) return replyPrivately(interaction, billing.problem);
    const terms = {
      format,
      rounds,
      timeLimit: clockLimitOf(minutes) ?? DEFAULT_TIME,
      isDouble: options.getInteger('games') === 2,
      hasOpenings: options.getBoolean('opening') ?? false,
      pauses: options.getBoolean('pause') ?? false,
    };
    return openTournament(interaction, context, terms, billing.value);
  },
  suggest: suggestSeasons,
};

export const tournamentControls: readonly ControlHandler[] = [
  ...groupControls(TOURNAMENT, {
    moreToManage: ({ t, now }, held) =>
      correctable(held, now()).length > 0 ? [correctButton(t, held)] : [],
  }),
  ...correctionControls,
  ...exportControls,
];
