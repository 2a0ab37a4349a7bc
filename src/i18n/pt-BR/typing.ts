import type { Typing } from '../translation.js';

export const typing: Typing = {
  colours: {
    r: 'vermelho vermelha',
    g: 'verde',
    y: 'amarelo amarela',
    b: 'azul',
    w: 'branco branca',
    d: 'preto preta negro negra escuro escura',
    o: 'laranja alaranjado alaranjada',
    p: 'roxo roxa violeta púrpura',
    c: 'ciano',
    m: 'magenta rosa',
  },
  and: 'e',
};
