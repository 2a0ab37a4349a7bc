import type { clocks as english } from '../en/clocks.js';
import type { Translation } from '../translation.js';

export const clocks: Translation<typeof english> = {
  'option.time': 'Minutes dont chaque joueur dispose pour toute la partie',
  'challenge.time': 'Temps : {{duration}} par joueur',
  'board.clock-running': '{{player}} {{left}}, temps écoulé {{time}}',
  'board.move-due': 'Ce coup doit être joué {{time}}',
  'board.untimed': '{{player}} joue sans pendule',
  'refuse.out-of-time': 'Ton temps était écoulé, donc ce coup n’a pas été joué.',
};
