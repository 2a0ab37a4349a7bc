import type { vote as english } from '../en/vote.js';
import type { Translation } from '../translation.js';

export const vote: Translation<typeof english> = {
  'command.vote': 'El canal juega contra la máquina y vota cada jugada',
  'command.vote.strength':
    'La fuerza de la máquina, de 1 a 20. Si no, sigue los resultados del servidor',
  'command.vote.minutes': 'Minutos para votar cada jugada, de 1 a 1440 (un día). Por defecto, 2',
  'door.vote': 'Partida por votos',
  'player.channel': 'El canal',
  'match.vote': '{{game}} por votos',
  'vote.open': 'La votación termina {{time}}',
  'vote.waiting': 'El próximo voto inicia el reloj',
  'vote.closed': 'La votación está cerrada',
  'vote.none': 'Aún no hay votos',
  'vote.how': 'Toca una casilla para votar o cambiar tu voto',
  'vote.chosen': 'El canal eligió `{{move}}`. Votos: {{votes}} de {{of}}',
  'vote.forced': '`{{move}}` era la única jugada del canal',
  'vote.cast': 'Votaste por `{{move}}`. Puedes cambiarlo hasta que termine la votación.',
  'vote.best': 'Mejores votantes, por las fichas que sus votos cedían en promedio:',
  'vote.voter_one': '{{player}}: cerca de {{loss}}, en {{count}} voto',
  'vote.voter_other': '{{player}}: cerca de {{loss}}, en {{count}} votos',
  'vote.next-strength': 'La próxima partida por votos del servidor será a **fuerza {{strength}}**.',
  'vote.refuse.dm': 'Una partida por votos necesita votantes. Empiézala en un servidor.',
  'vote.refuse.no-bot':
    'No soy miembro aquí, así que no podría jugar al terminar la votación. Pide a un admin que me añada.',
  'refuse.channels-game':
    'Esta partida es de todo el canal, así que un solo miembro no puede rendirse. Un moderador puede terminarla.',
  'undo.refuse.vote':
    'En una partida por votos no se deshace. Hasta que termine la votación, puedes votar por otra casilla.',
  'coach.refuse.hint-vote':
    'No hay pistas en una partida por votos. Podrás analizarla cuando termine.',
  'coach.refuse.review-vote': 'El canal aún vota en esa partida. Analízala cuando termine.',
  'coach.refuse.own-vote':
    'Esa es la posición, o casi, de una partida por votos en curso, que no tiene pistas. Vuelve a pedirlo cuando avance o termine.',
  'mine.voted': 'Ya votaste',
};
