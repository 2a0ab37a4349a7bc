import type { coach as english } from '../en/coach.js';
import type { Translation } from '../translation.js';

export const coach: Translation<typeof english> = {
  'command.mastermind.challenge': 'Elige un código secreto para que lo descifre un miembro, o yo',
  'command.mastermind.challenge.opponent': 'Quién intentará descifrar tu código',
  'command.othello.hint': 'Mira en privado cuánto vale cada una de tus jugadas',
  'command.othello.review': 'Mira dónde se decidió una partida',
  'command.othello.review.transcript': 'Una partida jugada en otro sitio, por ejemplo f5d6c3',
  'command.othello.review.file': 'Partidas en texto, PGN, SGF, GGF, JSON o WTHOR, de hasta 2 MB',
  'command.othello.review.game': 'Qué partida analizar, si hay varias',
  'command.othello.replay': 'Vuelve a ver la partida como animación',
  'command.othello.export': 'Obtén las jugadas para copiar y un archivo GGF',

  'coach.button.review': 'Analizar',
  'coach.button.replay': 'Repetición',
  'coach.button.export': 'Exportar',
  'coach.button.steps': 'Jugada a jugada',
  'coach.button.move': 'Jugada {{number}}',
  'coach.button.first': 'Inicio',
  'coach.button.back': 'Atrás',
  'coach.button.next': 'Siguiente',
  'coach.button.last': 'Final',
  'coach.button.mistake': 'Siguiente error',
  'coach.button.again': 'Volver a intentarlo',

  'coach.hint.title': 'Pista',
  'coach.hint.why-not': '¿Por qué no {{move}}? {{reason}}',
  'coach.hint.key-exact': 'Cada número es tu ventaja final exacta en fichas, con juego perfecto.',
  'coach.hint.key-estimate': 'Cada número estima tu ventaja final en fichas.',
  'coach.assisted': 'Tu partida queda marcada como jugada con ayuda.',

  'coach.challenge.title': 'Elige un código secreto',
  'coach.challenge.label': 'Tu código de cuatro fichas',
  'coach.challenge.wrong-length':
    'Un código tiene {{pegs}} fichas y ese tiene {{length}}, así que la partida no empezó. Los colores son {{colours}}.',
  'coach.challenge.unknown-colour':
    'Ese código contiene algo que no es un color, así que la partida no empezó. Elige {{pegs}} fichas entre {{colours}}.',

  'coach.othello.best': 'La mejor jugada es **`{{square}}`** ({{value}}).',
  'coach.othello.value': '{{square}} {{value}}',
  'coach.othello.values': 'Valores: {{values}}.',

  'coach.verdict.title': 'Jugada {{number}}: las {{colour}} jugaron {{square}}',
  'coach.verdict.forced': 'Era la única jugada posible.',
  'coach.verdict.best': 'Fue una jugada óptima ({{value}}).',
  'coach.verdict.set': 'Esta jugada estaba fijada antes de empezar, así que no se juzga.',
  'coach.verdict.close':
    '`{{played}}` ({{playedValue}}) queda demasiado cerca de `{{square}}` ({{value}}) para llamarla un error.',
  'coach.verdict.lost-lead': '**Costó la ventaja**.',
  'coach.verdict.key-exact':
    'Cada número es la ventaja final exacta de las {{colour}} en fichas, con juego perfecto.',
  'coach.verdict.key-estimate': 'Cada número estima la ventaja final de las {{colour}} en fichas.',
  'coach.verdict.lost-exactly_one': 'Costó exactamente **{{count}} ficha**.',
  'coach.verdict.lost-exactly_other': 'Costó exactamente **{{count}} fichas**.',
  'coach.verdict.lost-about_one': 'Costó cerca de **{{count}} ficha**.',
  'coach.verdict.lost-about_other': 'Costó cerca de **{{count}} fichas**.',
  'coach.verdict.better':
    '**`{{square}}`** ({{value}}) era mejor que `{{played}}` ({{playedValue}}).',

  'coach.review.othello': 'Análisis de Othello',
  'coach.review.of-running': 'De la partida en curso {{link}}',
  'coach.review.of-finished': 'De la partida que terminó {{time}} {{link}}',
  'coach.review.of-import': 'De la partida que enviaste',
  'coach.review.progress': 'Analizando la partida: jugada {{done}} de {{total}}…',
  'coach.review.average': 'Las {{side}} perdieron en promedio **{{loss}}** fichas por jugada',
  'coach.review.lost-exactly_one':
    '**Jugada {{number}}**: `{{square}}` costó {{count}} ficha a las {{colour}}. Era mejor `{{better}}`.',
  'coach.review.lost-exactly_other':
    '**Jugada {{number}}**: `{{square}}` costó {{count}} fichas a las {{colour}}. Era mejor `{{better}}`.',
  'coach.review.lost-about_one':
    '**Jugada {{number}}**: `{{square}}` costó cerca de {{count}} ficha a las {{colour}}. Era mejor `{{better}}`.',
  'coach.review.lost-about_other':
    '**Jugada {{number}}**: `{{square}}` costó cerca de {{count}} fichas a las {{colour}}. Era mejor `{{better}}`.',
  'coach.review.score': 'Resultado final: **{{score}}**',
  'coach.review.score-so-far': 'Marcador tras la jugada {{number}}: **{{score}}**',
  'coach.review.costly': 'Los errores más costosos:',
  'coach.review.costly-side': 'Donde más perdieron las {{colour}}:',
  'coach.review.flawless': 'No encontré ningún error.',
  'coach.review.flawless-side': 'No encontré ningún error de las {{colour}}.',
  'coach.review.lost-lead':
    '**Jugada {{number}}**: `{{square}}` costó la ventaja a las {{colour}}, de {{from}} a {{to}}. Era mejor `{{better}}`.',
  'coach.review.turning':
    'La partida cambió en la **jugada {{number}}**: `{{square}}` llevó a las {{colour}} de {{from}} a {{to}}.',
  'coach.review.graph-key':
    'Por encima de la línea van ganando las negras; por debajo, las blancas.',
  'coach.review.leads': 'Ventaja de las negras en fichas: {{leads}}.',
  'coach.review.lead': '{{value}} tras la jugada {{move}}',
  'coach.review.exact-from':
    'Los valores son exactos desde la jugada {{number}}; los anteriores son estimaciones.',
  'coach.review.all-estimates': 'Los valores son estimaciones, salvo que se indique lo contrario.',

  'coach.replay.title': 'Repetición de Othello',
  'coach.replay.alt': 'Una animación de la partida {{transcript}}.',
  'coach.export.live': 'La partida hasta ahora:',
  'coach.export.finished': 'La partida completa:',
  'coach.export.ggf': 'La mayoría de los programas de Othello abren el archivo GGF.',
  'coach.export.no-attach':
    'Para incluir un archivo GGF necesito aquí el permiso Adjuntar archivos.',
  'coach.export.member': 'Usuario de Discord {{id}}',

  'coach.pick.found': 'Encontré **{{count}} partidas**.',
  'coach.pick.unreadable_one': '{{count}} de ellas no se puede leer:',
  'coach.pick.unreadable_other': '{{count}} de ellas no se pueden leer. Esta es la primera:',
  'coach.pick.more':
    'La lista tiene las {{listed}} primeras. Para otra, envía de nuevo el comando con su número en `game`.',
  'coach.pick.choose': 'Elige una partida para analizar',
  'coach.pick.game': 'Partida {{number}}',
  'coach.pick.unfinished': 'Sin terminar',

  'coach.file.too-large':
    'Ese archivo supera los 2 MB. Envía uno con menos partidas o pega las jugadas.',
  'coach.file.elsewhere': 'Solo abro archivos subidos a Discord. Adjúntalo de nuevo.',
  'coach.file.failed': 'No pude descargar ese archivo. Inténtalo de nuevo o pega las jugadas.',
  'coach.file.binary':
    'Eso no es un archivo de texto ni una base WTHOR. Guarda la partida como texto, PGN, SGF o GGF.',
  'coach.file.empty': 'Eso está vacío. Una partida se escribe así: `f5d6c3`.',
  'coach.file.no-game': 'No encontré ahí jugadas de Othello. Una partida se escribe así: `f5d6c3`.',

  'coach.fault':
    'Me detuve en la **jugada {{move}}** de la partida {{game}}, en la línea {{line}}. {{reason}}',
  'coach.fault.occupied': '{{text}} es ilegal: la casilla está ocupada.',
  'coach.fault.flips-nothing': '{{text}} es ilegal: no voltea ninguna ficha.',
  'coach.fault.game-over': '{{text}} es ilegal: la partida ya había terminado.',
  'coach.fault.needless-pass': '{{text}} es ilegal: ese jugador tenía jugada y no podía pasar.',
  'coach.fault.wrong-colour': '{{text}} es ilegal: era el turno del otro jugador.',
  'coach.fault.unreadable':
    '{{text}} no es una casilla de a1 a h8, ni un pase, ni el número de esta jugada.',
  'coach.fault.other-start':
    '{{text}} no es una posición inicial, que tiene 64 casillas, el centro ocupado y el turno.',
  'coach.fault.other-game': '{{text}} no es Othello normal.',
  'coach.fault.broken-record': 'El registro está dañado o cortado en {{text}}.',

  'coach.refuse.at-work':
    'Sigo con tus peticiones anteriores. Vuelve a pedirlo cuando estén listas.',
  'coach.refuse.used-up':
    'Han sido muchos análisis y los demás también esperan su turno. Vuelve a pedirlo en {{duration}}.',
  'coach.refuse.hint-duel':
    'No hay pistas en una partida entre dos miembros. Podrás analizarla cuando termine.',
  'coach.refuse.review-duel':
    'Una partida entre dos miembros se puede analizar cuando termina. Para una anterior, toca Analizar en su tablero.',
  'coach.refuse.hint-private':
    'Tu partida privada de aquí no tiene pistas, para que sea igual para todos.',
  'coach.refuse.hint-bystander':
    'Una pista dejaría esta partida fuera del historial de sus jugadores, así que les toca a ellos pedirla. Haz antes un intento.',
  'coach.refuse.review-private':
    'Tu partida privada de aquí se podrá analizar cuando termine. Para una anterior, usa el botón de su tablero.',
  'coach.refuse.own-duel':
    'Esa es la posición, o casi, de una partida que juegas contra un miembro. Vuelve a pedirlo cuando tu partida avance o termine.',
  'coach.refuse.own-private':
    'Esa es la posición, o casi, de un reto que estás jugando y que no tiene pistas. Vuelve a pedirlo cuando termine.',
  'coach.refuse.no-game':
    'Aquí aún no ha terminado ninguna partida de {{game}}. Empieza una con {{start}}.',
  'coach.refuse.no-moves':
    'En esa partida no se hizo ninguna jugada, así que no hay nada que mostrar.',
  'coach.refuse.no-attach':
    'La repetición es una imagen, así que necesito **Adjuntar archivos** aquí. Pídeselo a un administrador.',
  'coach.refuse.one-source': 'Indica solo `transcript` o solo `file`, y haré el análisis.',
  'coach.refuse.no-such-game_one': 'Ahí solo hay {{count}} partida. Quita `game`.',
  'coach.refuse.no-such-game_other':
    'Ahí solo hay {{count}} partidas. Elige un número menor en `game`.',
  'coach.refuse.own-closed':
    'Esa es la posición, o casi, de un reto que cerraste y que volverá. Vuelve a pedirlo cuando hayas respondido a un reto.',
  'coach.refuse.relay':
    'Esa jugada no se hizo: la máquina respondería en la posición de otra partida tuya, que no tiene pistas. Elige otra jugada o espera a que esa partida avance.',
  'coach.refuse.record-private': 'Esa partida se podrá exportar o repetir cuando termine.',
  'coach.refuse.review-early':
    'Otros siguen buscando este código. Podrás revisar tu carrera cuando termine.',
};
