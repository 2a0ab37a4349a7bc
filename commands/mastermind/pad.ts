// The keys, on a lone guesser's board or on a private pad, and the form that Type opens.

import { MessageFlags, type MessageComponentInteraction } from 'discord.js';
import { MINUTE, SECOND } from '../../src/core/time.js';
import { defineCache } from '../../src/discord/interactions/caches.js';
import { onSubmit, type ControlHandler } from '../../src/discord/interactions/command.js';
import type { Context } from '../../src/discord/interactions/context.js';
import type { Control } from '../../src/discord/interactions/control.js';
import { answerOutdated } from '../../src/discord/interactions/outdated.js';
import {
  acknowledge,
  acknowledgeIfSlow,
  firstResponse,
  replyPrivately,
  rewrite,
  type FromMessage,
} from '../../src/discord/interactions/replies.js';
import { mastermind, type MastermindSetup } from '../../src/games/mastermind/game.js';
import type { Code } from '../../src/games/mastermind/rules.js';
import { checkTurn } from '../../src/match/lifecycle.js';
import { isOf, stateOf, type Match } from '../../src/match/match.js';
import { bringToFront, onMatchTap } from '../shared/find.js';
import { saveMove } from '../shared/move.js';
import { showTurn } from '../shared/show.js';
import { MASTERMIND_CONTROLS } from './board/controls.js';
import { DELETE, draftOn, hasOneGuesser, KEY, LAST_GUESS, SUBMIT, TYPE } from './board/keys.js';
import { GUESSES, refuseGuesser } from './guess.js';
import { FORM, FORM_INPUT, guessForm, padMessage } from './pad-message.js';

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

const STRAY_TAP_MS = 3 * SECOND;

function draftOf({ match, start, taps }: Pad): Code {
  const { pegs, repeats } = match.setup.variant;
  return taps.reduce((draft, { key }) => {
    if (key === DELETE) return draft.slice(0, -1);
    return draft.length < pegs && (repeats || !draft.includes(key)) ? draft + key : draft;
  }, start);
}

/** Taps that were made after this one still count. */
function startOver(pad: Pad, tap: FromMessage, start: Code): void {
  pad.start = start;
  pad.taps = pad.taps.filter(({ id }) => id > BigInt(tap.id));
}

const isOnBoard = ({ message }: FromMessage, match: Match): boolean =>
  hasOneGuesser(match) || !message.flags.has(MessageFlags.Ephemeral);

function padOf(tap: FromMessage, { cacheOf }: Context, match: Match<MastermindSetup>): Pad {
  const pads = cacheOf(PADS);
  // One message may show one puzzle after another.
  const id = `${tap.message.id} ${match.id}`;
  const pad = pads.get(id) ?? {
    match,
    start: draftOn(tap.message, match),
    taps: [],
    queue: Promise.resolve(),
    waiting: 0,
  };
  pads.set(id, pad);
  // A guess by command or from a hint has emptied the board's holes.
  const isOvertaken = match.version > pad.match.version && pad.waiting === 0;
  if (isOvertaken && hasOneGuesser(match)) startOver(pad, tap, '');
  if (match.revision > pad.match.revision) pad.match = match;
  return pad;
}

/** Runs `write` after the pad's earlier writes. A tap that has long to wait is acknowledged. */
function inTurn<Value>(tap: FromMessage, pad: Pad, write: () => Promise<Value>): Promise<Value> {
  const turn: Promise<unknown> = pad.waiting > 0 ? acknowledgeIfSlow(tap, pad.queue) : pad.queue;
  pad.waiting += 1;
  const done = turn.then(write).finally(() => (pad.waiting -= 1));
  pad.queue = Promise.allSettled([pad.queue, done]);
  return done;
}

async function showPegs(tap: FromMessage, { t, presenter }: Context, pad: Pad): Promise<void> {
  const { match } = pad;
  if (!isOnBoard(tap, match)) return rewrite(tap, padMessage(t, match, draftOf(pad)));
  // By now the message may show the next puzzle.
  if (match.ending !== null) return acknowledge(tap);
  return presenter.showDraft(tap, match, draftOf(pad));
}

async function play(tap: FromMessage, context: Context, pad: Pad, typed: string): Promise<void> {
  const saved = await saveMove(tap, context, GUESSES, pad.match, { typed });
  if (saved === null) return;
  pad.match = saved;
  startOver(pad, tap, '');
  return isOnBoard(tap, saved)
    ? showTurn(tap, context, saved, { at: 'in-place', motion: 'move' })
    : context.presenter.followAfter(tap, saved, 'move', () => showPegs(tap, context, pad));
}

function submit(tap: FromMessage, context: Context, pad: Pad): Promise<void> {
  const { ending, setup } = pad.match;
  const draft = draftOf({ ...pad, taps: pad.taps.filter(({ id }) => id < BigInt(tap.id)) });
  // A second tap on Submit finds the pad empty.
  if (ending !== null || draft === '') return showPegs(tap, context, pad);
  const count = setup.variant.pegs - draft.length;
  if (count > 0) return replyPrivately(tap, context.t('mastermind.pad.short', { count }));
  return play(tap, context, pad, draft);
}

async function press(tap: FromMessage, context: Context, pad: Pad, key: string): Promise<void> {
  if (key === SUBMIT) return inTurn(tap, pad, () => submit(tap, context, pad));
  if (key === LAST_GUESS) {
    return inTurn(tap, pad, () => {
      startOver(pad, tap, stateOf(mastermind, pad.match).rows.at(-1)?.guess ?? '');
      return showPegs(tap, context, pad);
    });
  }
  const id = BigInt(tap.id);
  pad.taps = [...pad.taps, { id, key }].sort((a, b) => Number(a.id - b.id));
  const { taps } = pad;
  // Of the taps that had to wait, only the last needs showing.
  const wasLast = await inTurn(tap, pad, async () => {
    const isLast = pad.taps.every((it) => taps.includes(it));
    if (isLast) await showPegs(tap, context, pad);
    return isLast;
  });
  if (!wasLast) await acknowledge(tap);
}

const tapKey = onMatchTap(
  mastermind,
  KEY,
  (tap, context, match, { key }) => {
    const turn = checkTurn(match, { by: tap.user.id });
    // A private pad shows how the game ended, and a tap just after the last Submit needs no answer.
    const isExcused =
      match.ending !== null &&
      (!isOnBoard(tap, match) || context.now() - match.ending.at < STRAY_TAP_MS);
    if (!turn.ok && !isExcused) return refuseGuesser(tap, context, match, turn.problem);
    return press(tap, context, padOf(tap, context, match), key);
  },
  { repeats: true },
);

/** Handles a button that opens a way to guess. */
function onOpen(
  control: Control<'match'>,
  open: (
    tap: MessageComponentInteraction,
    context: Context,
    match: Match<MastermindSetup>,
  ) => Promise<unknown>,
): ControlHandler {
  return onMatchTap(mastermind, control, async (tap, context, match) => {
    const turn = checkTurn(match, { by: tap.user.id });
    await (turn.ok ? open(tap, context, match) : refuseGuesser(tap, context, match, turn.problem));
  });
}

const openPad = onOpen(MASTERMIND_CONTROLS.pad, (tap, { t }, match) =>
  replyPrivately(tap, padMessage(t, match, '')),
);

const openForm = onOpen(TYPE, (tap, { t }, match) =>
  firstResponse(tap, tap.showModal(guessForm(t, match))),
);

const takeForm = onSubmit(FORM, async (form, context, fields) => {
  const match = await context.matches.get(fields.match);
  if (match === null || !isOf(mastermind, match) || !form.isFromMessage()) {
    return answerOutdated(form, context);
  }
  const pad = padOf(form, context, match);
  await Promise.all([
    match.ending === null && bringToFront(form, context, match),
    inTurn(form, pad, () => play(form, context, pad, form.fields.getTextInputValue(FORM_INPUT))),
  ]);
});

export const padControls: readonly ControlHandler[] = [
  openPad,
  { ...openForm, answer: 'modal' },
  { ...takeForm, carriesMove: () => true },
  { ...tapKey, carriesMove: (customId) => KEY.read(customId).key === SUBMIT },
];
