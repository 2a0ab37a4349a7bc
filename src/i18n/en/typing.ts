import type { Typing } from '../translation.js';

export const typing: Typing = {
  colours: {
    r: 'red',
    g: 'green',
    y: 'yellow',
    b: 'blue',
    w: 'white',
    d: 'dark black',
    o: 'orange',
    p: 'purple',
    c: 'cyan',
    m: 'magenta pink',
  },
  and: 'and',
};
