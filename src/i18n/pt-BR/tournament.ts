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
  'command.othello.tournament.name': 'O nome do torneio',
  'command.othello.tournament.season': 'A temporada para a qual ele conta. Um nome novo abre uma',
  'command.othello.tournament.starts':
    'Quando começa automaticamente, por exemplo: in 2h ou 2027-01-09 19:00 -03:00',
  'command.othello.tournament.games': 'Partidas por confronto: 1, ou 2 para uma com cada cor',
  'command.othello.tournament.opening': 'Dar a cada confronto um início aleatório e equilibrado',
  'command.othello.tournament.pause':
    'Esperar que quem organiza inicie cada rodada, em vez de um breve intervalo',
  'tournament.double': 'Uma partida com cada cor',
  'tournament.openings': 'Aberturas aleatórias equilibradas',
  'tournament.pauses': 'Quem organiza inicia cada rodada',
  'tournament.break': 'Um breve intervalo. A rodada {{next}} de {{rounds}} começa {{time}}.',
  'tournament.break.held':
    'Intervalo. A rodada {{next}} de {{rounds}} espera que quem organiza a inicie.',
  'tournament.late': 'Você ainda pode entrar e jogar a partir da próxima rodada.',
  'tournament.reminder': 'Um lembrete: começa {{time}}.',
  'tournament.missed-start':
    'Não começou na hora porque {{cause}}. As inscrições continuam abertas, e quem organiza pode iniciá-lo.',
  'tournament.missed-start.too-few': 'são precisos pelo menos {{least}} jogadores',
  'tournament.missed-start.away': 'eu estava fora do ar',
  'tournament.correct': 'Corrigir um resultado',
  'tournament.correct.ask': 'Qual partida? As pretas aparecem primeiro.',
  'tournament.correct.rule':
    'Qual resultado deve valer? Uma vitória conta 64–0, e os ratings não mudam. A classificação dirá que você corrigiu.',
  'tournament.correct.win': '{{player}} vence',
  'tournament.correct.draw': 'Empate',
  'tournament.correct.neither': 'Ninguém pontua',
  'tournament.correct.done': 'O resultado foi corrigido.',
  'tournament.correct.unchanged': 'Esse já é o resultado, então nada mudou.',
  'tournament.correct.too-late':
    'Um resultado só pode ser corrigido até o emparceiramento da rodada seguinte, ou por um dia após a última.',
  'tournament.correct.not-yours':
    'Só a moderação, ou quem organiza sem jogar, pode corrigir um resultado.',
  'tournament.corrections_one': '{{count}} resultado corrigido',
  'tournament.corrections_other': '{{count}} resultados corrigidos',
  'tournament.corrected': 'Rodada {{round}}: {{game}}, corrigido por {{member}}',
  'tournament.corrected.news': 'Um resultado foi corrigido, e isso muda o primeiro lugar.',
  'tournament.refuse.long-name':
    'O nome de um torneio ou de uma temporada pode ter no máximo {{most}} caracteres. Escolha um mais curto.',
  'starts.forms':
    'Escreva um prazo como `in 1h 30m`, ou um horário com o fuso, como `2027-01-09 19:00 +01:00` ou `tomorrow 7pm America/Chicago`.',
  'starts.unreadable': 'Não consigo ler {{typed}} como um horário nem como um prazo.',
  'starts.no-zone': '{{typed}} é ambíguo: falta o fuso horário, e o Discord não me informa o seu.',
  'starts.unknown-zone':
    'Não tenho certeza do fuso horário em {{typed}}. Uma sigla pode ser ambígua: informe a diferença para o UTC ou um lugar.',
  'starts.date-order':
    '{{typed}} é ambíguo: a ordem do dia e do mês muda de país para país. Ponha primeiro o ano e depois o mês.',
  'starts.no-such-time': 'A data ou o horário {{typed}} não existe.',
  'starts.clocks-change':
    '{{typed}} é ambíguo: com a mudança de horário, ocorre duas vezes ou nenhuma. Informe a diferença para o UTC em vez de um lugar.',
  'starts.past': '{{typed}} já passou.',
  'starts.too-far': 'Para {{typed}} falta mais de um ano, que é o limite.',
  'tournament.correct.own-gain':
    'Você não pode corrigir uma partida a seu favor. Peça a outra pessoa da moderação.',
};
