// The Go Text Protocol, version 2, as Quarry and gtp-rhino use it for Othello.

import { VERSION } from '../../../core/package.js';
import { fail, ok, type Result } from '../../../core/result.js';
import { officialScore, play, positionOf, START, type Colour, type Position } from '../rules.js';
import { formatSquare, parseSquare, type Square } from '../square.js';
import { formatBoard } from '../text-board.js';

export interface GtpReply {
  /** Ready to send, blank line included. Empty for a line that holds no command. */
  readonly text: string;
  readonly quit: boolean;
}

type GtpResponse = Result<string, string>;

const COLOURS = new Map<string, Colour>([
  ['b', 'black'],
  ['black', 'black'],
  ['w', 'white'],
  ['white', 'white'],
]);
const SYNTAX_ERROR = fail('syntax error');
const ILLEGAL_MOVE = fail('illegal move');

function finalScore({ cells, turn }: Position): GtpResponse {
  if (turn !== null) return fail('cannot score');
  const { black, white } = officialScore(cells);
  return ok(black === white ? '0' : `${black > white ? 'B' : 'W'}+${Math.abs(black - white)}`);
}

/** Gives a function that answers one line of input at a time. */
export function createGtpSession(
  choose: (position: Position) => Square,
): (line: string) => GtpReply {
  let position = START;
  let earlier: Position[] = [];

  function advance(next: Position, answer: string): GtpResponse {
    earlier.push(position);
    position = next;
    return ok(answer);
  }

  function clear(): GtpResponse {
    position = START;
    earlier = [];
    return ok('');
  }

  // The rules pass by themselves. A pass that is sent only has to be true, and can be undone.
  function pass(colour: Colour, answer: string): GtpResponse {
    const couldMove = positionOf(position.cells, colour).turn === colour;
    return couldMove ? ILLEGAL_MOVE : advance(position, answer);
  }

  function place(colour: Colour, square: Square, answer: string): GtpResponse {
    const ply = play(position, square);
    return ply.ok && ply.value.colour === colour ? advance(ply.value.after, answer) : ILLEGAL_MOVE;
  }

  const commands: Record<string, (first: string, second: string) => GtpResponse> = {
    protocol_version: () => ok('2'),
    name: () => ok('Pinflip'),
    version: () => ok(VERSION),
    known_command: (name) => ok(String(Object.hasOwn(commands, name))),
    list_commands: () => ok(Object.keys(commands).join('\n')),
    quit: () => ok(''),
    list_games: () => ok('Othello'),
    set_game: (game) =>
      ['othello', 'reversi'].includes(game) ? clear() : fail('unsupported game'),
    boardsize: (size) => (size === '8' ? clear() : fail('unacceptable size')),
    clear_board: clear,
    komi: (komi) => (Number.isNaN(Number.parseFloat(komi)) ? SYNTAX_ERROR : ok('')),
    play(side, vertex) {
      const colour = COLOURS.get(side);
      if (colour === undefined) return SYNTAX_ERROR;
      if (vertex === 'pass') return pass(colour, '');
      const square = parseSquare(vertex);
      return square === null ? SYNTAX_ERROR : place(colour, square, '');
    },
    genmove(side) {
      const colour = COLOURS.get(side);
      if (colour === undefined) return SYNTAX_ERROR;
      if (position.turn !== colour) {
        const passed = pass(colour, 'pass');
        return passed.ok ? passed : fail(`it is not ${colour}'s turn`);
      }
      const square = choose(position);
      return place(colour, square, formatSquare(square).toUpperCase());
    },
    undo() {
      const before = earlier.pop();
      if (before === undefined) return fail('cannot undo');
      position = before;
      return ok('');
    },
    showboard: () => ok(`\n${formatBoard(position)}`),
    final_score: () => finalScore(position),
  };

  return (line) => {
    const words = line.replace(/#.*/s, '').toLowerCase().match(/\S+/g);
    if (words === null) return { text: '', quit: false };
    const id = /^\d+$/.test(words[0]) ? words.shift() : '';
    const [name = '', first = '', second = ''] = words;
    const command = Object.hasOwn(commands, name) ? commands[name] : undefined;
    const answer = command?.(first, second) ?? fail('unknown command');
    const text = answer.ok ? `=${id} ${answer.value}` : `?${id} ${answer.problem}`;
    return { text: `${text}\n\n`, quit: name === 'quit' };
  };
}
