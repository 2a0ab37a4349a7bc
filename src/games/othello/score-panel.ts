import type { Edge } from '../../render/palette.js';
import { centreOf, fillBox, fillCircle, inset, write } from '../../render/pen.js';
import { THEME } from '../../render/theme.js';
import type { Placed, PlaceTile } from '../../render/tiles.js';
import { CELL, PANEL } from './layout.js';
import type { Colour, Score } from './rules.js';

const CARD_HEIGHT = 2 * CELL;
const DISC_HEIGHT = 38;
const RADIUS = 8;
const BAR = { width: 12, margin: 8 };

export const PANEL_EDGES: readonly Edge[] = [
  [THEME.backdrop, THEME.accent],
  [THEME.backdrop, THEME.raised],
  [THEME.raised, THEME.white],
  [THEME.raised, THEME.black],
  [THEME.accent, THEME.white],
];

/** The side to move has its card lit. Disc and count are apart so that few tiles serve all. */
function card(place: PlaceTile, colour: Colour, count: number, toMove: boolean): Placed[] {
  const top = colour === 'black' ? PANEL.y : PANEL.y + PANEL.height - CARD_HEIGHT;
  const ground = toMove ? THEME.accent : THEME.raised;
  const upper = { ...PANEL, y: top, height: DISC_HEIGHT };
  const lower = { ...PANEL, y: top + DISC_HEIGHT, height: CARD_HEIGHT - DISC_HEIGHT };
  return [
    place(`side ${colour} ${toMove}`, upper, (pen, box) => {
      fillBox(pen, box, ground, [RADIUS, RADIUS, 0, 0]);
      const at = { x: box.width / 2, y: 22 };
      fillCircle(pen, at, 14, THEME.black);
      fillCircle(pen, at, 13, THEME[colour]);
    }),
    place(`count ${count} ${toMove}`, lower, (pen, box) => {
      fillBox(pen, box, ground, [0, 0, RADIUS, RADIUS]);
      const at = { x: box.width / 2, y: 14 };
      write(pen, String(count), at, { size: 22, colour: toMove ? THEME.black : THEME.white });
    }),
  ];
}

/** Each side's share of the discs, growing from its card. */
function balance(place: PlaceTile, { black, white }: Score): Placed {
  const bar = {
    x: centreOf(PANEL).x - BAR.width / 2,
    y: PANEL.y + CARD_HEIGHT + BAR.margin,
    width: BAR.width,
    height: PANEL.height - 2 * (CARD_HEIGHT + BAR.margin),
  };
  const sixtyFourths = Math.round((64 * black) / Math.max(1, black + white));
  return place(`balance ${sixtyFourths}`, bar, (pen, box) => {
    const inner = inset(box, 2);
    fillBox(pen, box, THEME.raised, box.width / 2);
    fillBox(pen, inner, sixtyFourths === 64 ? THEME.black : THEME.white, inner.width / 2);
    pen.clip();
    fillBox(pen, { ...box, height: inner.y + (inner.height * sixtyFourths) / 64 }, THEME.black);
  });
}

export function scorePanel(place: PlaceTile, score: Score, turn: Colour | null): Placed[] {
  return [
    ...card(place, 'black', score.black, turn === 'black'),
    balance(place, score),
    ...card(place, 'white', score.white, turn === 'white'),
  ];
}
