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
  'reason.forced_one': 'Las {{mover}} se quedan sin jugadas: en {{line}}, {{squares}} es forzada.',
  'reason.forced_other':
    'Las {{mover}} se quedan sin jugadas: en {{line}}, {{squares}} son forzadas.',
  'reason.poisoned':
    'Está envenenada: también voltea `{{square}}`, y las {{opponent}} consiguen la esquina `{{corner}}`.',
  'reason.sacrifice':
    'Pasa por alto un sacrificio de esquina: {{wins}} cede `{{corner}}` para ganar `{{square}}`.',
  'reason.tempo-sacrifice':
    'Pasa por alto un sacrificio de esquina: `{{better}}` cede `{{corner}}` para ganar un tiempo.',
  'reason.misses-diagonal':
    'Pasa por alto `{{better}}`, que controla la diagonal y deja a las {{opponent}} sin acceso a la esquina `{{corner}}`.',
  'reason.gives-diagonal':
    'Permite a las {{opponent}} controlar la diagonal de la esquina `{{corner}}`, con {{line}}.',
  'reason.misses-wedge': 'Pasa por alto la cuña en `{{square}}`, entre {{squares}}.',
  'reason.gives-wedge':
    'Permite a las {{opponent}} meter una cuña en `{{square}}`, entre {{squares}}, con {{line}}.',
  'reason.misses-stable':
    'Pasa por alto `{{square}}`, que deja {{count}} fichas estables en {{edge}}.',
  'reason.gives-stable':
    'Da a las {{opponent}} {{count}} fichas estables en {{edge}}, con {{line}}.',
  'reason.misses-edge': 'Pasa por alto `{{square}}`, que toma {{edge}}.',
  'reason.gives-edge': 'Permite a las {{opponent}} tomar {{edge}}, con {{line}}.',
  'reason.gives-edge-tempo':
    'Permite a las {{opponent}} tomar {{edge}} ganando un tiempo, con {{line}}.',
  'reason.misses-edge-tempo':
    'Pasa por alto `{{square}}`, que toma {{edge}} ganando un tiempo: las {{opponent}} no obtienen ninguna jugada segura nueva.',
  'reason.unbalanced':
    'Deja desequilibrado {{edge}}, y las {{opponent}} pueden atacarlo desde `{{square}}`.',
  'reason.misses-attack':
    'Pasa por alto `{{square}}`, que ataca las cinco fichas desequilibradas en {{edge}}.',
  'reason.misses-quiet':
    'Pasa por alto la jugada tranquila `{{better}}`, que solo voltea fichas interiores.',
  'reason.misses-tempo':
    'Pierde un tiempo: `{{better}}` no da a las {{opponent}} ninguna jugada segura nueva, y esta abre {{region}}.',
  'reason.gives-tempo':
    'Regala a las {{opponent}} una jugada tranquila en `{{square}}`, que `{{better}}` no permite.',
  'reason.can-wait':
    'Llega demasiado pronto: el mejor juego guarda esta jugada en reserva y empieza por `{{better}}`.',
  'reason.urgent': 'Pasa por alto la casilla clave `{{better}}`.',
  'reason.and': ' y ',
  'reason.way': 'El camino es {{wins}}.',
  'reason.fate.taken': 'Ahora las {{opponent}} ocupan `{{better}}` antes.',
  'reason.fate.poisoned': 'Tras `{{played}}`, `{{reply}}` envenena `{{better}}`.',
  'reason.fate.cut-off': 'Tras `{{played}}`, `{{reply}}` impide jugar `{{better}}`.',
  'reason.edge.top': 'el borde superior',
  'reason.edge.bottom': 'el borde inferior',
  'reason.edge.left': 'el borde izquierdo',
  'reason.edge.right': 'el borde derecho',
  'reason.none': 'La mejor continuación: {{line}}.',
  'reason.key':
    'En el tablero, los números indican el orden de las jugadas, y el amarillo, la jugada mejor.',
  'reason.alt-better': 'La jugada mejor, en amarillo: {{squares}}.',
  'reason.alt-line': 'Numeradas en orden: {{squares}}.',
  'reason.alt-framed': 'Con marco rojo: {{squares}}.',
  'reason.gives-access':
    'Permite la fuerte respuesta `{{square}}`, que las {{opponent}} no pueden jugar tras `{{better}}`.',
};
