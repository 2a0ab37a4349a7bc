import { row } from '../messages/message.js';
import type { Context } from './context.js';
import { doorButton } from './door.js';
import { replyPrivately, type Repliable } from './replies.js';

/** Answers a command or control that we do not know. If it sat on a board, that is drawn afresh. */
export async function answerOutdated(
  interaction: Repliable,
  context: Context,
  cause: 'refuse.unknown' | 'history.gone' = 'refuse.unknown',
): Promise<void> {
  const { store, presenter, t, mention } = context;
  if (interaction.isMessageComponent()) {
    // Whatever its fields meant, one of them named what the board shows.
    for (const id of interaction.customId.split(':')) {
      if ((await store.boards.get(id))?.messageId !== interaction.message.id) continue;
      const subject = (await context.matches.get(id)) ?? (await store.groups.get(id));
      if (subject !== null) return presenter.respond(interaction, subject, 'in-place', 'still');
    }
  }
  return replyPrivately(interaction, {
    content: t(cause, { help: mention('games help') }),
    components: [row(doorButton(t))],
  });
}
