import { fillBox, paintPng, type Pen } from './pen.js';
import { SHOWN, THEME } from './theme.js';

/** A game taught without a word, in a panel of this width. */
export interface Example {
  readonly width: number;
  readonly paint: (pen: Pen) => void;
}

const RULE = 2;

/** The examples side by side, with a rule between each two. */
export function drawHelp(examples: readonly Example[]): Buffer {
  const { height } = SHOWN;
  const width = examples.reduce((sum, example) => sum + example.width + RULE, -RULE);
  return paintPng({ width, height }, (pen) => {
    for (const example of examples) {
      example.paint(pen);
      fillBox(pen, { x: example.width, y: 0, width: RULE, height }, THEME.card);
      pen.translate(example.width + RULE, 0);
    }
  });
}
