import type { race as english } from '../en/race.js';
import type { Translation } from '../translation.js';

export const race: Translation<typeof english> = {
  'command.mastermind.race': 'Compite por descifrar el mismo código, cada cual en privado',
  'command.mastermind.race.time': 'Minutos de carrera (10 por defecto)',

  'race.title': 'Carrera de Mastermind',
  'race.terms':
    'Todos reciben el mismo código en privado, con {{guesses}} intentos y {{duration}}. Gana quien use menos intentos y, si hay empate, menos tiempo.',
  'race.running': 'La carrera está en marcha y termina {{time}}. Juega en tu tablero privado.',
  'race.key': 'Intentos usados y clavijas del último: {{key}}',
  'race.board': 'Mi tablero',
  'race.cracked_one': '{{count}} intento, {{duration}}',
  'race.cracked_other': '{{count}} intentos, {{duration}}',
  'race.unfinished': 'no terminó',
  'race.out-of-guesses': 'sin intentos',
  'race.out': 'fuera de la carrera',
  'race.final': 'Resultado final: carrera de Mastermind',
  'race.winner': '🏆 Gana {{player}}.',
  'race.no-winner': 'Nadie lo descifró.',
  'race.no-rows': 'Hay demasiadas filas para mostrarlas aquí. Las tuyas están en el análisis.',
  'race.see-results':
    'El mensaje de la carrera muestra el código y la clasificación cuando esta termina.',
  'race.joined': 'Te has unido a la próxima carrera: {{link}}',

  'race.refuse.not-racing': 'No tienes tablero en esta carrera. Puedes unirte a la próxima.',
  'race.refuse.dm':
    'Una carrera necesita al menos dos jugadores. Empiézala en un canal que otros vean.',
  'race.refuse.too-long':
    'Aquí solo puedo actualizar el mensaje de una carrera durante {{most}} minutos. Quita `time`.',
};
