import type { Game } from '../../../src/core/game.js';
import { isStrength } from '../../../src/core/levels.js';
import { DAY, MINUTE } from '../../../src/core/time.js';
import { describeAbsence } from '../../../src/discord/api/permissions.js';
import { hasBot, isForcedPrivate, isOutsideThread } from '../../../src/discord/api/reach.js';
import {
  onTap,
  type ControlHandler,
  type Subcommand,
} from '../../../src/discord/interactions/command.js';
import type { Context } from '../../../src/discord/interactions/context.js';
import { replyPrivately, type Repliable } from '../../../src/discord/interactions/replies.js';
import { lines } from '../../../src/discord/messages/format.js';
import { NEW_POLL } from '../../../src/match/vote/poll.js';
import { controlsOf } from '../board/controls.js';
import { DUEL_OPTIONS } from '../duel/start.js';
import { computerAt } from '../duel/terms.js';
import { startMatch } from '../start.js';

/** About an hour for a whole game. */
const DEFAULT_MINUTES = 2;

interface VoteChoices {
  /** With 0, the computer follows the server's results. */
  readonly strength: number;
  readonly minutes: number;
  readonly venue: 'channel' | 'thread';
}

const PLAIN_VOTE: VoteChoices = { strength: 0, minutes: DEFAULT_MINUTES, venue: 'channel' };

/** Gives the subcommand, and the handler of the buttons that start a vote game too. */
export function voteCommand<Setup>(
  game: Game<Setup>,
  setup: Setup,
): { readonly subcommand: Subcommand; readonly control: ControlHandler } {
  const { startVote } = controlsOf(game);

  function start(interaction: Repliable, context: Context, choices: VoteChoices): Promise<void> {
    const { t } = context;
    const { guildId, user } = interaction;
    if (guildId === null) return replyPrivately(interaction, t('vote.refuse.dm'));
    // Its moves are made when nobody is there to answer.
    if (!hasBot(interaction) || isOutsideThread(interaction) || isForcedPrivate(interaction)) {
      const absence = describeAbsence(t, interaction);
      return replyPrivately(interaction, lines(t('vote.refuse.no-bot'), absence));
    }
    const level = isStrength(choices.strength) ? String(choices.strength) : 'auto';
    return startMatch(interaction, context, {
      game,
      venue: choices.venue,
      terms: async () => ({
        mode: { kind: 'vote', poll: NEW_POLL },
        setup,
        seats: [{ kind: 'channel' }, await computerAt(level, game, guildId, context)],
        hostId: user.id,
        timeLimit: { kind: 'clock', ms: choices.minutes * MINUTE },
      }),
      offer: (venue) => (venue === 'private' ? null : startVote.id({ ...choices, venue })),
    });
  }

  return {
    subcommand: {
      name: 'vote',
      description: 'command.vote',
      options: [
        { ...DUEL_OPTIONS.strength, description: 'command.vote.strength' },
        {
          type: 'integer',
          name: 'minutes',
          description: 'command.vote.minutes',
          min: 1,
          max: DAY / MINUTE,
        },
      ],
      doorways: [
        {
          page: 'friends',
          label: 'door.vote',
          open: (tap, context) => start(tap, context, PLAIN_VOTE),
        },
      ],
      run: (interaction, context) =>
        start(interaction, context, {
          ...PLAIN_VOTE,
          strength: interaction.options.getInteger('strength') ?? 0,
          minutes: interaction.options.getInteger('minutes') ?? DEFAULT_MINUTES,
        }),
    },
    control: onTap(startVote, (tap, context, { strength, minutes, venue }) =>
      start(tap, context, {
        strength: Number(strength),
        minutes: Number(minutes),
        venue: venue === 'thread' ? venue : 'channel',
      }),
    ),
  };
}
