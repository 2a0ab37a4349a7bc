import type { ladder as english } from '../en/ladder.js';
import type { Translation } from '../translation.js';

export const ladder: Translation<typeof english> = {
  'option.strength': 'La fuerza de la máquina, de 1 a 20',
  'refuse.level-with-strength':
    '`level` y `strength` indican lo mismo: la fuerza de la máquina. Usa solo uno.',
  'refuse.strength-with-member':
    '`strength` es para partidas contra la máquina. Quítalo para jugar contra un miembro.',
  'strength.chosen': 'fuerza {{strength}}',
  'strength.auto': 'automático, fuerza {{strength}}',
  'strength.up': '{{player}} sube a **fuerza {{strength}}**.',
  'strength.down': '{{player}} baja a **fuerza {{strength}}**.',
  'strength.same': '{{player}} sigue en **fuerza {{strength}}**.',
  'button.easier': 'Más fácil',
  'button.harder': 'Más difícil',
  'stats.strength': 'Juega con **fuerza {{strength}}** de {{most}}',
  'stats.chosen-strengths': 'Contra una fuerza elegida: {{tally}}',
  'stats.alt.strength': 'Un gráfico de la fuerza en {{game}}, de {{from}} a {{to}}.',
  'result.because.custom': 'no empezó en la posición habitual',

  'command.othello.start.from':
    'Empezar desde el nombre de una apertura, unas jugadas o una posición (no puntúa)',
  'command.othello.start.handicap': 'Las esquinas que tienes desde el principio (no puntúa)',
  'from.chosen': 'Desde una posición elegida, así que no puntúa',
  'from.handicap_one': 'Ventaja: {{count}} esquina para las {{colour}}, así que no puntúa',
  'from.handicap_other': 'Ventaja: {{count}} esquinas para las {{colour}}, así que no puntúa',
  'from.export': 'La primera línea es la posición inicial. Copia las dos líneas juntas.',
  'from.refuse.one-start':
    '`opening`, `from` y `handicap` indican dónde empieza la partida. Usa solo uno.',
  'from.refuse.unknown':
    '{{text}} no es una apertura que conozca, ni unas jugadas como `f5d6c3`, ni una posición (64 de `X`, `O` y `-`, y luego a quién le toca).',
  'from.refuse.several-games':
    '{{text}} contiene más de una partida. Indica las jugadas de una sola.',
  'from.refuse.finished':
    'La partida ya ha terminado en {{text}}: nadie puede jugar. Empieza desde una posición anterior.',
  'from.refuse.no-side':
    '{{text}} no dice a quién le toca. Añade `X` para las negras u `O` para las blancas tras las 64 casillas.',
  'from.refuse.squares':
    'Una posición tiene 64 casillas, de a1 a h8, y luego a quién le toca. He contado {{squares}}.',
  'from.refuse.empty-centre':
    'Esa posición es ilegal: `{{square}}` está vacía, y las cuatro casillas centrales nunca lo están.',
  'from.refuse.stray-disc':
    'Esa posición es ilegal: la ficha de `{{square}}` está aislada del centro, así que ninguna jugada pudo ponerla ahí.',
};
