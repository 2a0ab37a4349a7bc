import { ButtonStyle } from 'discord.js';
import {
  onTap,
  type ControlHandler,
  type Subcommand,
} from '../../src/discord/interactions/command.js';
import type { Context } from '../../src/discord/interactions/context.js';
import { button, defineControl } from '../../src/discord/interactions/control.js';
import { replyPrivately, rewrite, type Repliable } from '../../src/discord/interactions/replies.js';
import { row } from '../../src/discord/messages/message.js';
import { entrantOf } from '../../src/match/groups/group.js';
import { leave } from '../../src/match/groups/lifecycle.js';
import { resign } from '../../src/match/lifecycle.js';
import { groupLinkOf } from '../../src/match/modes.js';
import { isAtStake } from '../../src/records/credits.js';
import { dayOf } from '../../src/records/days.js';

/** It names nobody: whoever taps it is the one erased. */
const CONFIRM = defineControl('forget-confirm');
const CANCEL = defineControl('forget-cancel');

export const forget: Subcommand = {
  name: 'forget',
  description: 'command.games.forget',
  answer: 'private',
  run: (interaction, { t }) =>
    replyPrivately(interaction, {
      content: t('forget.ask'),
      components: [
        row(
          button(t('forget.confirm'), CONFIRM.id({}), ButtonStyle.Danger),
          button(t('forget.cancel'), CANCEL.id({})),
        ),
      ],
    }),
};

/** Erases the member, and gives whether a mark of one of today's puzzles is left. */
async function erase({ user, client }: Repliable, context: Context): Promise<boolean> {
  const { games, store, matches, presenter, now } = context;
  const atStake = (await matches.liveWith(user.id)).filter(isAtStake);
  for (const match of atStake) {
    // Out of its tournament first, or the result could pair them for another round.
    const link = groupLinkOf(match);
    if (link !== null)
      await store.groups.change(
        link.group,
        (it, at) => leave(it, entrantOf(it, user.id), 'withdrew', at),
        now(),
      );
    await matches.change(match, (it, at) => resign(it, user.id, at));
  }
  const cutShort = await store.forget(user.id, now(), client.token);
  for (const { match, board } of cutShort) presenter.followErased(match, board);
  // Read afresh, so that their boards end without the name.
  for (const { id } of atStake) {
    const resigned = await matches.get(id);
    if (resigned !== null) presenter.follow(resigned, 'still');
  }
  const today = { memberId: user.id, day: dayOf(now()) };
  const marks = games.map(({ game }) =>
    store.dailies.isMarked(client.token, { ...today, game: game.name }),
  );
  return (await Promise.all(marks)).includes(true);
}

export const forgetControls: readonly ControlHandler[] = [
  onTap(CONFIRM, async (interaction, context) => {
    const { t, mention, log } = context;
    // A long history can take more than the three seconds that a first response may.
    await rewrite(interaction, t('forget.working'));
    const outcome = await erase(interaction, context).then(
      (isMarked) => t(isMarked ? 'forget.done-marked' : 'forget.done'),
      (error: unknown) => {
        log.error({ error }, 'A member could not be erased');
        return t('forget.failed', { forget: mention('games forget') });
      },
    );
    return rewrite(interaction, outcome);
  }),
  onTap(CANCEL, (interaction, { t }) => rewrite(interaction, t('forget.kept'))),
];
