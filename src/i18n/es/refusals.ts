import type { refusals as english } from '../en/refusals.js';
import type { Translation } from '../translation.js';

export const refusals: Translation<typeof english> = {
  'upload.refused': 'Discord rechaza aquí mis archivos, así que esto va sin su imagen o archivo.',
  'button.channel': 'Jugar aquí',
  'thread.refused.permission':
    'Discord no me deja abrir un hilo. Un administrador puede comprobar que tengo **{{permission}}** aquí.',
  'thread.refused.slowed':
    'Discord limita el ritmo al que abro hilos. Podré abrir el siguiente {{time}}.',
  'thread.refused.name':
    'Discord rechaza hasta un nombre de hilo sencillo. Un administrador puede revisar las reglas de AutoMod del servidor.',
  'thread.refused.capped':
    'Este servidor ya tiene todos los hilos activos que Discord permite. Un moderador puede cerrar algunos.',
};
