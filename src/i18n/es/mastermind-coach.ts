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
  'coach.mastermind.contradiction':
    'Tu último intento contradecía la **fila {{number}}** ({{row}}). Si fuera el código, esa fila mostraría negras: {{black}}, blancas: {{white}}.',
  'coach.mastermind.best': 'Un intento óptimo es {{pegs}} `{{guess}}`.',
  'coach.mastermind.estimated': 'Según mi estimación, el mejor intento es {{pegs}} `{{guess}}`.',
  'coach.mastermind.sampled':
    'Prueba {{pegs}} `{{guess}}`. Hay demasiados códigos para probarlos todos, así que es el mejor de una muestra.',
  'coach.mastermind.totals': 'Buenos intentos: **{{good}} de {{total}}**.',
  'coach.mastermind.narrowed_one': '{{before}} → {{count}} código posible',
  'coach.mastermind.narrowed_other': '{{before}} → {{count}} códigos posibles',
  'coach.mastermind.figures': 'Intentos perdidos: {{lost}} · Suerte: {{luck}}',
  'coach.mastermind.better': 'Mejor: {{pegs}} `{{guess}}`',
  'coach.mastermind.key':
    'Los intentos perdidos son un promedio frente al mejor intento: 0 es perfecto. La suerte son los intentos que te ahorraron las clavijas.',
  'coach.mastermind.key-estimate': '≈ indica una estimación.',
  'coach.mastermind.key-sampled': 'Algunos intentos sugeridos son los mejores de una muestra.',
  'coach.mastermind.shortened':
    'Para detallar cada intento necesito aquí el permiso Insertar enlaces.',
  'coach.grade.best': 'Intento óptimo',
  'coach.grade.good': 'Buen intento',
  'coach.grade.loose': 'Intento impreciso',
  'coach.grade.wasted': 'Intento malgastado',
  'coach.fortune.lucky': 'Hubo suerte con las clavijas.',
  'coach.fortune.unlucky': 'No hubo suerte con las clavijas.',
  'coach.fortune.even': 'La suerte influyó poco.',
  'coach.review.mastermind': 'Análisis de Mastermind',
};
