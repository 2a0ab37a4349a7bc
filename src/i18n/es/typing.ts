import type { Typing } from '../translation.js';

export const typing: Typing = {
  colours: {
    r: 'rojo roja',
    g: 'verde',
    y: 'amarillo amarilla',
    b: 'azul',
    w: 'blanco blanca',
    d: 'negro negra oscuro oscura',
    o: 'naranja anaranjado anaranjada',
    p: 'morado morada violeta púrpura',
    c: 'cian',
    m: 'magenta rosa rosado',
  },
  and: 'y',
};
