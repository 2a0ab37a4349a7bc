import type { reasons as english } from '../en/reasons.js';
import type { Translation } from '../translation.js';

export const reasons: Translation<typeof english> = {
  'reason.wipe-out': 'Permite a las {{opponent}} capturar todas las fichas: {{line}}.',
  'reason.gives-corner': 'Entrega la esquina `{{corner}}` a las {{opponent}}, con {{line}}.',
  'reason.misses-corner': 'Deja pasar la esquina `{{corner}}`.',
  'reason.forgoes-corner': 'Pasa por alto una forma de ganar la esquina `{{corner}}`: {{wins}}.',
  'reason.x-square': 'Ocupa una casilla X demasiado pronto, con la esquina `{{corner}}` aún vacía.',
  'reason.c-square': 'Ocupa una casilla C demasiado pronto, con la esquina `{{corner}}` aún vacía.',
  'reason.parity':
    'Cede a las {{opponent}} la última jugada de la región {{region}}, con {{line}}. Con `{{better}}`, es de las {{mover}}.',
  'reason.miscount':
    'Cuenta mal el final: {{line}} termina en {{score}}, y `{{better}}` lleva a {{instead}}.',
  'reason.wall': 'Abre un muro, y deja a las {{opponent}} {{count}} jugadas en vez de {{instead}}.',
  'reason.replies': 'Deja a las {{opponent}} {{count}} jugadas en vez de {{instead}}.',
  'reason.few-moves_one':
    'Quita opciones a las {{mover}}: {{line}} les deja {{count}} jugada en vez de {{instead}}.',
  'reason.few-moves_other':
    'Quita opciones a las {{mover}}: {{line}} les deja {{count}} jugadas en vez de {{instead}}.',
  'reason.frontier':
    'Expone demasiadas fichas: tras {{line}}, las {{mover}} tienen {{count}} junto a casillas vacías en vez de {{instead}}.',
  'reason.none': 'La mejor continuación: {{line}}.',
  'reason.key':
    'En el tablero, los números indican el orden de las jugadas, y el amarillo, la jugada mejor.',
  'reason.alt-line': 'Numeradas en orden: {{squares}}.',
  'reason.alt-framed': 'Con marco rojo: {{squares}}.',
};
