import type { MessageComponentInteraction } from 'discord.js';
import type { GameEntry } from '../../../src/discord/entry.js';
import {
  onTap,
  type ControlHandler,
  type Subcommand,
} from '../../../src/discord/interactions/command.js';
import type { Context } from '../../../src/discord/interactions/context.js';
import { chosenValue, type Fields } from '../../../src/discord/interactions/control.js';
import { DOOR } from '../../../src/discord/interactions/door.js';
import {
  acknowledge,
  replyPrivately,
  rewrite,
  type Repliable,
} from '../../../src/discord/interactions/replies.js';
import { fit } from '../../../src/discord/messages/style.js';
import { styleFor } from '../../shared/progress.js';
import { keyOf, listDoorways, valueIn } from './doorways.js';
import { CHOOSE, doorPage, OPEN, PICK } from './pages.js';

/** `/games home` and its controls, for these games and these other subcommands of `/games`. */
export function frontDoor(
  games: readonly GameEntry[],
  shared: readonly Subcommand[],
): { readonly home: Subcommand; readonly controls: readonly ControlHandler[] } {
  const doorways = listDoorways(games, shared);

  async function show(
    interaction: Repliable,
    context: Context,
    { page, at }: Fields<'page' | 'at'>,
  ): Promise<void> {
    const style = await styleFor(interaction, context, 'private');
    const message = fit(style, await doorPage(context, doorways, page, interaction.user.id));
    const isInPlace = at === 'in-place' && interaction.isMessageComponent();
    return isInPlace ? rewrite(interaction, message) : replyPrivately(interaction, message);
  }

  async function open(
    tap: MessageComponentInteraction,
    context: Context,
    fields: Fields<'doorway'>,
  ): Promise<void> {
    if (context.isDoubleTap(tap)) return acknowledge(tap);
    const doorway = doorways.find(({ id }) => id === fields.doorway);
    if (doorway === undefined) return show(tap, context, { page: 'home', at: 'in-place' });
    const remembered = await context.store.preferences.choices(tap.user.id);
    const chosen = (doorway.menus ?? []).map(
      (menu) => [menu.name, valueIn(context, menu, remembered.get(keyOf(doorway, menu)))] as const,
    );
    return doorway.open(tap, context, Object.fromEntries(chosen));
  }

  return {
    home: {
      name: 'home',
      description: 'command.games.home',
      answer: 'private',
      run: (interaction, context) => show(interaction, context, { page: 'home', at: 'below' }),
    },
    controls: [
      onTap(DOOR, show),
      onTap(OPEN, open),
      { ...onTap(PICK, open), answer: 'modal' },
      onTap(CHOOSE, async (tap, context, { page, menu }) => {
        await context.store.preferences.choose(tap.user.id, menu, chosenValue(tap) ?? '');
        return show(tap, context, { page, at: 'in-place' });
      }),
    ],
  };
}
