// The ways to play, and all that follows from each. A new way is a case of `Mode` and a row of `MODES`.

import type { Seat } from '../core/game.js';
import { DAY } from '../core/time.js';
import type { Poll } from './vote/poll.js';

/** The group that opened a match, and which of that group's fixtures it is. */
export type GroupLink = Readonly<{ group: string; fixture: number }>;

export type Mode = Readonly<
  | { kind: 'channel' }
  | { kind: 'private' }
  /** As those two, from a position that the host chose. */
  | { kind: 'custom' }
  | { kind: 'private-custom' }
  /** A channel plays the computer, and votes on each move. */
  | { kind: 'vote'; poll: Poll }
  /** `day` is counted from 1970 in UTC. */
  | { kind: 'daily'; day: number }
  /** A group's match in a thread of its own. `isAttended` once its second player has shown up. */
  | ({ kind: 'fixture'; isAttended?: true } & GroupLink)
  /** A group's match for one member, beside the others'. */
  | ({ kind: 'heat' } & GroupLink)
  /** `rating` is the member's, as they began. */
  | {
      kind: 'puzzle';
      id: string;
      theme: string;
      difficulty: number;
      rating: number;
      isThemeChosen?: boolean;
    }
  | { kind: 'lesson'; topic: string; step: number }
  /** The `step`th of the `steps` mistakes that a `side`, or both, made in the game packed in `source`. */
  | {
      kind: 'retry';
      source: string;
      side: Seat | null;
      step: number;
      steps: number;
      played: string;
    }
  /** One of the member's own, with their right answers in a row so far and how many were `due`. */
  | { kind: 'mistake'; task: string; streak: number; due: number }
  | { kind: 'drill'; opening: string; seat: Seat }
  /** Opened on the game `played`. `values` are the engine's, for the position of that version. */
  | {
      kind: 'analysis';
      played: readonly string[];
      line: readonly string[];
      values?: Readonly<{ version: number; found: unknown }>;
    }
>;

export type ModeOf<Kind extends Mode['kind']> = Extract<Mode, { kind: Kind }>;

export interface ModeRules {
  readonly seenBy: 'channel' | 'player';
  /** Who has only one of a game running. A `member-day` has only one at all. */
  readonly onePer: 'channel' | 'member-channel' | 'member' | 'member-day' | 'fixture';
  /**
   * What a hint does: it `marks` the game as assisted, is `free`, is `withheld` as no answer to the
   * task, or is `unfair` to others, as it also is in any game between members.
   */
  readonly help: 'marks' | 'free' | 'withheld' | 'unfair';
  /** Whether its result goes into its game's records and ratings. */
  readonly counts: boolean;
  /** A match that is `never` in history is erased a day after its end. */
  readonly history: 'at-once' | 'after-its-day' | 'never';
  /**
   * A time `limit` stands still while we are away. So does a `poll`, which closes only the turn.
   * `midnight` waits only for a move in hand.
   */
  readonly closesAt: 'limit' | 'poll' | 'midnight';
  /** What a member may do with a running one, beside moving. */
  readonly tools: readonly ('undo' | 'resign' | 'close')[];
  /** The subcommand that leads to another. */
  readonly command: string;
  /** What its final score offers. */
  readonly offers: readonly ('rematch' | 'share' | 'results')[];
}

const CHANNEL: ModeRules = {
  seenBy: 'channel',
  onePer: 'channel',
  help: 'marks',
  counts: true,
  history: 'at-once',
  closesAt: 'limit',
  tools: ['undo', 'resign'],
  command: 'start',
  offers: ['rematch'],
};
const PRIVATE: ModeRules = {
  ...CHANNEL,
  seenBy: 'player',
  onePer: 'member-channel',
  offers: ['rematch', 'share'],
};
const CONTEST: ModeRules = { ...PRIVATE, help: 'unfair', tools: ['resign'] };
const EXERCISE: ModeRules = {
  ...PRIVATE,
  onePer: 'member',
  counts: false,
  history: 'never',
  tools: ['resign', 'close'],
  offers: [],
};

export const MODES: Readonly<Record<Mode['kind'], ModeRules>> = {
  channel: CHANNEL,
  private: PRIVATE,
  custom: { ...CHANNEL, counts: false },
  'private-custom': { ...PRIVATE, onePer: 'member', help: 'free', counts: false },
  vote: {
    ...CHANNEL,
    help: 'unfair',
    counts: false,
    closesAt: 'poll',
    tools: [],
    command: 'vote',
    offers: [],
  },
  daily: {
    ...CONTEST,
    onePer: 'member-day',
    history: 'after-its-day',
    closesAt: 'midnight',
    command: 'daily',
    offers: ['share'],
  },
  fixture: { ...CHANNEL, offers: ['results', 'rematch'] },
  heat: { ...CONTEST, onePer: 'fixture', command: 'race', offers: ['results'] },
  puzzle: { ...EXERCISE, help: 'unfair', command: 'puzzle' },
  lesson: { ...EXERCISE, help: 'withheld', tools: ['close'], command: 'learn' },
  retry: { ...EXERCISE, help: 'free', command: 'review' },
  mistake: { ...EXERCISE, help: 'withheld', command: 'train' },
  analysis: { ...EXERCISE, help: 'free', tools: ['undo', 'close'], command: 'analyse' },
  drill: { ...EXERCISE, help: 'withheld', command: 'train' },
};

type InMode = Readonly<{ mode: Mode }>;

export const rulesOf = ({ mode }: InMode): ModeRules => MODES[mode.kind];

export const isPrivate = (match: InMode): boolean => rulesOf(match).seenBy === 'player';

/** A position to solve or to study, and no game in its own right. */
export const isExercise = (match: InMode): boolean => rulesOf(match).history === 'never';

/** The first seat moves both sides, and keeps the turn even where the game would end. */
export const isAnalysis = ({ mode }: InMode): boolean => mode.kind === 'analysis';

export const groupLinkOf = ({ mode }: InMode): GroupLink | null => ('group' in mode ? mode : null);

export const pollOf = ({ mode }: InMode): Poll | null => ('poll' in mode ? mode.poll : null);

export const dailyDayOf = ({ mode }: InMode): number | null => ('day' in mode ? mode.day : null);

/** The midnight that closes it, or 0 if none does. */
export const midnightOf = (match: InMode): number => ((dailyDayOf(match) ?? -1) + 1) * DAY;

/** What a match of this mode keeps other matches of its game out of, if anything. */
export function slotFor(
  mode: Readonly<{ kind: Mode['kind']; day?: number }>,
  channelId: string,
  memberId: string | null,
): string | null {
  switch (MODES[mode.kind].onePer) {
    case 'channel':
      return channelId;
    case 'member-channel':
      return memberId && `${channelId}:${memberId}`;
    case 'member':
      return memberId && `${mode.kind}:${memberId}`;
    case 'member-day':
      return memberId && `${mode.kind}:${memberId}:${mode.day}`;
    case 'fixture':
      return null;
  }
}
