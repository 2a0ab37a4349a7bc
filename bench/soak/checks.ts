import { mastermindView } from '../../commands/mastermind/board/view.js';
import { othelloView } from '../../commands/othello/board/view.js';
import type { BoardView } from '../../src/discord/presenter/view.js';
import { mastermind } from '../../src/games/mastermind/game.js';
import { translator } from '../../src/i18n/translate.js';
import { isMoveOwed, isOf, membersOf, stateOf, type Match } from '../../src/match/match.js';
import type { Message } from '../../src/stand-in/index.js';
import type { Ledger } from './ledger.js';
import { untrueRaces, untrueStandings } from './race.js';
import { read, type Reading } from './reading.js';
import { tournamentsWhole, type TournamentEvidence } from './tournament-checks.js';
import { miscountedVotes } from './vote.js';

/** The ledger, and how things stood once the faults had stopped and the bot was quiet. */
export interface Evidence extends TournamentEvidence {
  readonly ledger: Ledger;
  /** By member, the games in their ratings and records. */
  readonly gamesCounted: ReadonlyMap<string, number>;
  /** By server, its answer to `/games today`. */
  readonly standings: ReadonlyMap<string, string>;
}

/** Gives what breaks its promise. */
type Check = (evidence: Evidence) => string[];

/** A board that Discord always fails is tried 104 times, the library's own retries included. */
const MOST_FAILURES = 104;

const incidents =
  (...kinds: Ledger['incidents'][number]['kind'][]): Check =>
  ({ ledger }) =>
    ledger.incidents
      .filter(({ kind }) => kinds.includes(kind))
      .map(({ kind, detail }) => `${kind}: ${detail}`);

/** Neither game allows the same move twice, so a match and a text name a move. */
const acknowledgedMoves = ({ attempts }: Ledger): string[] =>
  attempts
    .filter(({ outcome }) => outcome === 'acknowledged')
    .map(({ matchId, by, text }) => `${matchId} ${by} ${text}`);

const noneLost: Check = ({ ledger, matches }) => {
  const saved = new Set(
    [...matches.values()].flatMap(({ id, moves }) =>
      moves.map(({ by, text }) => `${id} ${by} ${text}`),
    ),
  );
  // Each is struck off as it is found, so that one save cannot answer for two acknowledgements.
  const unclaimed = new Set(saved);
  return acknowledgedMoves(ledger)
    .filter((move) => !unclaimed.delete(move))
    .map((move) => `${move}: ${saved.has(move) ? 'saved once, acknowledged again' : 'not saved'}`);
};

const noneInvented: Check = ({ ledger, matches }) => {
  const acknowledged = new Set(acknowledgedMoves(ledger));
  const doubtful = ledger.attempts
    .filter(({ outcome }) => outcome === 'unanswered' || outcome === 'unsure')
    .map(({ channelId, by, text }) => `${channelId} ${by} ${text}`);
  return [...matches.values()].flatMap(({ id, place, moves }) =>
    moves.flatMap(({ by, text }) => {
      if (by === null || acknowledged.delete(`${id} ${by} ${text}`)) return [];
      const index = doubtful.indexOf(`${place.channelId} ${by} ${text}`);
      if (index < 0) return `${id} ${by} ${text}`;
      doubtful.splice(index, 1);
      return [];
    }),
  );
};

function wasReached({ length, latest, stage }: Reading, match: Match | undefined): boolean {
  if (match === undefined || length > match.moves.length) return false;
  const moves = match.moves.map(({ text }) => text).join();
  return moves.includes(latest.join()) && (stage !== 'over' || match.ending !== null);
}

const noneShownUnsaved: Check = ({ ledger, matches }) =>
  [...ledger.shown]
    .filter(([, reading]) => !wasReached(reading, matches.get(reading.matchId)))
    .map(([words]) => words);

/** Every game in a soak counts: none has a hint or an undo, and none is resigned. */
const countedOnce: Check = ({ matches, gamesCounted }) => {
  const played = new Map<string, number>();
  for (const match of matches.values()) {
    if (match.ending?.reason !== 'rules') continue;
    for (const id of membersOf(match).filter((it) => match.moves.some(({ by }) => by === it))) {
      played.set(id, (played.get(id) ?? 0) + 1);
    }
  }
  return [...new Set([...played.keys(), ...gamesCounted.keys()])]
    .filter((id) => played.get(id) !== gamesCounted.get(id))
    .map((id) => `${id} played ${played.get(id) ?? 0} and has ${gamesCounted.get(id) ?? 0}`);
};

function showsTruly(message: Message, reading: Reading, match: Match | undefined): boolean {
  if (match === undefined || !wasReached(reading, match)) return false;
  const view: BoardView = match.game === 'othello' ? othelloView : mastermindView;
  const picture = view.still(match, stateOf(view.game, match)).draw(translator('en'));
  return (
    reading.length === match.moves.length &&
    (reading.latest.length === 0 || reading.latest.at(-1) === match.moves.at(-1)?.text) &&
    (reading.stage === 'over') === (match.ending !== null) &&
    (reading.stage === 'challenge') === (match.startedAt === null) &&
    message.files.every(({ data }) => picture?.data.equals(data))
  );
}

export function untrueBoards({ messages, matches }: Evidence): Message[] {
  return messages.filter((message) => {
    const reading = read(message);
    return reading !== null && !showsTruly(message, reading, matches.get(reading.matchId));
  });
}

function describeBoard(message: Message, { matches, ledger }: Evidence): string {
  const reading = read(message);
  const match = matches.get(reading?.matchId ?? '');
  const { id, createdAt, editedAt } = message;
  const truth = {
    moves: match?.moves.length,
    movedAt: match?.movedAt,
  };
  const logged = ledger.logLines.filter((line) => match !== undefined && line.includes(match.id));
  return [
    JSON.stringify({ id, createdAt, editedAt, reading, truth }),
    ...logged.slice(-3).map((line) => line.replace(/"stack":"[^"]*"/, '…')),
  ].join('\n    ');
}

const boardsSettle: Check = (evidence) =>
  untrueBoards(evidence)
    .filter(({ id }) => !evidence.ledger.outOfReach.has(id))
    .map((message) => describeBoard(message, evidence));

const oneBoardEach: Check = ({ messages, ledger }) => {
  const boards = messages.filter(({ id }) => !ledger.outOfReach.has(id));
  const matchIds = boards.flatMap((message) => read(message)?.matchId ?? []);
  return matchIds.filter((id, index) => matchIds.indexOf(id) !== index);
};

/** How far into the match a board's words are. They never lag, as its picture may. */
function progressOf({ stage, latest }: Reading, { moves }: Match): number {
  if (stage === 'challenge') return -1;
  if (stage === 'over') return Infinity;
  return 1 + moves.findIndex(({ text }) => text === latest.at(-1));
}

/** Only Othello's move buttons carry the version. Without an undo, the moves tell as much. */
const isOlder = (board: Reading, other: Reading, match: Match): boolean =>
  board.version !== null && other.version !== null
    ? board.version < other.version
    : progressOf(board, match) < progressOf(other, match);

/** A kill excuses nothing: a dead bot's requests land before the next one is online. */
const noneBackwards: Check = ({ ledger, matches }) =>
  [...ledger.writes].flatMap(([id, writes]) => {
    const match = matches.get(writes[0]?.matchId ?? '');
    return writes.flatMap((write, index) => {
      const before = writes[index - 1];
      if (!match || !before || write.isExcused || !isOlder(write, before, match)) return [];
      return `${id} went from ${JSON.stringify(before)} to ${JSON.stringify(write)}`;
    });
  });

const noneLocked: Check = (evidence) => [
  ...incidents('stuck')(evidence),
  ...[...evidence.matches.values()]
    .filter(isMoveOwed)
    .map(({ id }) => `the computer owes a move in ${id}`),
];

const retriesBounded: Check = (evidence) => [
  ...incidents('restless')(evidence),
  ...[...evidence.ledger.failures]
    .filter(([, count]) => count > MOST_FAILURES)
    .map(([request, count]) => `${count} × ${request}`),
];

const logsClean: Check = ({ ledger, matches }) => {
  const codes = new Set(
    [...matches.values()].flatMap((match) => (isOf(mastermind, match) ? match.setup.secret : [])),
  );
  const wordsOf = (text: string): string[] => text.match(/[\w-]+/g) ?? [];
  // A bot's token begins with its id, which is no secret. It is known by its last part.
  const credentials = new Set([...ledger.credentials].map((it) => wordsOf(it).at(-1)));
  return ledger.logLines.filter((line) =>
    wordsOf(line).some((word) => codes.has(word) || credentials.has(word)),
  );
};

export const CHECKS = {
  'No acknowledged move is lost': noneLost,
  'No move is applied twice, or after being refused': noneInvented,
  'No move is shown that was not saved': noneShownUnsaved,
  'Each acknowledged vote is counted once': miscountedVotes,
  'Each result is counted once': countedOnce,
  'Each tournament finishes, with each game opened and scored once': tournamentsWhole,
  'No channel stays locked': noneLocked,
  'Every board within reach settles on the true position': boardsSettle,
  'No superseded board within reach is left': oneBoardEach,
  'No board goes backwards': noneBackwards,
  'Every race agrees with its boards, and its message with it': untrueRaces,
  'The day’s standings count each daily once': untrueStandings,
  'Nothing is retried without bound': retriesBounded,
  'No log line holds a token or a secret code': logsClean,
  'The bot never falls over, answers late or breaks a rule': incidents('crashed', 'broke-a-rule'),
} satisfies Record<string, Check>;
