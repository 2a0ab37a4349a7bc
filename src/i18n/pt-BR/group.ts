import type { group as english } from '../en/group.js';
import type { Translation } from '../translation.js';

export const group: Translation<typeof english> = {
  'group.join': 'Entrar',
  'group.leave': 'Sair',
  'group.start': 'Começar',
  'group.manage': 'Gerenciar',
  'group.show': 'Mostrar aqui',
  'group.players_one': '{{count}} jogador',
  'group.players_other': '{{count}} jogadores',
  'group.lobby':
    'Para {{least}} a {{most}} jogadores. Quem organiza dá a largada. A sala fecha {{time}}.',
  'group.ended.cancelled': 'O evento foi cancelado.',
  'group.ended.unstarted': 'Ninguém deu a largada a tempo.',
  'group.ended.gone': 'Não foi possível continuar.',
  'group.leave.ask':
    'Sair? Você desiste de qualquer partida que esteja jogando no evento, e não pode voltar.',
  'group.leave.confirm': 'Sim, sair',
  'group.leave.done': 'Você saiu.',
  'group.manage.ask':
    'Remova um jogador, ou cancele para todos. As partidas afetadas terminam sem valer rating, e nada disso pode ser desfeito.',
  'group.remove': 'Remover um jogador',
  'group.removed': '{{player}} está fora.',
  'group.cancel': 'Cancelar para todos',
  'group.cancelled': 'Evento cancelado: {{title}} em {{channel}}.',
  'group.refuse.busy':
    '{{title}}: já há um evento desses aqui, e cada canal só comporta um por vez. {{link}}',
  'group.refuse.over': 'Isso já terminou, então nada mudou.',
  'group.refuse.stale': 'As coisas já avançaram, então nada mudou.',
  'group.refuse.started': 'Já começou. Você pode entrar da próxima vez.',
  'group.refuse.joined': 'Você já entrou.',
  'group.refuse.not-joined': 'Só quem está participando pode sair ou ser removido.',
  'group.refuse.full': 'Está lotado, com {{most}} jogadores. Você pode entrar se alguém sair.',
  'group.refuse.too-few':
    'São necessários pelo menos {{least}} jogadores. Espere mais gente entrar.',
  'group.refuse.not-the-host': 'Só quem organiza, {{host}}, ou a moderação pode fazer isso.',
  'group.refuse.own-game':
    'Isso encerraria sem resultado uma partida sua que vale rating. Termine-a ou desista antes, ou peça à moderação.',
  'end.time-up': 'O tempo acabou.',
  'group.summons': '{{players}}: a partida de vocês está pronta.',
  'group.refuse.ahead':
    'Você também está jogando, então não pode remover quem está à sua frente ou pode passar você com a partida em andamento, nem ganhar uma posição com uma remoção. Peça a alguém da moderação que não esteja jogando.',
  'group.results': 'Resultados',
  'group.refuse.playing':
    'Você joga neste torneio, então não pode encerrar as partidas dele. Peça a alguém da moderação que não esteja jogando.',
  'group.lobby.scheduled':
    'Para {{least}} a {{most}} jogadores. Começa automaticamente, com um lembrete pouco antes.',
  'group.refuse.left': 'Você já saiu e não pode entrar de novo.',
  'group.here': 'Estou aqui',
  'group.here.ask': '{{player}}: toque em “{{button}}” para vencer caso nenhuma jogada seja feita.',
  'group.here.noted': 'Anotado. Se o seu adversário não jogar a tempo, você vence.',
  'group.here.move': 'É a sua vez, e o seu tempo está correndo.',
  'end.absent': 'O tempo acabou sem nenhuma jogada e sem sinal do outro jogador. Ninguém pontua.',
};
