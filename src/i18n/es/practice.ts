import type { practice as english } from '../en/practice.js';
import type { Translation } from '../translation.js';

export const practice: Translation<typeof english> = {
  'command.othello.puzzle': 'Resuelve el siguiente problema puntuado, en privado',
  'command.othello.learn': 'Lecciones breves, de las reglas al final, en privado',
  'help.learn':
    '¿Empiezas? {{learn}} te enseña con lecciones breves, y con {{puzzle}} puedes practicar.',

  'practice.solved': 'Resuelto',
  'practice.missed': 'Fallado',
  'practice.left': 'Sin terminar',
  'practice.next': 'Siguiente',
  'practice.again': 'Intentar de nuevo',
  'practice.right': '`{{square}}` es correcta.',
  'practice.answer': 'La jugada era `{{square}}`.',
  'practice.worse_one': '`{{played}}` es {{count}} ficha peor que `{{better}}`.',
  'practice.worse_other': '`{{played}}` es {{count}} fichas peor que `{{better}}`.',
  'practice.worse-about_one': '`{{played}}` es cerca de {{count}} ficha peor que `{{better}}`.',
  'practice.worse-about_other': '`{{played}}` es unas {{count}} fichas peor que `{{better}}`.',
  'practice.counts': '{{what}}: {{got}} con `{{played}}`, y {{instead}} con `{{better}}`.',

  'puzzle.title': 'Problema de Othello',
  'puzzle.rating': 'Puntuación en problemas {{rating}}',
  'puzzle.task.win': 'Encuentra la jugada que gana.',
  'puzzle.task.best': 'Una jugada es mucho mejor que las demás. Encuéntrala.',
  'puzzle.about': 'Tema: {{theme}} · Dificultad {{difficulty}}',
  'puzzle.not-played':
    'No tenías ningún problema abierto, así que esa jugada no se hizo. Aquí tienes uno nuevo.',
  'stats.puzzles':
    'Puntuación en problemas {{rating}} (resueltos: {{solved}}, fallados: {{missed}})',

  'retry.button': 'Reintentar',
  'retry.title': 'Reintento: error {{step}} de {{steps}}',
  'retry.task': 'La jugada {{number}} fue `{{square}}`. Encuentra una mejor.',
  'retry.holds': '`{{square}}` aguanta.',
  'retry.done': 'Ese era el último error de la partida.',
  'retry.play-on': 'Seguir jugando',
  'retry.none': 'El análisis no encontró ningún error que puedas reintentar.',
  'practice.loses-lead': '`{{played}}` pierde la ventaja que `{{better}}` conserva.',
  'puzzle.go-on.win': 'Bien hasta aquí. Ahora conserva la victoria.',
  'puzzle.go-on.best': 'Bien hasta aquí. De nuevo hay una jugada que destaca.',
  'retry.skip': 'Saltar',
};
