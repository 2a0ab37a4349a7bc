import { expect } from 'vitest';
import { stillScene } from '../../src/games/othello/animation.js';
import { othello } from '../../src/games/othello/game.js';
import { drawBoard } from '../../src/games/othello/picture.js';
import { labelsOf, type ChannelHandle, type Message, type Turn } from '../../src/stand-in/index.js';
import type { Table } from './table.js';

export const movesOf = (transcript: string) => transcript.match(/[a-h][1-8]/g) ?? [];

export const squaresOn = (message: Message | undefined) =>
  message
    ? labelsOf(message)
        .filter((label) => /^[a-h][1-8]$/.test(label))
        .sort()
    : [];

export const embedTitled = (message: Message | undefined, title: RegExp) =>
  message?.embeds.find((embed) => title.test(embed.title ?? ''));

/** The newest message that has not been retired. */
export const boardIn = (channel: ChannelHandle) =>
  channel.messages().findLast((message) => message.embeds.length > 0);

/** The picture that an Othello game must settle on. */
export function truePicture(moves: readonly string[]) {
  const { position, plies } = othello.start({ opening: moves });
  return drawBoard(stillScene(position, plies.at(-1) ?? null));
}

export const shows = (message: Message | undefined, picture: Buffer) =>
  message?.files.length === 1 && picture.equals(message.files[0]!.data!);

export async function finalScore({ discord, channel }: Table, place = channel) {
  const embed = await discord.until(() => embedTitled(boardIn(place), /^Final score/));
  return `${embed.title}\n${embed.description}`;
}

export function expectRefusal(turn: Turn, words: string | RegExp) {
  expect(turn).toMatchObject({ kind: 'reply', ephemeral: true });
  expect(turn.text).toMatch(words);
}

/** Ann has Black and Bob has White. Gives the board. */
export async function startDuel({ ann, bob }: Table, options = '') {
  const challenge = await ann.type(`/othello start @bob ${options}`);
  return (await bob.tap(challenge.message, 'Accept')).message!;
}

/** Taps out a duel from the start, each move on the first response to the one before. */
export async function tapDuel({ ann, bob }: Table, board: Message, moves: readonly string[]) {
  let state = othello.start({ opening: [] });
  for (const move of moves) {
    const turn = await (state.position.turn === 'black' ? ann : bob).tap(board, move);
    expect(turn.kind).toBe('update');
    board = turn.message!;
    const next = othello.play(state, move);
    if (next.ok) state = next.value;
  }
  return board;
}
