import type { Match, Member, Player } from './match.js';

/** A member's name in a server, or in DMs if that is null. */
export type NameOf = (guildId: string | null, memberId: string) => string | undefined;

/** The match with its members' names, brought up to date where they are known. */
export function withNames<Setup>(match: Match<Setup>, nameOf: NameOf): Match<Setup> {
  function named<Holder>(holder: Holder, memberId: string | null): Holder {
    const name = memberId && nameOf(match.place.guildId, memberId);
    return name ? { ...holder, name } : holder;
  }
  const seated = (player: Player): Player =>
    player.kind === 'member' ? named(player, player.id) : player;
  const { seats, moves } = match;
  return {
    ...match,
    seats: [seated(seats[0]), seated(seats[1])],
    moves: moves.map((move) => (seats[move.seat].kind === 'anyone' ? named(move, move.by) : move)),
  };
}

/** Everyone whom the match names, once each. */
export function namedIn({ seats, moves }: Match): Member[] {
  const members: Member[] = [
    ...seats.filter((player) => player.kind === 'member'),
    ...moves.flatMap(({ by, name }) => (by === null ? [] : { id: by, name })),
  ];
  return [...new Map(members.filter(({ name }) => name).map((it) => [it.id, it])).values()];
}
