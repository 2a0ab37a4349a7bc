import { joinList } from '../../../src/discord/messages/format.js';
import type { Picture } from '../../../src/discord/messages/message.js';
import type { Frame } from '../../../src/discord/presenter/frames.js';
import { flippingScenes, placedScene, stillScene } from '../../../src/games/othello/animation.js';
import type { OthelloState } from '../../../src/games/othello/game.js';
import { smoothDuration, smoothGif } from '../../../src/games/othello/gif.js';
import { drawBoard } from '../../../src/games/othello/picture.js';
import { countDiscs, type Colour } from '../../../src/games/othello/rules.js';
import type { Scene } from '../../../src/games/othello/scene.js';
import { formatSquare, SQUARES, type Square } from '../../../src/games/othello/square.js';
import type { Translate } from '../../../src/i18n/translate.js';
import { isComputerToMove, type Match } from '../../../src/match/match.js';

export function listSquares(t: Translate, squares: readonly Square[]): string {
  return squares.length === 0 ? t('othello.alt.none') : joinList(t, squares.map(formatSquare));
}

/** Each side's squares. */
export function describeDiscs(t: Translate, cells: Scene['cells']): string {
  const heldBy = (colour: Colour): string =>
    listSquares(
      t,
      SQUARES.filter((square) => cells[square] === colour),
    );
  const discs = {
    ...countDiscs(cells),
    blackSquares: heldBy('black'),
    whiteSquares: heldBy('white'),
  };
  return t('othello.alt', discs);
}

function describeScene(t: Translate, { cells, turn, legal, last, flipped }: Scene): string {
  return [
    describeDiscs(t, cells),
    last !== null && t('othello.alt.last', { square: formatSquare(last) }),
    flipped.length > 0 && t('othello.alt.flipped', { squares: listSquares(t, flipped) }),
    turn !== null &&
      legal.length > 0 &&
      t('othello.alt.legal', { colour: t(`othello.${turn}`), moves: listSquares(t, legal) }),
  ]
    .filter(Boolean)
    .join(' ');
}

export function othelloPicture(t: Translate, scene: Scene): Picture {
  return { data: drawBoard(scene), format: 'png', alt: describeScene(t, scene) };
}

function settledScene(match: Match, { position, plies }: OthelloState): Scene {
  // A game that was cut short has no moves to offer.
  const shown = match.ending === null ? position : { ...position, turn: null };
  return stillScene(shown, plies.at(-1) ?? null);
}

// A frame waits for seconds, so it keeps its scene and lets the replayed game go.

export function othelloStill(match: Match, state: OthelloState): Frame {
  const scene = settledScene(match, state);
  return { kind: 'still', weight: 3, draw: (t) => othelloPicture(t, scene) };
}

export function othelloLead(match: Match, state: OthelloState): Frame[] {
  const ply = state.plies.at(-1);
  const mover = match.moves.at(-1);
  if (ply === undefined || mover === undefined) return [];
  if (match.ending !== null && match.ending.reason !== 'rules') return [];
  const byComputer = match.seats[mover.seat].kind === 'computer';
  if (byComputer && isComputerToMove(match)) return [];

  // A move that the computer will answer leaves the edits to that answer.
  const flips = isComputerToMove(match) ? [] : flippingScenes(ply, byComputer ? 1 : 2);
  const step = (scene: Scene, weight: number): Frame => ({
    kind: 'step',
    weight,
    draw: (t) => othelloPicture(t, scene),
  });
  const settled = settledScene(match, state);
  const gif: Frame = {
    kind: 'gif',
    weight: 4,
    holdMs: () => smoothDuration([ply]),
    draw: (t) => ({ data: smoothGif([ply]), format: 'gif', alt: describeScene(t, settled) }),
  };
  return [gif, step(placedScene(ply), byComputer ? 2 : 4), ...flips.map((scene) => step(scene, 1))];
}
