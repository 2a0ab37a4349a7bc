import type { Typing } from '../translation.js';

export const typing: Typing = {
  colours: {
    r: 'rouge',
    g: 'vert verte',
    y: 'jaune',
    b: 'bleu bleue',
    w: 'blanc blanche',
    d: 'noir noire sombre',
    o: 'orange',
    p: 'violet violette',
    c: 'cyan',
    m: 'magenta rose',
  },
  and: 'et',
};
