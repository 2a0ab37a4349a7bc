import { describe, expect, it } from 'vitest';
import { describeOpening, openingName } from '../../../commands/othello/board/opening.js';
import { othello } from '../../../src/games/othello/game.js';
import {
  NAMED_OPENINGS,
  openingAt,
  openingNamed,
  openingOf,
  openingsLike,
} from '../../../src/games/othello/opening-names.js';
import { formatSquare } from '../../../src/games/othello/square.js';
import { SYMMETRIES } from '../../../src/games/othello/symmetry.js';
import { translator } from '../../../src/i18n/translate.js';

const after = (moves: string) => othello.start({ opening: moves.match(/../g) ?? [] });

describe('the names of openings', () => {
  it('knows each of the 76 from all four sides, and by each of its names', () => {
    expect(NAMED_OPENINGS).toHaveLength(76);
    for (const opening of NAMED_OPENINGS) {
      for (const turned of SYMMETRIES) {
        const { position } = after(opening.moves.map(turned).map(formatSquare).join(''));
        expect(openingAt(position)).toBe(opening);
      }
      expect(openingNamed(opening.name)).toBe(opening);
      expect(openingNamed(opening.japanese)).toBe(opening);
    }
  });

  it('knows a position that was reached in another order', () => {
    expect(openingAt(after('f5d6c4d3c3').position)?.name).toBe('Tiger');
  });

  it('names a game for the last opening that it passed through', () => {
    expect(openingOf(after('f5').plies)).toBeNull();
    expect(openingOf(after('f5d6c3d3').plies)?.name).toBe('Perpendicular Opening');
    expect(openingOf(after('f5d6c3d3c4b5').plies)?.name).toBe('Tiger');
    expect(openingOf(after('f5d6c3d3c4b5').plies.slice(5))?.name).toBe('Tiger');
  });

  it.each([
    [' the TIGER opening', 'Tiger'],
    ['ｔｉｇｅｒ', 'Tiger'],
    ['虎', 'Tiger'],
    ['comp’oth', "Comp'Oth"],
    ['diagonal', 'Diagonal Opening'],
    ['Peasant', 'Snake / Peasant'],
    ['tig', undefined],
    ['', undefined],
  ])('reads %j as %s', (typed, name) => {
    expect(openingNamed(typed)?.name).toBe(name);
  });

  it('suggests the closest names first', () => {
    const names = openingsLike('tig').map(({ name }) => name);
    expect(names).toEqual(['Tiger', "Leader's Tiger", 'Mainline Tiger']);
    expect(openingsLike('')).toHaveLength(76);
    const inGerman = openingsLike('senk', (opening) => openingName(translator('de'), opening));
    expect(inGerman.map(({ name }) => name)).toEqual(['Perpendicular Opening']);
  });

  it.each([
    ['en', 'f5d6', 'Opening: Perpendicular'],
    ['de', 'f5d6', 'Eröffnung: Senkrecht'],
    ['de', 'f5f6e6f4c3', 'Eröffnung: Buffalo / Kenichi-Variante'],
    ['es', 'f5d6c4g5c6c5d7d3b4c3e3f3', 'Apertura: No-Cat (continuación)'],
    ['ja', 'f5d6c3d3c4', '定石：虎'],
  ] as const)('in %s, calls %s "%s"', (language, moves, words) => {
    expect(describeOpening(translator(language), after(moves).plies)).toBe(words);
  });
});
