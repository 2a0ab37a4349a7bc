import type { modes as english } from '../en/modes.js';
import type { Translation } from '../translation.js';

export const modes: Translation<typeof english> = {
  'option.hard': 'Cada intento debe encajar con todas las clavijas anteriores',
  'hard.rule': 'Modo difícil: cada intento debe encajar con todas las clavijas anteriores.',
  'hard.refuse':
    'Eso contradice la **fila {{number}}** ({{row}}). Si fuera el código, esa fila mostraría negras: {{black}}, blancas: {{white}}. En modo difícil hay que encajar con todas las clavijas anteriores. El intento no cuenta.',
  'hard.review': 'Cada intento solo se compara con los que permitía el modo difícil.',

  'option.digits': 'Mostrar las fichas como números, como en Picas y Fijas',
  'digits.intro': 'Descifra el código de {{pegs}} cifras. Una cifra puede repetirse.',
  'digits.intro-no-repeats': 'Descifra el código de {{pegs}} cifras. Ninguna cifra se repite.',
  'digits.pin-key':
    'Clavija negra redonda: cifra correcta en su sitio. Rombo blanco: cifra correcta fuera de su sitio.',
  'digits.refuse.unknown-colour':
    '{{text}} no es una cifra de esta partida, así que el intento no cuenta. Las cifras son:\n{{colours}}',
  'digits.refuse.wrong-length':
    'Un código tiene {{pegs}} cifras y ese tiene {{length}}, así que el intento no cuenta. Las cifras son:\n{{colours}}',
  'digits.refuse.repeated-colour':
    'En esta partida no se repiten cifras, y el {{colour}} aparece más de una vez. El intento no cuenta.',
};
