import type { mastermindCoach as english } from '../en/mastermind-coach.js';
import type { Translation } from '../translation.js';

export const mastermindCoach: Translation<typeof english> = {
  'command.mastermind.hint': 'Recibe una pista en privado, paso a paso',
  'command.mastermind.review': 'Mira cuánta habilidad y cuánta suerte hubo en cada intento',
  'coach.button.check-guess': 'Revisar mi último intento',
  'coach.button.best-guess': 'Ver un intento óptimo',
  'coach.mastermind.codes-left_one': 'Queda **{{count}} código** que encaja con las clavijas.',
  'coach.mastermind.codes-left_other': 'Quedan **{{count}} códigos** que encajan con las clavijas.',
  'coach.mastermind.consistent':
    'Tu último intento encajaba con todas las filas anteriores. Bien pensado.',
  'coach.mastermind.probe':
    'Tu último intento no podía ser el código, pero fue un buen sondeo: no encontré ninguno mejor.',
  'coach.mastermind.best': 'Un intento óptimo es {{pegs}} `{{guess}}`.',
  'coach.mastermind.estimated': 'Según mi estimación, el mejor intento es {{pegs}} `{{guess}}`.',
  'coach.mastermind.sampled':
    'Prueba {{pegs}} `{{guess}}`. Hay demasiados códigos para probarlos todos, así que es el mejor de una muestra.',
  'coach.mastermind.narrowed_one': '{{before}} → {{count}} código posible',
  'coach.mastermind.narrowed_other': '{{before}} → {{count}} códigos posibles',
  'coach.mastermind.better': 'Mejor: {{pegs}} `{{guess}}`',
  'coach.mastermind.key':
    'La habilidad es 99 para un intento óptimo y 0 para un turno perdido. La suerte es 50 con clavijas normales.',
  'coach.mastermind.key-estimate': 'En una partida tan grande, ambas son estimaciones.',
  'coach.mastermind.key-sampled': 'Algunos intentos sugeridos son los mejores de una muestra.',
  'coach.grade.best': 'Intento óptimo',
  'coach.grade.good': 'Buen intento',
  'coach.grade.loose': 'Intento impreciso',
  'coach.grade.wasted': 'Intento malgastado',
  'coach.review.mastermind': 'Análisis de Mastermind',
  'coach.mastermind.scores': 'Habilidad {{skill}} · Suerte {{luck}}',
  'coach.mastermind.cause.guesses':
    'Lo que más pesó fue la elección de los intentos: costó unos {{turns}} turnos, sobre todo en la fila {{number}}.',
  'coach.mastermind.cause.good-luck':
    'Lo que más pesó fue la suerte: las clavijas ahorraron unos {{turns}} turnos.',
  'coach.mastermind.cause.bad-luck':
    'Lo que más pesó fue la mala suerte: las clavijas costaron unos {{turns}} turnos.',
  'coach.grade.won': 'Descifrado',
  'coach.grade.probe': 'Buen sondeo',
  'coach.mastermind.odds': 'Ganó, con una probabilidad de 1 entre {{codes}}.',
  'coach.mastermind.better-on-average': 'Mejor en promedio: {{pegs}} `{{guess}}`',
  'coach.mastermind.settles.code':
    'Es un sondeo: no puede ser el código, pero sus clavijas dejan solo uno.',
  'coach.mastermind.settles.place':
    'Es un sondeo: no puede ser el código, pero aclara la posición {{place}} y deja como mucho {{most}} códigos.',
  'coach.mastermind.settles.count':
    'Es un sondeo: no puede ser el código, pero aclara cuántas veces aparece el {{peg}} y deja como mucho {{most}} códigos.',
  'coach.mastermind.settles.nothing':
    'Es un sondeo: no puede ser el código, pero sus clavijas distinguen {{groups}} grupos de códigos.',
  'coach.mastermind.certain': 'El código era seguro tras la fila {{number}}.',
  'coach.mastermind.bots-line': 'Mi propia línea: {{guesses}}',
  'coach.mastermind.alt': 'Los intentos, cada uno con su habilidad: {{rows}}.',
  'coach.button.deduction': 'Ver una deducción',
  'coach.mastermind.proof': 'Por qué solo quedaba un código:',
  'coach.mastermind.sound': 'Todos los intentos fueron sólidos.',
};
