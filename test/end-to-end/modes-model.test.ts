// Three members use every mode at random. What the rule says of each typed move is worked out here
// from what they did, and compared with where the move was saved.

import { expect, test, vi } from 'vitest';
import { pick, seededRandom } from '../../src/core/random.js';
import { DAY, HOUR, MINUTE } from '../../src/core/time.js';
import { isComputerToMove, membersOf, type Match } from '../../src/match/match.js';
import { controlsOf, labelsOf, textOf, type Message } from '../../src/stand-in/index.js';
import { embedTitled, squaresOn } from '../support/boards.js';
import { matchReader } from '../support/matches.js';
import { statsOf } from '../support/coach.js';
import { setTable, type Table } from '../support/table.js';

type Member = Table['ann'];

const STEPS = 150;
const PUBLIC = ['channel', 'custom'];
const EXERCISES = ['puzzle', 'lesson', 'analysis'];

const isSecret = ({ mode }: Match) => !PUBLIC.includes(mode.kind);
const playsIn = (match: Match, { id }: Member) =>
  match.startedAt !== null && membersOf(match).includes(id);
const movesBy = (match: Match | undefined, { id }: Member) =>
  match?.moves.filter(({ by }) => by === id).length ?? 0;
const isBoardOf = (message: Message, { id }: Match) =>
  controlsOf(message).some((it) => 'custom_id' in it && it.custom_id.includes(id));

test.each([1, 2, 3])(
  'seed %i: no secret shows, no move strays, and the lists agree',
  async (seed) => {
    const table = await setTable({ startAt: 20_000 * DAY + 20 * HOUR });
    const { ann, bob, eve, channel } = table;
    const readMatches = matchReader(table);
    const members = [ann, bob, eve];
    const random = seededRandom(seed);
    /** Each member's matches, the last that they opened, tapped or typed into first. */
    const used = new Map(members.map((it) => [it, [] as string[]]));
    const use = (member: Member, { id }: Match) => used.get(member)!.unshift(id);
    const known = new Map<string, Match>();
    const secrets: string[] = [];
    let [codes, landed, held] = [seed * 97, 0, 0];

    /** Takes in what has changed. A new match has been opened by its host, or for its racer. */
    function look(matches = readMatches()) {
      for (const match of matches) {
        const host = members.find(({ id }) => id === match.hostId)!;
        if (!known.has(match.id)) use(host, match);
        known.set(match.id, match);
      }
    }
    function afterComputer() {
      const matches = readMatches();
      return !matches.some(isComputerToMove) && matches;
    }
    const all = () => [...known.values()];
    const theirs = (member: Member, game: string) =>
      used
        .get(member)!
        .map((id) => known.get(id)!)
        .filter((it) => it.game === game && playsIn(it, member));
    const meant = (member: Member, game: string) =>
      theirs(member, game).find(({ ending }) => !ending) ??
      all().find((it) => it.game === game && !it.ending && !isSecret(it));

    async function open(member: Member, line: string, kind?: string) {
      const turn = await member.type(line);
      if (turn.kind !== 'reply') await table.discord.until(() => turn.current()?.embeds[0]);
      if (kind === 'lesson') await member.tap(turn.message, labelsOf(turn.message!)[0]!);
      look();
      // One that was open already comes back.
      const ofKind = all().filter((it) => it.mode.kind === kind && it.hostId === member.id);
      const again = ofKind
        .filter(({ game }) => line.includes(game))
        .sort((a, b) => b.createdAt - a.createdAt);
      if (again[0]) use(member, again[0]);
    }

    async function type(member: Member, game: string) {
      const [front] = theirs(member, game);
      const target = meant(member, game);
      const hasJustEnded =
        front?.ending &&
        front.id === used.get(member)!.find((id) => known.get(id)!.game === game) &&
        isSecret(front) &&
        front.ending.reason !== 'closed' &&
        table.now() - front.ending.at < 10 * MINUTE;
      const board = target && member.messages().findLast((it) => isBoardOf(it, target));
      // No code is typed twice, so each can be traced.
      const code = (codes += 7)
        .toString(6)
        .padStart(4, '0')
        .slice(-4)
        .replace(/./g, (it) => 'rgybwd'[+it]!);
      if (game === 'mastermind' && (hasJustEnded || (target && isSecret(target))))
        secrets.push(code);
      const before = new Map(known);
      const turn = await member.type(
        game === 'othello'
          ? `/othello move ${squaresOn(board)[0] ?? 'd3'}`
          : `/mastermind guess ${code}`,
      );
      look();
      const gained = all().filter((it) => movesBy(it, member) > movesBy(before.get(it.id), member));
      expect(turn.ephemeral).toBe(gained.every(isSecret));
      if (gained.length === 0) {
        held += 1;
        if (target && !/was not played/.test(turn.text)) use(member, target);
        return;
      }
      landed += 1;
      expect(hasJustEnded).toBeFalsy();
      const isReplaced = target && known.get(target.id)!.ending?.reason === 'replaced';
      expect(gained.map(({ id }) => before.get(id)?.id)).toEqual([
        isReplaced ? undefined : target?.id,
      ]);
      use(member, gained[0]!);
    }

    async function tap(member: Member, labels: (message: Message) => string[]) {
      const offers = member.messages().flatMap((message) => {
        const match = all().find((it) => !it.ending && isBoardOf(message, it));
        const isTheirs = match && membersOf(match).includes(member.id);
        return isTheirs ? labels(message).map((label) => ({ message, match, label })) : [];
      });
      if (offers.length === 0) return;
      const { message, match, label } = pick(offers, random);
      await member.tap(message, label);
      use(member, match);
    }
    const named = (label: string) => (message: Message) =>
      labelsOf(message).filter((it) => it === label);

    async function resign(member: Member, game: string) {
      const target = meant(member, game);
      const { message } = await member.type(`/${game} resign`);
      if (target) use(member, target);
      if (!labelsOf(message!).includes('Yes, resign')) return;
      await member.tap(message, 'Yes, resign');
      look();
      // A shared game goes on for the others.
      const { ending, moves } = known.get(target!.id)!;
      expect(ending ?? moves.find(({ by, gaveUp }) => by === member.id && gaveUp)).toBeDefined();
    }

    async function race(member: Member, other: Member) {
      const { message } = await member.type('/mastermind race guesses:6');
      if (!labelsOf(message!).includes('Join')) return;
      await other.tap(message, 'Join');
      await member.tap(message, 'Start');
      await table.quiet();
    }

    async function challenge(member: Member, other: Member) {
      const { modal } = await member.type(`/mastermind challenge @${other.name}`);
      if (modal) await member.submit(modal, { code: 'dddd' });
    }

    async function wait() {
      if (random(3) === 0) await table.restart();
      else table.skip(pick([MINUTE, 11 * MINUTE, 2 * HOUR], random));
      await table.quiet();
    }

    const anyGame = () => pick(['mastermind', 'othello'], random);
    const actions: ((member: Member, other: Member) => unknown)[] = [
      ...Array.from({ length: 9 }, () => (member: Member) => type(member, anyGame())),
      (member) => open(member, `/mastermind start guesses:6 private:${random(2) === 0}`),
      (member) => open(member, `/othello start level:classic private:${random(2) === 0}`),
      (member, other) => open(member, `/othello start @${other.name}`),
      (member) => open(member, `/${anyGame()} daily`, 'daily'),
      (member) => open(member, `/${anyGame()} puzzle`, 'puzzle'),
      (member) => open(member, `/${anyGame()} learn`, 'lesson'),
      (member) => open(member, '/othello analyse from:f5', 'analysis'),
      race,
      challenge,
      (member) => tap(member, named('Accept')),
      (member) => tap(member, named('Close')),
      (member) => tap(member, squaresOn),
      (member) => resign(member, anyGame()),
      wait,
    ];

    for (let step = 0; step < STEPS; step += 1) {
      const member = pick(members, random);
      await pick(actions, random)(
        member,
        pick(
          members.filter((it) => it !== member),
          random,
        ),
      );
      look(await vi.waitUntil(afterComputer, { interval: 10, timeout: 60_000 }));
      // Only a race that is over shows everyone's rows.
      const shown = channel.messages().filter((it) => !embedTitled(it, /Final score.*race/));
      const words = shown.map(textOf).join('\n');
      expect(secrets.filter((code) => words.includes(`\`${code}\` `))).toEqual([]);
      expect(
        all().filter((it) => isSecret(it) && shown.some((message) => isBoardOf(message, it))),
      ).toEqual([]);
    }
    expect(Math.min(landed, held, secrets.length)).toBeGreaterThan(5);

    const today = Math.floor(table.now() / DAY);
    for (const member of members) {
      const own = all().filter((it) => membersOf(it).includes(member.id));
      const listed = async (command: string, row: RegExp, more: string) => {
        let { message } = await member.type(command);
        let count = textOf(message!).match(row)?.length ?? 0;
        while (labelsOf(message!).includes(more)) {
          ({ message } = await member.tap(message, more));
          count += textOf(message!).match(row)?.length ?? 0;
        }
        return count;
      };
      const past = own.filter(
        ({ ending, startedAt, mode }) =>
          ending &&
          startedAt &&
          !EXERCISES.includes(mode.kind) &&
          !('day' in mode && mode.day === today),
      );
      const tried = own.filter((it) => it.mode.kind === 'puzzle' && it.ending?.puzzleRating);
      const tallies = (await statsOf(table, member)).matchAll(/(\d+) solved, (\d+) missed/g);
      expect({
        running: await listed('/games mine', /Expires|Time runs out/g, 'Next'),
        past: await listed('/games history', /^`\d+\.`/gm, 'Older'),
        tried: [...tallies].reduce((sum, [, solved, missed]) => sum + +solved! + +missed!, 0),
      }).toEqual({
        running: own.filter(({ ending }) => !ending).length,
        past: past.length,
        tried: tried.length,
      });
    }
  },
);
