import type { modes as english } from '../en/modes.js';
import type { Translation } from '../translation.js';

export const modes: Translation<typeof english> = {
  'option.hard': 'Jeder Versuch muss zu allen bisherigen Stiften passen',
  'hard.rule': 'Schwerer Modus: Jeder Versuch muss zu allen bisherigen Stiften passen.',
  'hard.refuse':
    'Das widerspricht **Reihe {{number}}** ({{row}}): Wäre es der Code, stünde dort {{black}} schwarz, {{white}} weiß. Im schweren Modus muss ein Versuch zu allen bisherigen Stiften passen. Das kostet keinen Versuch.',
  'hard.review': 'Jeder Versuch wird nur mit denen verglichen, die der schwere Modus erlaubte.',

  'option.digits': 'Stecker als Ziffern zeigen, wie bei Bulls and Cows',
  'digits.intro': 'Knacke den Code aus {{pegs}} Ziffern. Eine Ziffer kann mehrmals vorkommen.',
  'digits.intro-no-repeats':
    'Knacke den Code aus {{pegs}} Ziffern. Keine Ziffer kommt doppelt vor.',
  'digits.pin-key':
    'Runder schwarzer Stift: richtige Ziffer, richtiger Platz. Weiße Raute: richtige Ziffer, falscher Platz.',
  'digits.refuse.unknown-colour':
    '{{text}} ist in diesem Spiel keine Ziffer. Das kostet keinen Versuch. Die Ziffern sind:\n{{colours}}',
  'digits.refuse.wrong-length':
    'Ein Code hat {{pegs}} Ziffern, deiner hat {{length}}. Das kostet keinen Versuch. Die Ziffern sind:\n{{colours}}',
  'digits.refuse.repeated-colour':
    'In diesem Spiel darf sich keine Ziffer wiederholen, und {{colour}} kommt mehrmals vor. Das kostet keinen Versuch.',
};
