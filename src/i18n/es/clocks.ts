import type { clocks as english } from '../en/clocks.js';
import type { Translation } from '../translation.js';

export const clocks: Translation<typeof english> = {
  'option.time': 'Minutos de cada jugador para toda la partida',
  'challenge.time': 'Tiempo: {{duration}} por jugador',
  'board.clock-running': '{{player}} {{left}}, se agota {{time}}',
  'board.move-due': 'Esta jugada vence {{time}}',
  'board.untimed': '{{player}} juega sin reloj',
  'refuse.out-of-time': 'Tu tiempo se había agotado, así que esa jugada no se ha hecho.',
};
