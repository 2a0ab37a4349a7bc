import { isDeepStrictEqual } from 'node:util';
import { TOURNAMENT_RULES } from '../../commands/othello/tournament/rules.js';
import type { Tournament } from '../../commands/othello/tournament/tournament.js';
import { othello } from '../../src/games/othello/game.js';
import { matchIdOf, type Group } from '../../src/match/groups/group.js';
import { isOf, type Match } from '../../src/match/match.js';
import type { Message } from '../../src/stand-in/index.js';

export interface TournamentEvidence {
  /** Every public message that still exists. */
  readonly messages: readonly Message[];
  readonly groups: readonly Group[];
  readonly matches: ReadonlyMap<string, Match>;
  /** By channel, the threads that it still has. */
  readonly threads: ReadonlyMap<string, readonly string[]>;
}

const isTournament = (group: Group): group is Tournament => group.kind === TOURNAMENT_RULES.kind;

function breachesOf(tournament: Tournament, evidence: TournamentEvidence): string[] {
  const { matches, threads, messages } = evidence;
  const { id, fixtures, ending, place } = tournament;
  const pairs = fixtures.map(({ players }) => String(players.toSorted((a, b) => a - b)));
  const misscored = fixtures.filter(({ channelId, report, status }, number) => {
    const match = matches.get(matchIdOf(tournament, number));
    if (match === undefined || !isOf(othello, match)) return channelId !== undefined;
    const outcome = TOURNAMENT_RULES.report(match);
    return (
      (status === 'over') !== (match.ending !== null) ||
      (outcome !== null && !isDeepStrictEqual(report, outcome))
    );
  });
  const spare = threads
    .get(place.channelId)
    ?.filter((it) => fixtures.every(({ channelId }) => channelId !== it));
  // An announcement ends in a link to the standings.
  const told = messages.flatMap(({ content }) =>
    content.includes(`/${place.channelId}/`) ? (content.split('\n')[1] ?? '') : [],
  );
  const isOver = ending?.reason === 'finished' || !threads.has(place.channelId);
  return [
    ...(isOver ? [] : ['did not finish']),
    ...(tournament.news ? ['left its news untold'] : []),
    ...(new Set(told).size === told.length ? [] : ['announced something twice']),
    ...(new Set(pairs).size === pairs.length ? [] : ['repeated a pair or a bye']),
    ...misscored.map((it) => `misscored ${JSON.stringify(it)}`),
    ...(spare ?? []).map((thread) => `has a spare thread, ${thread}`),
  ].map((breach) => `${id} ${breach}`);
}

export function tournamentsWhole(evidence: TournamentEvidence): string[] {
  return evidence.groups.filter(isTournament).flatMap((it) => breachesOf(it, evidence));
}
