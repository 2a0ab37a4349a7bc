import type { tournament as english } from '../en/tournament.js';
import type { Translation } from '../translation.js';

export const tournament: Translation<typeof english> = {
  'command.othello.tournament': 'Organize um torneio neste canal',
  'command.othello.tournament.format':
    'Como os jogadores são emparceirados (padrão: todos contra todos)',
  'command.othello.tournament.rounds':
    'Para o suíço: quantas rodadas (padrão: o bastante para o número de jogadores)',
  'command.othello.tournament.time':
    'Minutos que cada jogador tem para uma partida inteira (20, se você não definir um limite)',
  'tournament.option.round-robin': 'todos contra todos (2 a 12 jogadores)',
  'tournament.option.swiss': 'suíço (4 a 64 jogadores)',
  'tournament.title': 'Torneio de Othello',
  'tournament.round-robin': 'Todos contra todos',
  'tournament.swiss': 'Sistema suíço',
  'tournament.rounds_one': '{{count}} rodada',
  'tournament.rounds_other': '{{count}} rodadas',
  'tournament.round': 'Rodada {{round}} de {{rounds}}',
  'tournament.thread': 'Rodada {{round}}: {{black}} – {{white}}',
  'tournament.standings': 'Classificação',
  'tournament.final-standings': 'Classificação final',
  'tournament.key': 'Pontos · quociente Brightwell · peças',
  'tournament.withdrawn': 'saiu',
  'tournament.live': 'Partidas em andamento',
  'tournament.winner': '{{players}} vence o torneio.',
  'tournament.winners': '{{players}} dividem o primeiro lugar.',
  'tournament.cut-short':
    'Terminou após a rodada {{round}} de {{rounds}}, pois não foi possível emparceirar outra.',
  'tournament.blocked': 'As partidas sem tópico esperam, e eu continuo tentando por uma semana.',
  'tournament.alt.round-robin':
    'Tabela cruzada. Em cada linha, vitórias (+), derrotas (−) e empates (=), com a linha do adversário e as peças. {{rows}}',
  'tournament.alt.swiss':
    'Tabela cruzada. Em cada linha, vitórias (+), derrotas (−) e empates (=) por rodada, com a linha do adversário. {{rows}}',
  'tournament.alt.long': 'Tabela cruzada. O botão “{{button}}” traz todos os resultados em texto.',
  'tournament.button.games': 'Todas as partidas',
  'tournament.button.table': 'Tabela em CSV',
  'tournament.export.games': 'Todas as partidas jogadas, em GGF.',
  'tournament.export.table': 'A tabela, com os resultados de cada rodada.',
  'tournament.refuse.rounds':
    'No todos contra todos, cada par se enfrenta uma vez, o que já define as rodadas. Não use `rounds`, ou escolha o suíço.',
  'tournament.refuse.no-threads':
    'Cada partida precisa de um tópico, e não posso abrir nenhum aqui. Use um canal de texto em que eu tenha **{{permission}}**, em um servidor que tenha me adicionado.',
  'tournament.refuse.permission':
    'Para organizar um torneio, preciso de **{{permissions}}** aqui. Peça a um admin, ou use outro canal.',
  'tournament.refuse.no-attach':
    'Para enviar um arquivo, preciso de **Anexar arquivos** aqui. Peça a um admin.',
  'tournament.refuse.no-games':
    'Nenhuma jogada foi feita neste torneio, então não há partidas para enviar.',
  'tournament.key.row': '#: linha na tabela cruzada',
  'tournament.no-winner': 'Terminou, sem um vencedor isolado.',
};
