import { isDeepStrictEqual } from 'node:util';
import { TOURNAMENT_RULES, type Tournament } from '../../commands/othello/tournament/rules.js';
import { othello } from '../../src/games/othello/game.js';
import { matchIdOf, type Group } from '../../src/match/groups/group.js';
import { isOf, type Match } from '../../src/match/match.js';

export interface TournamentEvidence {
  readonly groups: readonly Group[];
  readonly matches: ReadonlyMap<string, Match>;
  /** By channel, the threads that it still has. */
  readonly threads: ReadonlyMap<string, readonly string[]>;
}

const isTournament = (group: Group): group is Tournament => group.kind === TOURNAMENT_RULES.kind;

function breachesOf(tournament: Tournament, { matches, threads }: TournamentEvidence): string[] {
  const { id, fixtures, ending, place } = tournament;
  const pairs = fixtures.map(({ players }) => String(players.toSorted((a, b) => a - b)));
  const misscored = fixtures.filter(({ channelId, report, status }, number) => {
    const match = matches.get(matchIdOf(tournament, number));
    if (match === undefined || !isOf(othello, match)) return channelId !== undefined;
    const verdict = TOURNAMENT_RULES.report(match);
    return (
      (status === 'over') !== (match.ending !== null) ||
      (verdict !== null && !isDeepStrictEqual(report, verdict))
    );
  });
  const spare = threads
    .get(place.channelId)
    ?.filter((it) => fixtures.every(({ channelId }) => channelId !== it));
  const isOver = ending?.reason === 'finished' || !threads.has(place.channelId);
  return [
    ...(isOver ? [] : ['did not finish']),
    ...(new Set(pairs).size === pairs.length ? [] : ['repeated a pair or a bye']),
    ...misscored.map((it) => `misscored ${JSON.stringify(it)}`),
    ...(spare ?? []).map((thread) => `has a spare thread, ${thread}`),
  ].map((breach) => `${id} ${breach}`);
}

export function tournamentsWhole(evidence: TournamentEvidence): string[] {
  return evidence.groups.filter(isTournament).flatMap((it) => breachesOf(it, evidence));
}
