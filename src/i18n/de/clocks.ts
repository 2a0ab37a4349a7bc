import type { clocks as english } from '../en/clocks.js';
import type { Translation } from '../translation.js';

export const clocks: Translation<typeof english> = {
  'option.time': 'Minuten pro Person für die ganze Partie',
  'challenge.time': 'Bedenkzeit: je {{duration}}',
  'board.clock-running': '{{player}} {{left}}, endet {{time}}',
  'board.move-due': 'Dieser Zug ist {{time}} fällig',
  'board.untimed': '{{player}} spielt ohne Uhr',
  'refuse.out-of-time': 'Deine Zeit war abgelaufen, daher wurde der Zug nicht gespielt.',
};
