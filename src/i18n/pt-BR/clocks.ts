import type { clocks as english } from '../en/clocks.js';
import type { Translation } from '../translation.js';

export const clocks: Translation<typeof english> = {
  'option.time': 'Minutos que cada jogador tem para a partida inteira',
  'challenge.time': 'Tempo: {{duration}} para cada um',
  'board.clock-running': '{{player}} {{left}}, acaba {{time}}',
  'board.move-due': 'O prazo desta jogada acaba {{time}}',
  'board.untimed': '{{player}} joga sem relógio',
  'refuse.out-of-time': 'Seu tempo tinha acabado, então essa jogada não foi feita.',
};
