import type { which as english } from '../en/which.js';
import type { Translation } from '../translation.js';

export const which: Translation<typeof english> = {
  'which.just-ended': 'Tu partida acaba de terminar: {{game}}',
  'which.group-goes-on': 'Tu partida ha terminado y los demás siguen jugando: {{game}}',
  'which.other-turn': 'Ahora también te toca en otra partida: {{game}}',
  'which.left-alone': 'Dejaste esto abierto hace un rato: {{game}}',
  'which.also': 'En curso aquí: {{game}}',
  'which.ask': '{{move}} no se ha jugado. ¿Dónde quieres jugarlo?',
  'which.nowhere': '{{move}} no se ha jugado, y ninguna partida de aquí lo admite ahora.',
  'which.channel': 'La partida del canal',
  'which.new': 'Nueva partida pública',
  'which.sent': '{{move}} va a la partida que elegiste.',
  'match.private': '{{game}} en privado',
  'mine.lobby': 'Esperando el inicio',
  'button.resume': 'Ver el tablero',
  'button.close': 'Cerrar',
  'button.private': 'Jugar en privado',
  'option.private': 'Jugar en un mensaje que solo ves tú, aparte de la partida del canal',
  'refuse.private-thread': 'Una partida privada no necesita hilo. Quita `private` o `thread`.',
  'refuse.private-with-member':
    'Solo tú verías una partida privada. Quita `private` para jugar con un miembro.',
  'refuse.busy-private':
    'Ya tienes esto en curso: {{game}}. Termínala o ríndete para empezar otra.',
  'refuse.busy-offer': 'Puedes empezar tu propia partida aparte.',
  'practice.closed': 'Cerrado.',
  'coach.refuse.hint-withheld':
    'No hay pistas en las lecciones ni al entrenar. Prueba una jugada: un fallo se explica y no cuesta puntos.',
};
