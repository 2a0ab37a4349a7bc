import type { sound as english } from '../en/sound.js';
import type { Translation } from '../translation.js';

export const sound: Translation<typeof english> = {
  'command.games.sound': 'Oye tus partidas en tu canal de voz, o deja de oírlas',
  'sound.on':
    'Sonido activado: tus partidas públicas en este servidor se oyen en {{channel}}. Se detiene si sales, si lo desactivas o tras {{minutes}} minutos sin jugadas.',
  'sound.off': 'Sonido desactivado para tus partidas.',
  'sound.full':
    'En el panel de sonidos de este servidor no caben mis cuatro sonidos, así que completo con los de Discord.',
  'sound.forbidden':
    'Aquí no puedo añadir mis sonidos, así que uso los de Discord. Para eso necesito **Crear expresiones**.',
  'sound.link':
    'Alguien con **Gestionar servidor** puede darme aquí todo lo que necesita el sonido: {{link}}',
  'sound.refuse.no-bot':
    'El sonido necesita un canal de voz en un servidor que haya añadido mi bot.',
  'sound.refuse.not-in-voice':
    'Entra primero en un canal de voz de este servidor y vuelve a intentarlo.',
  'sound.refuse.elsewhere':
    'Solo puedo estar en un canal de voz por servidor, y ya me escuchan en {{channel}}. Entra allí y vuelve a intentarlo.',
  'sound.refuse.permissions': 'En tu canal de voz me falta **{{permissions}}**.',
  'sound.refuse.no-soundboard': 'Un escenario no tiene panel de sonidos. Pasa a un canal de voz.',
  'sound.refuse.silenced':
    'Estoy silenciado o ensordecido en ese canal, así que Discord no reproduciría nada. Un moderador puede cambiarlo.',
  'sound.refuse.unanswered':
    'Discord no me dejó entrar en tu canal de voz. Si está lleno, prueba con otro.',
  'permission.Connect': 'Conectar',
  'permission.Speak': 'Hablar',
  'permission.UseSoundboard': 'Usar panel de sonidos',
  'door.sound': 'Sonido sí/no',
};
