import type { admin as english } from '../en/admin.js';
import type { Translation } from '../translation.js';

export const admin: Translation<typeof english> = {
  'command.admin': 'Gestiona las partidas de este servidor',
  'command.admin.settings': 'Cambia cómo funcionan las partidas en este servidor',
  'command.admin.check': 'Mira qué permisos faltan en este canal',
  'command.admin.list': 'Muestra las partidas en curso en este servidor',
  'command.admin.end': 'Termina la partida de este canal, sin resultado',
  'command.admin.end.game': 'Qué juego terminar',

  'admin.refuse.not-in-server': 'Esto solo funciona en un servidor que me haya añadido.',
  'admin.refuse.settings': 'Necesitas el permiso **Gestionar servidor** para cambiar los ajustes.',
  'admin.refuse.moderate': 'Necesitas el permiso **Gestionar mensajes** o **Gestionar servidor**.',

  'check.fine': 'Tengo todos los permisos que necesito en este canal.',
  'check.missing': 'En este canal faltan estos permisos:',

  'list.title_one': '{{count}} partida en curso',
  'list.title_other': '{{count}} partidas en curso',
  'list.empty': 'No hay partidas en curso en este servidor.',
  'list.row': '**{{game}}** en {{channel}}: {{players}}, última jugada {{time}}',
  'list.more': '…y {{count}} más. Van primero las que llevan más tiempo inactivas.',
  'list.end': 'Terminar una partida',
  'list.ended': 'Terminé la partida de {{game}} en {{channel}}.',
  'list.already-over': 'Esa partida ya había terminado.',

  'settings.title': 'Ajustes de este servidor',
  'settings.animation': 'Animación',
  'settings.animation.about': 'Cómo se muestran las jugadas',
  'settings.animation.steps': 'por pasos (unas ediciones rápidas)',
  'settings.animation.smooth': 'fluida (un GIF que se ve una vez)',
  'settings.animation.off': 'ninguna',
  'settings.language': 'Idioma',
  'settings.language.about': 'Para los tableros y otros mensajes públicos',
  'settings.language.auto': 'el del servidor',
  'settings.level': 'Nivel predeterminado',
  'settings.level.about': 'La fuerza de la máquina en Othello, si el jugador no elige',
  'settings.idle': 'Límite de inactividad',
  'settings.idle.about': 'Cuánto puede estar una partida nueva sin jugadas',
  'settings.threads': 'Hilos por defecto',
  'settings.threads.about': 'Abre un hilo para cada partida iniciada con un comando start',
  'settings.daily': 'Resultados diarios',
  'settings.daily.blocked': '⚠️ No puedo publicar ahí sin el permiso **{{permission}}**.',
  'settings.daily.about':
    'Un canal para los resultados de ayer, una vez al día. Quítalo para detenerlos',
};
