import { PermissionFlagsBits as Can } from 'discord.js';
import { classicMove } from '../../src/games/othello/classic.js';
import { othello } from '../../src/games/othello/game.js';
import { formatSquare } from '../../src/games/othello/square.js';
import { labelsOf, MEMBER_PERMISSIONS, textOf, type Message } from '../../src/stand-in/index.js';
import { boardIn, embedTitled, finalScore, shows, squaresOn, truePicture } from './boards.js';
import type { Table } from './table.js';

/** Black has no move after these. */
export const BLACK_SKIPS = 'e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8';
/** White has no disc after these. */
export const WIPEOUT = 'd3c3b3d2e1d6d7e3f4';
/** Nor after these 21, which are enough to be rated between newcomers. */
export const RATED_WIPEOUT = 'd3c3c4c5e6f7b5f6e7f4g7b6g4b4a7d6a3e3d2b7b8';
/** The game goes on after these. */
export const TWENTY_MOVES = 'f5d6c3d3c4f4f6f3e6e7d7g6f8f7g5h6h4g4h3h5';

export const ADMIN_PERMISSIONS = MEMBER_PERMISSIONS | Can.ManageGuild | Can.ManageMessages;

export const adminAt = ({ discord, channel }: Table, place = channel) =>
  discord.member('ada', { permissions: ADMIN_PERMISSIONS }).in(place);

/** Picks an option, such as `Animation: off`, from the server's settings. */
export async function changeSetting(table: Table, label: string) {
  const admin = adminAt(table);
  return admin.tap((await admin.type('/games-admin settings')).message, label);
}

/** Switches on `Turn pings` or `Text boards`. */
export async function prefer(member: Table['ann'], name: string) {
  return member.tap((await member.type('/games preferences')).message, `${name}: off`);
}

/** Waits for the Othello board to show the true picture of these moves, and gives it. */
export function settledOn({ discord, channel }: Table, moves: readonly string[], place = channel) {
  const picture = truePicture(moves);
  return discord.until(() => shows(boardIn(place), picture) && boardIn(place));
}

/** Waits for the newest board to say this, and gives it. */
export function boardSaying({ discord, channel }: Table, words: string, place = channel) {
  return discord.until(() => {
    const board = boardIn(place);
    return board && textOf(board).includes(words) && board;
  });
}

/** The moves, and then what the classic computer answers as White. */
export function withClassicReplies(moves: readonly string[]): string[] {
  const { position } = othello.start({ opening: moves });
  if (position.turn !== 'white') return [...moves];
  return withClassicReplies([...moves, formatSquare(classicMove(position))]);
}

/** Ann taps her moves as Black against the classic computer, waiting for each answer. */
export async function playClassic(table: Table, mine: readonly string[]) {
  let board: Message = (await table.ann.type('/othello start level:classic')).message!;
  let moves: string[] = [];
  for (const move of mine) {
    await table.ann.tap(board, move);
    moves = withClassicReplies([...moves, move]);
    board = await settledOn(table, moves);
  }
  return { board, moves };
}

/** Waits until Ann may move or the game is over, and gives the board. */
export const annsTurn = ({ discord, channel }: Table) =>
  discord.until(() => {
    const board = boardIn(channel);
    return (squaresOn(board).length > 0 || embedTitled(board, /^Final score/)) && board;
  });

/** Ann plays her first legal move, waits for the computer's, and gives up. Gives the final score. */
export async function resignAfterAMove(table: Table) {
  const { ann } = table;
  const board = await annsTurn(table);
  await ann.tap(board, squaresOn(board)[0]!);
  await annsTurn(table);
  const { message } = await ann.type('/othello resign');
  await ann.tap(message, labelsOf(message!)[0]!);
  return finalScore(table);
}
