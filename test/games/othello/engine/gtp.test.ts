import { describe, expect, it } from 'vitest';
import { classicMove } from '../../../../src/games/othello/classic.js';
import { createGtpSession } from '../../../../src/games/othello/engine/gtp.js';

/** The answer to the last of `lines`, after all the others have succeeded. */
function lastAnswer(lines: readonly string[]) {
  const answer = createGtpSession(classicMove);
  const texts = lines.map((line) => answer(line).text);
  expect(texts.slice(0, -1).filter((text) => !text.startsWith('='))).toEqual([]);
  return texts.at(-1);
}

const plays = (game: string) =>
  game.match(/../g)!.map((square, ply) => `play ${ply % 2 === 0 ? 'b' : 'w'} ${square}`);
/** After these, Black has no move. */
const BLACK_IS_STUCK = plays('d3c3b3b2f5a3a1c1');
const BLACK_HAS_WON = plays('e6f4e3f6g5d6e7f5c5');

describe('GTP', () => {
  it.each([
    [['protocol_version'], '= 2'],
    [['7 name # who?'], '=7 Pinflip'],
    [['known_command genmove'], '= true'],
    [['known_command constructor'], '= false'],
    [['constructor'], '? unknown command'],
    [['3 dance'], '?3 unknown command'],
    [['set_game Othello', 'boardsize 8', 'komi 0.0', 'clear_board', 'genmove black'], '= D3'],
    [['set_game Go'], '? unsupported game'],
    [['boardsize 10'], '? unacceptable size'],
    [['komi much'], '? syntax error'],
    [['play'], '? syntax error'],
    [['play red d3'], '? syntax error'],
    [['play b z9'], '? syntax error'],
    [['play b a1'], '? illegal move'],
    [['play w d3'], '? illegal move'],
    [['play b pass'], '? illegal move'],
    [['genmove w'], "? it is not white's turn"],
    [['undo'], '? cannot undo'],
    [['PLAY Black F5\r', 'undo', 'genmove b'], '= D3'],
    [['final_score'], '? cannot score'],
    [[...BLACK_IS_STUCK, 'genmove b'], '= pass'],
    [[...BLACK_IS_STUCK, 'play w e3'], '= '],
    [[...BLACK_IS_STUCK, 'play b PASS', 'play w e3'], '= '],
    [[...BLACK_IS_STUCK, 'play b pass', 'undo', 'undo', 'play w c1'], '= '],
    [[...BLACK_HAS_WON, 'genmove w'], '= pass'],
    [[...BLACK_HAS_WON, 'final_score'], '= B+64'],
  ])('answers %j with %j', (lines, expected) => {
    expect(lastAnswer(lines)).toBe(`${expected}\n\n`);
  });

  it('says nothing to a blank line or a comment', () => {
    expect(lastAnswer([' \t'])).toBe('');
    expect(lastAnswer(['# hello'])).toBe('');
  });

  it('shows the board', () => {
    expect(lastAnswer(['play b f5', 'showboard'])).toContain('5 . . . X X X . .');
  });
});
