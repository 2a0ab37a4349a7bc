import { InteractionContextType, type MessageComponentInteraction } from 'discord.js';
import { describeAbsence } from '../../../src/discord/api/permissions.js';
import { isForcedPrivate, reachesChannel } from '../../../src/discord/api/reach.js';
import type { ControlHandler, Subcommand } from '../../../src/discord/interactions/command.js';
import type { Context } from '../../../src/discord/interactions/context.js';
import { replyPrivately, type Repliable } from '../../../src/discord/interactions/replies.js';
import { lines } from '../../../src/discord/messages/format.js';
import { CLASSIC, randomCode } from '../../../src/games/mastermind/rules.js';
import type { Translate } from '../../../src/i18n/translate.js';
import { isLobby } from '../../../src/match/groups/group.js';
import { join } from '../../../src/match/groups/lifecycle.js';
import { onGroupTap, refuseGroup } from '../../shared/group/controls.js';
import { groupControls, memberOf, openLobby } from '../../shared/group/lobby.js';
import { showReview } from '../review.js';
import { chosenVariant, RULE_OPTIONS, SIZE_OPTIONS, variantRefusal } from '../variant.js';
import { dealBoards, noteEntry, requireBoard, tapBoard } from './boards.js';
import { RACE, RACE_CONTROLS } from './message.js';
import type { Race, RaceOptions } from './rules.js';

const MINUTES = { min: 1, max: 60 };
const USUAL_MINUTES = 10;

/** Why there can be no such race here, or null if there can. */
function placeRefusal(interaction: Repliable, t: Translate, minutes: number): string | null {
  if (interaction.context === InteractionContextType.BotDM) return t('race.refuse.dm');
  if (isForcedPrivate(interaction)) return t('refuse.opponent-unseen');
  // Without the channel, the race's message is edited through a token, which does not last.
  if (reachesChannel(interaction) || minutes <= USUAL_MINUTES) return null;
  return lines(t('race.refuse.too-long', { most: USUAL_MINUTES }), describeAbsence(t, interaction));
}

async function openRace(
  interaction: Repliable,
  context: Context,
  { variant, minutes }: Omit<RaceOptions, 'secret'>,
): Promise<void> {
  const { t, random } = context;
  const refusal = placeRefusal(interaction, t, minutes) ?? variantRefusal(t, variant);
  if (refusal !== null) return replyPrivately(interaction, refusal);
  await openLobby(interaction, context, RACE, {
    variant,
    minutes,
    secret: randomCode(variant, random),
  });
  noteEntry(interaction, context);
}

/** Several racers ask for a rematch at once: the first opens its lobby, and the rest join that. */
async function joinRematch(
  tap: MessageComponentInteraction,
  context: Context,
  over: Race,
): Promise<void> {
  const { store, groups, presenter, t } = context;
  const lobby = (await store.groups.live(tap.channelId)).find(
    (it) => it.kind === RACE.kind && isLobby(it),
  );
  if (lobby === undefined) return openRace(tap, context, over.options);
  const joined = await groups.change(lobby, (it) => join(RACE, it, memberOf(tap, context)));
  if (!joined.ok) return refuseGroup(tap, context, RACE, lobby, joined.problem);
  presenter.follow(joined.value, 'still');
  await replyPrivately(tap, t('race.joined', { link: await presenter.link(lobby) }));
  noteEntry(tap, context);
}

export const race: Subcommand = {
  name: 'race',
  description: 'command.mastermind.race',
  options: [
    ...SIZE_OPTIONS,
    ...RULE_OPTIONS,
    { type: 'integer', name: 'time', description: 'command.mastermind.race.time', ...MINUTES },
  ],
  doorways: [
    {
      page: 'friends',
      label: 'door.race',
      open: (tap, context) => openRace(tap, context, { variant: CLASSIC, minutes: USUAL_MINUTES }),
    },
  ],
  run: (interaction, context) =>
    openRace(interaction, context, {
      variant: chosenVariant(interaction),
      minutes: interaction.options.getInteger('time') ?? USUAL_MINUTES,
    }),
};

export const raceControls: readonly ControlHandler[] = [
  ...groupControls(RACE, { onJoined: noteEntry, onStarted: dealBoards }),
  tapBoard,
  onGroupTap(RACE, RACE_CONTROLS.rematch, joinRematch),
  onGroupTap(RACE, RACE_CONTROLS.review, async (tap, context, over) =>
    showReview(tap, context, await requireBoard(tap, context, over)),
  ),
];
