import { setTimeout as sleep } from 'node:timers/promises';
import { RACE } from '../../commands/mastermind/race/message.js';
import type { Race } from '../../commands/mastermind/race/rules.js';
import { translator } from '../../src/i18n/translate.js';
import { matchIdOf, type Group } from '../../src/match/groups/group.js';
import { isSolved } from '../../src/match/solo.js';
import { formatDay } from '../../src/records/days.js';
import { BOT_PERMISSIONS, labelsOf, textOf, type Message } from '../../src/stand-in/index.js';
import type { Evidence } from './checks.js';
import { act, PATIENCE_MS, playGuess, type Table } from './player.js';
import { read } from './reading.js';

/** Repeats `step` until it gives true. False if the channel goes first, or the players give up. */
async function persist(table: Table, step: () => Promise<boolean>): Promise<boolean> {
  const { channel, bot, random, ledger } = table;
  for (const since = bot.uptime(); bot.uptime() - since < PATIENCE_MS;) {
    await sleep(random(table.thinkMs));
    await bot.whenUp();
    if (!channel.exists()) return false;
    if (random(8) === 0) channel.setBotPermissions(BOT_PERMISSIONS);
    if (await step()) return true;
  }
  ledger.incidents.push({ kind: 'stuck', detail: `race in channel ${channel.id}` });
  return false;
}

const isUnderWay = (message?: Message): boolean =>
  message !== undefined && labelsOf(message).includes('My board');

/** One try at opening, joining and starting. It takes up whatever an earlier try has left. */
async function tryToStart(table: Table): Promise<boolean> {
  let lobby = (await act(table, 0, (it) => it.type('/mastermind race')))?.current();
  if (lobby?.ephemeral) {
    const busy = lobby;
    lobby = (await act(table, 0, (it) => it.tap(busy, 'Show it here')))?.current();
  }
  if (isUnderWay(lobby)) return true;
  await act(table, 1, (it) => it.tap(lobby, 'Join'));
  const started = await act(table, 0, (it) => it.tap(lobby, 'Start'));
  return isUnderWay(started?.current());
}

async function tryDaily(table: Table): Promise<boolean> {
  const turn = await act(table, 0, (it) => it.type('/mastermind daily'));
  return read(turn?.current()) !== null;
}

async function crack(table: Table, seat: 0 | 1): Promise<boolean> {
  let isOver = false;
  async function guess(): Promise<boolean> {
    const turn = await act(table, seat, (it) => it.type('/mastermind board'));
    const message = turn?.current();
    const board = read(message);
    if (message && board?.stage === 'playing') return playGuess(table, { ...board, message }, seat);
    isOver = /No game|Final score/.test(turn?.text ?? '');
    return isOver;
  }
  while (await persist(table, guess)) if (isOver) return true;
  return false;
}

/** One member tries the daily code, and then both race to the end, through every mishap. */
export async function playRace(table: Table): Promise<'finished' | 'left'> {
  if (!(await persist(table, () => tryDaily(table))) || !(await crack(table, 0))) return 'left';
  if (!(await persist(table, () => tryToStart(table)))) return 'left';
  const finished = await Promise.all([crack(table, 0), crack(table, 1)]);
  return finished.every(Boolean) ? 'finished' : 'left';
}

const isRace = (group: Group): group is Race => group.kind === RACE.kind;

function showsTruly(message: Message, race: Race): boolean {
  const style = { t: translator('en'), embeds: true, picture: false, text: true };
  const [truth] = RACE.message(race, { ...style, animation: 'off' }).embeds ?? [];
  return textOf(message).includes(truth?.description ?? '?');
}

/** Where a race disagrees with its racers' boards, or its message with the race. */
export function untrueRaces({ groups, matches, messages, ledger }: Evidence): string[] {
  return groups.filter(isRace).flatMap((race) => {
    const boards = race.fixtures.map((_, racer) => matches.get(matchIdOf(race, racer)));
    const played = boards.map((it) => it?.moves.map(({ text }) => text).join());
    const heard = race.fixtures.map(({ report }) => report?.guesses.join());
    const isOver = boards.every((it) => it?.ending !== null);
    const shown = messages.filter(
      ({ id, components }) =>
        JSON.stringify(components).includes(race.id) && !ledger.outOfReach.has(id),
    );
    const faults = {
      'has not heard every guess once': played.join(';') !== heard.join(';'),
      'did not end with its boards': race.startedAt !== null && isOver !== (race.ending !== null),
      'has two messages': shown.length > 1,
      'has an untrue message': shown.some((it) => !showsTruly(it, race)),
    };
    return Object.entries(faults).flatMap(([fault, isSo]) => (isSo ? `${race.id} ${fault}` : []));
  });
}

/** The servers whose `/games today` does not add up to the dailies that were finished there. */
export function untrueStandings({ standings, matches }: Evidence): string[] {
  return [...standings].flatMap(([guildId, text]) => {
    const played = [...matches.values()].filter(
      ({ place, mode, ending }) =>
        place.guildId === guildId &&
        ending &&
        mode.kind === 'daily' &&
        text.includes(formatDay(mode.day)),
    );
    const [, solved = 0, total = 0] = /Solved by (\d+) of (\d+)/.exec(text) ?? [];
    const isTrue =
      Number(solved) === played.filter(isSolved).length && Number(total) === played.length;
    return isTrue ? [] : `${played.length} played in ${guildId}, which says: ${text}`;
  });
}
