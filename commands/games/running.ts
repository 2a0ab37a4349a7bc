// A member's running games and the lobbies that they have joined, as a list.

import type { APIButtonComponentWithCustomId } from 'discord.js';
import type { Context } from '../../src/discord/interactions/context.js';
import type { Subject } from '../../src/discord/presenter/placement.js';
import { isGroup, isLobby } from '../../src/match/groups/group.js';
import { isChallenge, seatOf, type Match } from '../../src/match/match.js';
import { isAnalysis, isExercise, isPrivate, pollOf } from '../../src/match/modes.js';
import { resumeButton } from '../shared/board/controls.js';
import { describeMatch, matchTitle } from '../shared/describe.js';
import { groupTitle } from '../shared/group/manage.js';

/** In the list's order. The first two wait for the member. */
const STATES = [
  'your-move',
  'your-answer',
  'voted',
  'their-move',
  'their-answer',
  'lobby',
  'locked',
  'open',
] as const;

export interface Running {
  readonly subject: Subject;
  readonly state: (typeof STATES)[number];
}

function stateFor(match: Match, memberId: string): Running['state'] {
  if (isAnalysis(match)) return 'open';
  if (match.locked) return 'locked';
  if (isChallenge(match)) return match.hostId === memberId ? 'their-answer' : 'your-answer';
  if (pollOf(match)?.ballots.some(({ by }) => by === memberId)) return 'voted';
  return match.turn === seatOf(match, memberId) ? 'your-move' : 'their-move';
}

export async function runningFor(
  { matches, store }: Context,
  memberId: string,
): Promise<Running[]> {
  const lobbies = (await store.groups.liveWith(memberId)).filter(isLobby);
  const running: Running[] = [
    ...(await matches.liveWith(memberId)).map((it) => ({
      subject: it,
      state: stateFor(it, memberId),
    })),
    ...lobbies.map((subject) => ({ subject, state: 'lobby' as const })),
  ];
  const order = ({ state }: Running): number => STATES.indexOf(state);
  const deadline = ({ subject }: Running): number => subject.deadline ?? 0;
  // An exercise closes soonest, but at no cost, and must not push a duel off the door.
  const canWait = ({ subject }: Running): number =>
    Number(!isGroup(subject) && isExercise(subject));
  const waits = (it: Running): number => Number(waitsForMember(it));
  return running.sort(
    (a, b) =>
      waits(b) - waits(a) ||
      canWait(a) - canWait(b) ||
      order(a) - order(b) ||
      deadline(a) - deadline(b),
  );
}

export function describeRunning(
  { t, games }: Context,
  { subject, state }: Running,
  memberId: string,
): string {
  const name = isGroup(subject)
    ? groupTitle(t, games, subject)
    : describeMatch(t, games, subject, memberId);
  return `${t(`mine.${state}`)} · ${name}`;
}

/** Discord does not keep a private message, so each of these has a button in place of a link. */
export function resumeButtons(
  { t, games }: Context,
  listed: readonly Running[],
): APIButtonComponentWithCustomId[] {
  return listed.flatMap(({ subject }) =>
    !isGroup(subject) && isPrivate(subject)
      ? { ...resumeButton(t, subject), label: matchTitle(t, games, subject) }
      : [],
  );
}

export const waitsForMember = ({ state }: Running): boolean => STATES.indexOf(state) < 2;
