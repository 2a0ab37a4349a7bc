import type { training as english } from '../en/training.js';
import type { Translation } from '../translation.js';

export const training: Translation<typeof english> = {
  'command.othello.train': 'Repasa tus errores analizados, o ensaya una apertura, en privado',
  'command.othello.train.opening': 'El nombre de la apertura que quieres ensayar',
  'command.othello.train.colour': 'Tu color al ensayar la apertura',
  'train.title': 'Entrenamiento ({{due}} por repasar)',
  'train.task': 'Aquí fallaste en una partida. El tablero está girado: encuentra una buena jugada.',
  'train.comes-back': 'Volverá {{time}}.',
  'train.learnt': 'Este ya lo has aprendido, y no volverá.',
  'train.done': 'Era el último por repasar.',
  'train.none-due': 'No tienes errores por repasar. El siguiente volverá {{time}}.',
  'train.none':
    'No tienes errores que repasar. Termina una partida y usa {{review}}: los peores volverán aquí.',
  'drill.title': 'Ensayo de apertura',
  'drill.unknown':
    'Ninguna apertura se llama {{text}}. Escribe unas letras y elige una de la lista.',
  'drill.again': 'Otra vez',
  'drill.as-black': 'Con negras',
  'drill.as-white': 'Con blancas',
  'train.door': 'Mis errores de {{game}}',
  'stats.loss_one': 'Pérdida media {{loss}} en {{count}} partida analizada',
  'stats.loss_other': 'Pérdida media {{loss}} en {{count}} partidas analizadas',
  'stats.loss.trend': 'Con el tiempo: {{losses}}',
  'stats.loss.opening': 'Apertura {{loss}}',
  'stats.loss.middle': 'Medio juego {{loss}}',
  'stats.loss.ending': 'Final {{loss}}',
  'stats.loss.costliest': 'Lo que más cuesta: {{topic}} (fichas perdidas: {{discs}})',
  'puzzle.button.theme': 'Problemas: {{topic}}',
  'option.theme': 'Solo problemas de este tema',
};
