import type { vote as english } from '../en/vote.js';
import type { Translation } from '../translation.js';

export const vote: Translation<typeof english> = {
  'command.vote': 'O canal joga contra o computador e vota em cada jogada',
  'command.vote.strength':
    'A força do computador, de 1 a 20. Sem ela, segue os resultados do servidor',
  'command.vote.minutes': 'Minutos para votar em cada jogada, de 1 a 1440 (um dia). Padrão: 2',
  'door.vote': 'Partida por voto',
  'player.channel': 'O canal',
  'match.vote': '{{game}} por voto',
  'vote.open': 'A votação termina {{time}}',
  'vote.waiting': 'O próximo voto inicia o relógio',
  'vote.closed': 'A votação está encerrada',
  'vote.none': 'Ainda sem votos',
  'vote.how': 'Toque em uma casa para votar ou mudar o voto',
  'vote.chosen': 'O canal escolheu `{{move}}`. Votos: {{votes}} de {{of}}',
  'vote.forced': '`{{move}}` era a única jogada do canal',
  'vote.cast': 'Você votou em `{{move}}`. Pode mudar até o fim da votação.',
  'vote.best': 'Melhores votantes, pelas peças que seus votos cediam em média:',
  'vote.voter_one': '{{player}}: cerca de {{loss}}, em {{count}} voto',
  'vote.voter_other': '{{player}}: cerca de {{loss}}, em {{count}} votos',
  'vote.next-strength': 'A próxima partida por voto do servidor será na **força {{strength}}**.',
  'vote.refuse.dm': 'Uma partida por voto precisa de votantes. Comece em um servidor.',
  'vote.refuse.no-bot':
    'Não sou membro aqui, então não conseguiria jogar ao fim da votação. Peça a um admin para me adicionar.',
  'refuse.channels-game':
    'Esta partida é do canal inteiro, então um só membro não pode desistir dela. A moderação pode encerrá-la.',
  'undo.refuse.vote':
    'Não dá para desfazer em uma partida por voto. Até o fim da votação, você pode votar em outra casa.',
  'coach.refuse.hint-vote':
    'Não há dicas em uma partida por voto. Você pode analisá-la quando terminar.',
  'coach.refuse.review-vote':
    'O canal ainda está votando nessa partida. Analise quando ela terminar.',
  'coach.refuse.own-vote':
    'Essa posição é igual ou próxima à de uma partida por voto em andamento, que não tem dicas. Peça de novo quando ela tiver avançado ou terminado.',
  'mine.voted': 'Você já votou',
};
