// The moves are in the address itself, so nothing is ever fetched.

import { START } from '../rules.js';
import { parseSetUp } from './board.js';
import { legalPrefix, parseMove, Replay, type Reading } from './replay.js';
import { plainText } from './text.js';

const ADDRESS = String.raw`(?:https?:\/\/|www\.|(?:[a-z\d-]{1,63}\.){1,4}[a-z]{2,6}\/)[^\s<>()[\]"\x60|]{1,8192}`;
/** Hamlite's `start_board` ends in a space and the side to move. */
const SIDE = String.raw`(?:(?<=[-XO]{64}) [XO]\b[^\s<>()[\]"\x60|]{0,8192})?`;
export const LINK = String.raw`(?:\[[^[\]\r\n]{0,200}\]\(<?)?${ADDRESS}${SIDE}`;

const MOVES = /^(?:[a-h][1-8]|pa(?:ss)?|ps|--)+$/i;
/** Fewer could be a table or a game's id that looks like squares. */
const FEWEST_UNNAMED = 5;

const movesOf = (text: string): string[] => text.match(/pass|.\d*(?<=\d)|..?/gi) ?? [];
const squeezed = (text: string): string =>
  plainText(text)
    .replace(/,(?![a-h][1-8]).*/is, '')
    .replace(/[\s,.;:!?'*_]|(?<=\d)-(?!-)/g, '');

function findMoves(address: string, query: URLSearchParams): string | undefined {
  const named = ['kifu', 'moves', 'transcript'].map((name) => squeezed(query.get(name) ?? ''));
  if (named[0]) return named[0];
  const [[bare, value] = ['', '']] = query;
  const certain = [value === '' ? squeezed(bare) : '', ...named].find((it) => MOVES.test(it));
  const opensGame = (part: string): boolean => {
    const squares = movesOf(part).slice(0, FEWEST_UNNAMED).map(parseMove);
    return (
      legalPrefix(
        START,
        squares.filter((it) => it !== null),
      ) === FEWEST_UNNAMED
    );
  };
  return (
    certain ??
    [squeezed(bare), ...address.split(/[/?&=#]/).map(squeezed), ...address.split(/[^a-z\d]/i)].find(
      opensGame,
    )
  );
}

/** Null for a link that carries no moves. */
export function readLink(link: string, line: number): Reading | null {
  const address = link.replace(/^\[.*\]\(/, '').replaceAll('&amp;', '&');
  const query = new URLSearchParams(/^[^?#]*\?([^#]*)/.exec(address.toLowerCase())?.[1]);
  const moves = findMoves(address, query);
  const board = query.get('start_board');
  if (moves === undefined && !board) return null;

  const game = new Replay(line);
  const side = query.get('start_color') ?? '';
  if (board) game.setUp(parseSetUp(board + side) ?? parseSetUp(board), `start_board=${board}`);
  else if (/^[wo]/.test(side)) game.setUp({ ...START, colour: 'white' }, side);
  for (const move of movesOf(moves ?? '')) game.follow(parseMove(move), move);
  return game.result();
}
