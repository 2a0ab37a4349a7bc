import {
  ButtonStyle,
  ComponentType,
  TextInputStyle,
  type APIModalInteractionResponseCallbackData,
  type ChatInputCommandInteraction,
  type MessageComponentInteraction,
} from 'discord.js';
import { unwrap } from '../../src/core/result.js';
import { isForcedPrivate } from '../../src/discord/api/reach.js';
import {
  onSubmit,
  onTap,
  type ControlHandler,
  type Subcommand,
} from '../../src/discord/interactions/command.js';
import type { Context } from '../../src/discord/interactions/context.js';
import { button, defineControl, type Fields } from '../../src/discord/interactions/control.js';
import { firstResponse, replyPrivately } from '../../src/discord/interactions/replies.js';
import { row } from '../../src/discord/messages/message.js';
import { mastermind } from '../../src/games/mastermind/game.js';
import { parseCode } from '../../src/games/mastermind/notation.js';
import { CLASSIC } from '../../src/games/mastermind/rules.js';
import type { Translate } from '../../src/i18n/translate.js';
import { challengeControls } from '../shared/duel/challenge.js';
import { nameOpponent, playerNamed, requirePicked } from '../shared/opponents.js';
import {
  idleLimitOf,
  readVenue,
  refuseIfTaken,
  startMatch,
  THREAD_OPTION,
  venueNamed,
} from '../shared/start.js';
import { chooseVenue, type Venue } from '../shared/threads.js';
import { describePalette } from './board/words.js';

/** Neither holds the secret. */
const ASK = defineControl('mastermind-ask-secret', 'opponent', 'venue');
const SECRET = defineControl('mastermind-secret', 'opponent', 'venue');
const INPUT = 'code';

type Choices = Fields<'opponent' | 'venue'>;

const offerOf =
  (choices: Choices) =>
  (venue: Venue): string | null =>
    venue === 'private' && choices.opponent !== 'computer' ? null : ASK.id({ ...choices, venue });

function secretModal(t: Translate, choices: Choices): APIModalInteractionResponseCallbackData {
  return {
    custom_id: SECRET.id(choices),
    title: t('coach.challenge.title'),
    components: [
      {
        type: ComponentType.Label,
        label: t('coach.challenge.label'),
        description: t('command.mastermind.guess.code'),
        component: {
          type: ComponentType.TextInput,
          custom_id: INPUT,
          style: TextInputStyle.Short,
          max_length: 100,
        },
      },
    ],
  };
}

/** Opens the modal, unless it is already plain that the game would have nowhere to go. */
export async function askForSecret(
  interaction: ChatInputCommandInteraction | MessageComponentInteraction,
  context: Context,
  choices: Choices,
): Promise<void> {
  if (choices.opponent !== 'computer' && isForcedPrivate(interaction)) {
    return replyPrivately(interaction, context.t('refuse.opponent-unseen'));
  }
  const venue = chooseVenue(interaction, context, venueNamed(choices.venue));
  if (!venue.ok) return replyPrivately(interaction, venue.problem);
  const start = { game: mastermind, offer: offerOf(choices) };
  if (venue.value === 'channel' && (await refuseIfTaken(interaction, context, start))) return;
  await firstResponse(interaction, interaction.showModal(secretModal(context.t, choices)));
}

export const challenge: Subcommand = {
  name: 'challenge',
  description: 'command.mastermind.challenge',
  answer: 'modal',
  options: [
    {
      type: 'user',
      name: 'opponent',
      description: 'command.mastermind.challenge.opponent',
      required: true,
    },
    THREAD_OPTION,
  ],
  doorways: [
    {
      page: 'friends',
      label: 'door.set-code',
      picksMember: true,
      async open(tap, context) {
        const opponent = await requirePicked(tap, context);
        if (opponent !== null) await askForSecret(tap, context, { opponent, venue: '' });
      },
    },
  ],
  run(interaction, context) {
    const { options } = interaction;
    const named = nameOpponent(interaction, options.getUser('opponent', true));
    if (!named.ok)
      return replyPrivately(interaction, context.t(`refuse.opponent-${named.problem}`));
    const choices = { opponent: named.value, venue: unwrap(readVenue(interaction)) ?? '' };
    return askForSecret(interaction, context, choices);
  },
};

export const secretControls: readonly ControlHandler[] = [
  ...challengeControls(mastermind),
  { ...onTap(ASK, askForSecret), answer: 'modal' },

  onSubmit(SECRET, async (interaction, context, choices) => {
    const { t } = context;
    const secret = parseCode(interaction.fields.getTextInputValue(INPUT), CLASSIC);
    if (!secret.ok) {
      // What was typed is not quoted: it is most of a secret, and the screen may be shared.
      const values = { pegs: CLASSIC.pegs, colours: describePalette(t, CLASSIC) };
      const { problem } = secret;
      return replyPrivately(interaction, {
        content:
          problem.code === 'wrong-length'
            ? t('coach.challenge.wrong-length', { ...values, length: problem.length })
            : t('coach.challenge.unknown-colour', values),
        components: [row(button(t('coach.button.again'), ASK.id(choices), ButtonStyle.Primary))],
      });
    }

    const hostId = interaction.user.id;
    await startMatch(interaction, context, {
      game: mastermind,
      terms: () => ({
        mode: { kind: 'channel' },
        setup: { variant: CLASSIC, secret: secret.value },
        seats: [playerNamed(choices.opponent), { kind: 'member', id: hostId }],
        hostId,
        timeLimit: idleLimitOf(context),
      }),
      venue: venueNamed(choices.venue),
      offer: offerOf(choices),
    });
  }),
];
