import {
  ButtonStyle,
  ComponentType,
  TextInputStyle,
  type APIModalInteractionResponseCallbackData,
  type ChatInputCommandInteraction,
  type MessageComponentInteraction,
} from 'discord.js';
import { isForcedPrivate } from '../../src/discord/api/reach.js';
import {
  onSubmit,
  onTap,
  type ControlHandler,
  type Subcommand,
} from '../../src/discord/interactions/command.js';
import type { Context } from '../../src/discord/interactions/context.js';
import { button, defineControl, type Fields } from '../../src/discord/interactions/control.js';
import {
  firstResponse,
  replyPrivately,
  type Repliable,
} from '../../src/discord/interactions/replies.js';
import { lines } from '../../src/discord/messages/format.js';
import { row } from '../../src/discord/messages/message.js';
import { BREAKER, mastermind } from '../../src/games/mastermind/game.js';
import { parseCode } from '../../src/games/mastermind/notation.js';
import { CLASSIC } from '../../src/games/mastermind/rules.js';
import type { Translate } from '../../src/i18n/translate.js';
import { memberAt, type Match } from '../../src/match/match.js';
import { callGuest, postNotice } from '../shared/notices.js';
import { nameOpponent, playerNamed } from '../shared/opponents.js';
import { findHolder, idleLimitOf, refuseBusy, startMatch, THREAD_OPTION } from '../shared/start.js';
import { chooseVenue } from '../shared/threads.js';
import { describePalette } from './board/view.js';

/** `thread` is `true`, `false`, or `null` to leave it to the server. Neither holds the secret. */
const ASK = defineControl('mastermind-ask-secret', 'opponent', 'thread');
const SECRET = defineControl('mastermind-secret', 'opponent', 'thread');
const INPUT = 'code';

type Choices = Fields<'opponent' | 'thread'>;

const threadOf = ({ thread }: Choices): boolean | null =>
  thread === 'null' ? null : thread === 'true';
const threadOfferOf = (choices: Choices): string => ASK.id({ ...choices, thread: 'true' });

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
  const venue = chooseVenue(interaction, context, threadOf(choices));
  if (!venue.ok) return replyPrivately(interaction, venue.problem);
  const holder = venue.value === 'here' ? await findHolder(interaction, context, mastermind) : null;
  if (holder !== null) {
    const start = { game: mastermind, threadOffer: threadOfferOf(choices) };
    return refuseBusy(interaction, context, start, holder);
  }
  await firstResponse(interaction, interaction.showModal(secretModal(context.t, choices)));
}

/** A message of its own, because a mention in the board's embed notifies nobody. */
async function callBreaker(interaction: Repliable, context: Context, opened: Match): Promise<void> {
  if (memberAt(opened, BREAKER) === null || !interaction.replied) return;
  const { presenter, tPublic, nameFor } = context;
  const { guest, ping, note } = callGuest(tPublic, opened, BREAKER);
  const call = tPublic('coach.challenge.call', {
    breaker: guest,
    setter: nameFor(interaction.user.id),
    link: await presenter.link(opened),
  });
  await postNotice(interaction, context, opened, { content: lines(call, note), ping });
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
  run(interaction, context) {
    const { options } = interaction;
    const named = nameOpponent(interaction, options.getUser('opponent', true));
    if (!named.ok)
      return replyPrivately(interaction, context.t(`refuse.opponent-${named.problem}`));
    const choices = { opponent: named.value, thread: String(options.getBoolean('thread')) };
    return askForSecret(interaction, context, choices);
  },
};

export const challengeControls: readonly ControlHandler[] = [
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
        setup: { variant: CLASSIC, secret: secret.value },
        seats: [playerNamed(choices.opponent), { kind: 'member', id: hostId }],
        hostId,
        timeLimit: idleLimitOf(context),
        day: null,
      }),
      thread: threadOf(choices),
      threadOffer: threadOfferOf(choices),
      onStarted: (opened) => callBreaker(interaction, context, opened),
    });
  }),
];
