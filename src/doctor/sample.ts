import { unwrap } from '../core/result.js';
import { MINUTE } from '../core/time.js';
import type { GameEntry } from '../discord/entry.js';
import type { Outgoing } from '../discord/messages/message.js';
import type { Style } from '../discord/messages/style.js';
import type { Frame } from '../discord/presenter/frames.js';
import { create, move } from '../match/lifecycle.js';
import { stateOf, type Terms } from '../match/match.js';

export interface SampleBoard {
  readonly channelId: string;
  /** They end on the still. */
  readonly frames: readonly Frame[];
  words(style: Style): Outgoing;
}

/** The first move of a game that is never saved, and that names no member. */
export function sampleBoard(games: readonly GameEntry[], channelId: string): SampleBoard {
  const entry = games.find(({ sample }) => sample !== undefined);
  if (entry?.sample === undefined) throw new Error('no game has a sample');
  const { game, board, sample } = entry;
  const terms: Terms = {
    setup: sample.setup,
    seats: [{ kind: 'computer' }, { kind: 'anyone' }],
    hostId: null,
    timeLimit: { kind: 'idle', ms: MINUTE },
    mode: { kind: 'channel' },
  };
  const place = { guildId: null, channelId, locale: 'en-US', hasBot: true };
  const match = create(game, { id: 'sample', place, terms }, Date.now());
  const moved = unwrap(move(game, match, { text: sample.move, by: null }, Date.now()));
  const state = stateOf(game, moved);
  return {
    channelId,
    frames: [...board.lead(moved, state), board.still(moved, state)],
    words: (style) => board.message(moved, state, style),
  };
}
