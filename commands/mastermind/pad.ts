import type { MessageComponentInteraction } from 'discord.js';
import { MINUTE } from '../../src/core/time.js';
import { defineCache } from '../../src/discord/interactions/caches.js';
import type { ControlHandler } from '../../src/discord/interactions/command.js';
import type { Context } from '../../src/discord/interactions/context.js';
import { acknowledge, replyPrivately, rewrite } from '../../src/discord/interactions/replies.js';
import { mastermind, type MastermindSetup } from '../../src/games/mastermind/game.js';
import type { Code } from '../../src/games/mastermind/rules.js';
import { checkTurn } from '../../src/match/lifecycle.js';
import type { Match } from '../../src/match/match.js';
import { onMatchTap } from '../shared/find.js';
import { saveMove } from '../shared/move.js';
import { MASTERMIND_CONTROLS } from './board/controls.js';
import { GUESSES, refuseGuesser } from './guess.js';
import { DELETE, draftOn, KEY, padMessage, SUBMIT } from './pad-message.js';

/** On a slow link a member's taps run ahead of the message, so the pad is kept here while in use. */
interface Pad {
  /** The newest save that any tap has seen. */
  match: Match<MastermindSetup>;
  /** The pegs before `taps`. */
  start: Code;
  /** In the order in which they were made, which is that of their ids. */
  taps: readonly { readonly id: bigint; readonly key: string }[];
  /** Two writes could land in either order, so they take turns. */
  queue: Promise<unknown>;
  waiting: number;
}

const PADS = defineCache<Pad>(2000, 15 * MINUTE);

function draftOf({ match, start, taps }: Pad): Code {
  const { pegs, repeats } = match.setup.variant;
  return taps.reduce((draft, { key }) => {
    if (key === DELETE) return draft.slice(0, -1);
    return draft.length < pegs && (repeats || !draft.includes(key)) ? draft + key : draft;
  }, start);
}

function padOf(
  tap: MessageComponentInteraction,
  { cacheOf }: Context,
  match: Match<MastermindSetup>,
): Pad {
  const pads = cacheOf(PADS);
  const pad = pads.get(tap.message.id) ?? {
    match,
    start: draftOn(tap),
    taps: [],
    queue: Promise.resolve(),
    waiting: 0,
  };
  pads.set(tap.message.id, pad);
  if (match.revision > pad.match.revision) pad.match = match;
  return pad;
}

/** Runs `write` after the pad's earlier writes. A tap that has to wait is acknowledged at once. */
function inTurn(
  tap: MessageComponentInteraction,
  pad: Pad,
  write: () => Promise<void>,
): Promise<void> {
  const answered = pad.waiting > 0 ? acknowledge(tap) : null;
  pad.waiting += 1;
  const done = Promise.allSettled([pad.queue, answered])
    .then(() => answered)
    .then(write)
    .finally(() => (pad.waiting -= 1));
  pad.queue = done;
  return done;
}

async function submit(tap: MessageComponentInteraction, context: Context, pad: Pad): Promise<void> {
  const show = (): Promise<void> => rewrite(tap, padMessage(context.t, pad.match, draftOf(pad)));
  const id = BigInt(tap.id);
  const typed = draftOf({ ...pad, taps: pad.taps.filter((it) => it.id < id) });
  // A second tap on Submit finds the pad empty.
  if (pad.match.ending !== null || typed.length < pad.match.setup.variant.pegs) return show();
  const saved = await saveMove(tap, context, GUESSES, pad.match, { typed });
  if (saved === null) return;
  pad.match = saved;
  pad.start = '';
  pad.taps = pad.taps.filter((it) => it.id > id);
  return context.presenter.followAfter(tap, saved, 'move', show);
}

const openPad = onMatchTap(
  mastermind,
  MASTERMIND_CONTROLS.pad,
  async (interaction, context, match) => {
    const turn = checkTurn(match, { by: interaction.user.id });
    if (!turn.ok) return refuseGuesser(interaction, context, match, turn.problem);
    return replyPrivately(interaction, padMessage(context.t, match, ''));
  },
);

const tapKey = onMatchTap(
  mastermind,
  KEY,
  (tap, context, match, { key }) => {
    const pad = padOf(tap, context, match);
    if (key === SUBMIT) return inTurn(tap, pad, () => submit(tap, context, pad));
    pad.taps = [...pad.taps, { id: BigInt(tap.id), key }].sort((a, b) => Number(a.id - b.id));
    const { taps } = pad;
    return inTurn(tap, pad, async () => {
      // Of the taps that had to wait, only the last needs showing.
      if (tap.replied && pad.taps !== taps) return;
      await rewrite(tap, padMessage(context.t, pad.match, draftOf(pad)));
    });
  },
  { repeats: true },
);

export const padControls: readonly ControlHandler[] = [
  openPad,
  { ...tapKey, carriesMove: (customId) => KEY.read(customId).key === SUBMIT },
];
