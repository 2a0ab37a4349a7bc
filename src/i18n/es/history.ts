import type { history as english } from '../en/history.js';
import type { Translation } from '../translation.js';

export const history: Translation<typeof english> = {
  'command.games.mine': 'Tus partidas en curso, primero las que te esperan',
  'command.games.history': 'Partidas terminadas, para analizar, repetir o exportar',
  'command.games.history.player': 'De quién son las partidas (tuyas si no eliges)',

  'match.against': '{{game}} contra {{opponent}}',
  'match.against-computer': '{{game}} contra la máquina',
  'match.daily': '{{game}} del día, {{date}}',

  'mine.title': 'Tus partidas en curso',
  'mine.none':
    'No tienes partidas en curso. {{help}} explica cómo empezar una, y en {{history}} están las terminadas.',
  'mine.your-move': '**Te toca**',
  'mine.your-answer': '**Te han retado**',
  'mine.their-move': 'Le toca al rival',
  'mine.their-answer': 'Reto enviado',
  'mine.locked': 'Hilo bloqueado',

  'slow.reminder': '{{player}}, todavía te toca jugar. Tu tiempo se acaba {{time}}.',

  'preferences.slowPings': 'Avisos en partidas lentas',
  'preferences.slowPings.about':
    'Lo mismo, solo con relojes de una hora o más. Aunque lo desactives, recibes un recordatorio antes de perder por tiempo.',

  'history.title': 'Partidas terminadas',
  'history.own.none': '{{player}}, aún no tienes partidas terminadas.',
  'history.own.note': 'Un reto diario aparece cuando termina su día.',
  'history.other.none': '{{player}} no tiene partidas terminadas que mostrarte.',
  'history.other.note': 'Solo aparecen las partidas de los canales que puedes ver aquí.',
  'history.won': 'Victoria',
  'history.lost': 'Derrota',
  'history.drawn': 'Empate',
  'history.no-result': 'Sin resultado',
  'history.rating': 'Puntuación {{after}} ({{change}})',
  'history.guesses_one': '{{count}} intento',
  'history.guesses_other': '{{count}} intentos',
  'history.open': 'Abrir una partida',
  'history.newer': 'Recientes',
  'history.older': 'Antiguas',
  'history.gone': 'Esa partida se ha borrado, o está en un canal que ya no puedes ver.',
  'history.export-all': 'Exportar todo',
  'history.export.done_one': '{{count}} partida de {{game}}.',
  'history.export.done_other':
    '{{count}} partidas de {{game}}, de la más antigua a la más reciente.',
  'history.export.cut': 'No caben más en un archivo, así que faltan las más antiguas.',
  'history.export.none':
    'No hay nada que exportar. Solo se exportan las partidas de {{games}} con alguna jugada.',
  'history.export.no-attach':
    'Necesito aquí el permiso Adjuntar archivos. Pídeselo a un administrador, o prueba en otro canal.',
  'history.as': 'Con {{colour}}: {{score}}',
  'history.export.left-out':
    '{{game}} no tiene formato de archivo, así que sus partidas no se incluyen.',
};
