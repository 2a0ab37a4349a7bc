import type { records as english } from '../en/records.js';
import type { Translation } from '../translation.js';

export const records: Translation<typeof english> = {
  'command.mastermind.daily': 'Descifra el código de hoy, en privado',
  'command.othello.daily': 'Gana el final de hoy, en privado',
  'command.games.stats': 'Puntuaciones, resultados y rachas en este servidor',
  'command.games.stats.player': 'De quién son las estadísticas (las tuyas por defecto)',
  'command.games.leaderboard': 'Los mejores jugadores de este servidor',
  'command.games.leaderboard.game': 'Qué juego',
  'command.games.forget': 'Borra todo lo que guardo sobre ti',

  'result.rating': '{{player}} {{before}} → **{{after}}** ({{change}})',
  'result.unrated': 'No puntúa: {{reason}}',
  'result.uncounted': 'No cuenta en tus resultados: {{reason}}',
  'result.because.assisted': 'se usó una pista',
  'result.because.undone': 'se deshizo una jugada',
  'result.because.too-short': 'terminó antes de que jugaran los dos bandos',

  'daily.task': 'Solo una jugada gana. Encuéntrala y luego resiste ante una defensa perfecta.',
  'daily.move-found': 'Encontraste la única jugada ganadora, `{{square}}`.',
  'daily.move-missed': 'La única jugada ganadora era `{{square}}`.',
  'daily.solved': 'Resuelto',
  'daily.unsolved': 'Sin resolver',
  'daily.streak_one': 'Racha de {{count}} día',
  'daily.streak_other': 'Racha de {{count}} días',
  'daily.next': 'Próximo reto {{time}}',
  'daily.one-attempt': 'Tienes una oportunidad al día y ya usaste la de hoy. Así te fue.',
  'daily.share': 'Compartir',
  'daily.shared': 'Compartido',
  'daily.share.key': '🟩 en su sitio · 🔶 fuera de sitio',
  'daily.share.title': 'Pinflip, {{game}} del {{date}}',
  'daily.share.by': 'Jugado por {{player}}. Pruébalo con {{command}}',
  'daily.post.title': 'Resultados del {{date}}',
  'daily.post.today': 'Los retos de hoy están listos: {{commands}}',
  'daily.post.tally': 'Resuelto por {{solved}} de {{played}}',
  'daily.post.guesses_one': '{{player}} en {{count}} intento',
  'daily.post.guesses_other': '{{player}} en {{count}} intentos',

  'stats.title': 'Estadísticas',
  'stats.none': '{{player}} aún no tiene resultados aquí. Para jugar, mira {{help}}.',
  'stats.left-out': '{{game}} no cuenta {{games}}.',
  'stats.left-out.duels':
    'las partidas con pistas, jugadas deshechas, un inicio elegido o sin resultado, ni las que acabaron demasiado pronto',
  'stats.left-out.codes':
    'las victorias con pista, y las partidas sin resultado, con el código de un miembro, en modo difícil o con otras reglas que 4 fichas, 6 colores, 10 intentos y repeticiones',
  'stats.provisional':
    'Un ? marca una puntuación aún incierta: se basa en pocas partidas recientes.',
  'stats.refuse.dm': 'Las estadísticas de otros jugadores solo se pueden ver en un servidor.',
  'stats.rating': 'Puntuación **{{rating}}**, puesto {{rank}}',
  'stats.tally': '{{wins}} G, {{draws}} E, {{losses}} P',
  'stats.level': 'Contra el nivel {{level}}: {{tally}}',
  'stats.cracked': 'Códigos clásicos descifrados: **{{cracked}}** de {{played}}',
  'stats.average': 'Promedio de intentos: {{average}}',
  'stats.streak': 'Racha: {{current}} (récord: {{best}})',
  'stats.daily-streak': 'Racha diaria: {{current}} (récord: {{best}})',
  'stats.alt.rating': 'Un gráfico de la puntuación de {{game}}, de {{from}} a {{to}}.',
  'stats.alt.spread': 'Victorias en {{game}} según los turnos que costaron: {{bars}}.',
  'stats.alt.bar': '{{games}} en {{moves}}',

  'leaderboard.title': 'Clasificación de {{game}}',
  'leaderboard.empty.ratings':
    'Nadie tiene puntuación todavía. Termina una partida contra otro miembro.',
  'leaderboard.empty.codes': 'Nadie ha jugado aún a solas una partida clásica aquí.',
  'leaderboard.page': 'Página {{page}} de {{pages}}',
  'leaderboard.previous': 'Anterior',
  'leaderboard.next': 'Siguiente',
  'leaderboard.refuse.dm': 'Cada servidor tiene su clasificación. Prueba este comando en uno.',

  'forget.ask':
    'Esto borra tus puntuaciones, fuerza, resultados, rachas, progreso en las lecciones y preferencias en todos los servidores, y termina tus partidas en curso: un duelo puntuable cuenta como abandono. Tus rivales conservan sus resultados, sin tu nombre. No se puede deshacer.',
  'forget.confirm': 'Sí, borrar todo',
  'forget.cancel': 'Conservar mis datos',
  'forget.working': 'Borrando…',
  'forget.done':
    'Listo. Ya no guardo nada sobre ti. Los mensajes que ya están en Discord siguen ahí.',
  'forget.kept': 'No se borró nada.',
  'forget.failed': 'Algo falló antes de terminar. Vuelve a usar {{forget}}, por favor.',
  'result.because.provisional':
    'terminó antes de la jugada {{move}}, y la puntuación de quien perdió aún es incierta',
  'result.because.repeated':
    'terminó antes de la jugada {{move}}, como otra partida entre ambos en la última semana',
  'stats.early':
    'Una partida que termina antes de la jugada {{move}} no puntúa para nadie si quien pierde es nuevo o tiene un ?, o si ambos jugaron otra así en la última semana.',
  'command.games.leaderboard.period':
    'La última semana, el último mes o desde siempre (todo si no eliges)',
  'leaderboard.period.week': 'Últimos 7 días',
  'leaderboard.period.month': 'Últimos 30 días',
  'leaderboard.period.all': 'Desde siempre',
  'leaderboard.empty.period': 'Nadie terminó una partida que cuente en ese periodo.',
  'leaderboard.ratings': 'Puntuaciones',
  'leaderboard.breakers': 'Menos intentos',
  'leaderboard.breaker': '{{player}} **{{guesses}}** · descifrados: {{cracked}} de {{played}}',
  'leaderboard.par':
    'Promedio de intentos en partidas clásicas sin nadie más. Una derrota cuenta {{failure}}, y todos empiezan con {{games}} partidas de {{moves}}.',
  'stats.shared': 'Descifrados en grupo: {{cracked}} de {{played}}',
  'stats.skill_one': 'Habilidad {{skill}} en {{count}} partida',
  'stats.skill_other': 'Habilidad {{skill}} en las últimas {{count}} partidas',
  'forget.done-marked':
    'Listo. Hasta la medianoche UTC solo guardo una marca, sin tu identificador, de que se intentó el reto de hoy. Los mensajes que ya están en Discord siguen ahí.',
  'daily.used': 'Usaste el intento de hoy antes de borrar tus datos. El próximo llega {{time}}.',
  'refuse.others-turn': 'Llevas dos turnos seguidos. Deja jugar a otra persona, o sigue {{time}}.',
  'resign.for-yourself':
    'Te has rendido. La partida sigue hasta que se rindan todos los que han jugado.',
  'stats.race-rating': 'Puntuación en carreras **{{rating}}**, puesto {{rank}}',
  'leaderboard.races': 'Carreras',
  'leaderboard.empty.races': 'Nadie ha terminado aún una carrera puntuada aquí.',
  'race.early':
    'Dos jugadores no puntúan entre sí si alguno hizo menos de {{guesses}} intentos, y la puntuación de quien perdió aún es incierta o ya les pasó en la última semana.',
  'daily.not-played':
    'El reto de ayer ya se cerró, así que esa jugada no se hizo. Este es el de hoy.',
};
