import type { coach as english } from '../en/coach.js';
import type { Translation } from '../translation.js';

export const coach: Translation<typeof english> = {
  'command.mastermind.challenge': 'Crie um código secreto para um membro, ou para mim, decifrar',
  'command.mastermind.challenge.opponent': 'Quem vai tentar decifrar seu código',
  'command.othello.hint': 'Veja em particular quanto vale cada jogada sua',
  'command.othello.review': 'Veja onde uma partida foi ganha e perdida',
  'command.othello.review.transcript': 'Uma partida de outro lugar, como f5d6c3',
  'command.othello.review.file': 'Partidas em texto, PGN, SGF, GGF, JSON ou WTHOR, até 2 MB',
  'command.othello.review.game': 'Qual partida analisar, se houver várias',
  'command.othello.replay': 'Reveja a partida em uma animação',
  'command.othello.export': 'Receba as jogadas para copiar e um arquivo GGF',

  'coach.button.review': 'Análise',
  'coach.button.replay': 'Replay',
  'coach.button.export': 'Exportar',
  'coach.button.steps': 'Passo a passo',
  'coach.button.move': 'Jogada {{number}}',
  'coach.button.first': 'Início',
  'coach.button.back': 'Voltar',
  'coach.button.next': 'Avançar',
  'coach.button.last': 'Fim',
  'coach.button.mistake': 'Próximo erro',
  'coach.button.again': 'Tentar de novo',

  'coach.hint.title': 'Dica',
  'coach.hint.why-not': 'Por que não {{move}}? {{reason}}',
  'coach.hint.key-exact': 'Cada número é sua vantagem final exata em peças, com jogo perfeito.',
  'coach.hint.key-estimate': 'Cada número estima sua vantagem final em peças.',
  'coach.assisted': 'Sua partida agora está marcada como jogada com ajuda.',

  'coach.challenge.title': 'Crie um código secreto',
  'coach.challenge.label': 'Seu código de quatro pinos',
  'coach.challenge.wrong-length':
    'Um código tem {{pegs}} pinos e esse tem {{length}}, então nenhuma partida começou. As cores são {{colours}}.',
  'coach.challenge.unknown-colour':
    'Parte disso não é uma cor, então nenhuma partida começou. Escolha {{pegs}} pinos entre {{colours}}.',

  'coach.othello.best': 'A melhor jogada é **`{{square}}`** ({{value}}).',
  'coach.othello.value': '{{square}} {{value}}',
  'coach.othello.values': 'Valores: {{values}}.',

  'coach.verdict.title': 'Jogada {{number}}: as {{colour}} jogaram {{square}}',
  'coach.verdict.forced': 'Era a única jogada.',
  'coach.verdict.best': 'Não havia jogada melhor ({{value}}).',
  'coach.verdict.set': 'Esta jogada foi definida antes de a partida começar, então não é avaliada.',
  'coach.verdict.close':
    '`{{played}}` ({{playedValue}}) está perto demais de `{{square}}` ({{value}}) para eu chamar de erro.',
  'coach.verdict.lost-lead': 'A jogada **perdeu a vantagem**.',
  'coach.verdict.key-exact':
    'Cada número é a vantagem final exata das {{colour}} em peças, com jogo perfeito.',
  'coach.verdict.key-estimate': 'Cada número estima a vantagem final das {{colour}} em peças.',
  'coach.verdict.lost-exactly_one': 'A jogada custou exatamente **{{count}} peça**.',
  'coach.verdict.lost-exactly_other': 'A jogada custou exatamente **{{count}} peças**.',
  'coach.verdict.lost-about_one': 'A jogada custou cerca de **{{count}} peça**.',
  'coach.verdict.lost-about_other': 'A jogada custou cerca de **{{count}} peças**.',
  'coach.verdict.better':
    '**`{{square}}`** ({{value}}) era melhor que `{{played}}` ({{playedValue}}).',

  'coach.review.othello': 'Análise de Othello',
  'coach.review.of-running': 'Da partida ainda em andamento {{link}}',
  'coach.review.of-finished': 'Da partida que terminou {{time}} {{link}}',
  'coach.review.of-import': 'Da partida que você enviou',
  'coach.review.progress': 'Analisando a partida: jogada {{done}} de {{total}}…',
  'coach.review.average': '{{side}}: perda média de **{{loss}}** em peças por jogada',
  'coach.review.lost-exactly_one':
    '**Jogada {{number}}**: `{{square}}` custou {{count}} peça às {{colour}}. `{{better}}` era melhor.',
  'coach.review.lost-exactly_other':
    '**Jogada {{number}}**: `{{square}}` custou {{count}} peças às {{colour}}. `{{better}}` era melhor.',
  'coach.review.lost-about_one':
    '**Jogada {{number}}**: `{{square}}` custou cerca de {{count}} peça às {{colour}}. `{{better}}` era melhor.',
  'coach.review.lost-about_other':
    '**Jogada {{number}}**: `{{square}}` custou cerca de {{count}} peças às {{colour}}. `{{better}}` era melhor.',
  'coach.review.score': 'Placar final: **{{score}}**',
  'coach.review.score-so-far': 'Placar após a jogada {{number}}: **{{score}}**',
  'coach.review.costly': 'Os erros que mais custaram:',
  'coach.review.costly-side': 'Onde as {{colour}} mais perderam:',
  'coach.review.flawless': 'Não encontrei nenhum erro.',
  'coach.review.flawless-side': 'Não encontrei nenhum erro das {{colour}}.',
  'coach.review.lost-lead':
    '**Jogada {{number}}**: `{{square}}` custou a vantagem às {{colour}}, de {{from}} para {{to}}. `{{better}}` era melhor.',
  'coach.review.turning':
    'A partida virou na **jogada {{number}}**: `{{square}}` levou as {{colour}} de {{from}} para {{to}}.',
  'coach.review.graph-key': 'Acima da linha, a vantagem é das Pretas; abaixo, das Brancas.',
  'coach.review.leads': 'Vantagem das Pretas em peças: {{leads}}.',
  'coach.review.lead': '{{value}} após a jogada {{move}}',
  'coach.review.exact-from':
    'Os valores são exatos a partir da jogada {{number}}, e estimados antes dela.',
  'coach.review.all-estimates': 'Os valores são estimativas, salvo indicação em contrário.',

  'coach.replay.title': 'Replay de Othello',
  'coach.replay.alt': 'Uma animação da partida {{transcript}}.',
  'coach.export.live': 'A partida até agora:',
  'coach.export.finished': 'A partida inteira:',
  'coach.export.ggf': 'A maioria dos programas de Othello abre o arquivo GGF.',
  'coach.export.no-attach':
    'Para enviar também um arquivo GGF, preciso da permissão Anexar arquivos aqui.',
  'coach.export.member': 'Conta do Discord {{id}}',

  'coach.pick.found': 'Encontrei **{{count}} partidas**.',
  'coach.pick.unreadable_one': 'Não consegui ler {{count}} delas:',
  'coach.pick.unreadable_other': 'Não consegui ler {{count}} delas. Esta é a primeira:',
  'coach.pick.more':
    'A lista traz as {{listed}} primeiras. Para outra, envie o comando de novo com o número dela em `game`.',
  'coach.pick.choose': 'Escolha uma partida para analisar',
  'coach.pick.game': 'Partida {{number}}',
  'coach.pick.unfinished': 'Inacabada',

  'coach.file.too-large':
    'Esse arquivo passa de 2 MB. Envie um com menos partidas ou cole as jogadas.',
  'coach.file.elsewhere': 'Só abro arquivos enviados ao Discord. Anexe-o de novo.',
  'coach.file.failed': 'Não consegui baixar esse arquivo. Tente de novo ou cole as jogadas.',
  'coach.file.binary':
    'Isso não é um arquivo de texto nem um arquivo WTHOR. Salve a partida como texto, PGN, SGF ou GGF.',
  'coach.file.empty': 'Isso está vazio. Uma transcrição é assim: `f5d6c3`.',
  'coach.file.no-game': 'Não encontrei jogadas de Othello aí. Uma transcrição é assim: `f5d6c3`.',

  'coach.fault': 'Parei na **jogada {{move}}** da partida {{game}}, na linha {{line}}. {{reason}}',
  'coach.fault.occupied': '{{text}} é ilegal: a casa está ocupada.',
  'coach.fault.flips-nothing': '{{text}} é ilegal: não vira nenhuma peça.',
  'coach.fault.game-over': '{{text}} é ilegal: a partida já tinha terminado.',
  'coach.fault.needless-pass':
    '{{text}} é ilegal: esse jogador tinha jogada, então não podia passar.',
  'coach.fault.wrong-colour': '{{text}} é ilegal: era a vez do outro jogador.',
  'coach.fault.unreadable':
    '{{text}} não é uma casa de a1 a h8, um passe nem o número desta jogada.',
  'coach.fault.other-start':
    '{{text}} não é uma posição inicial, que tem 64 casas com o centro ocupado e o lado que joga.',
  'coach.fault.other-game': '{{text}} não é Othello comum.',
  'coach.fault.broken-record': 'O registro está danificado ou cortado em {{text}}.',

  'coach.refuse.at-work':
    'Ainda estou trabalhando nos seus pedidos anteriores. Peça de novo quando terminarem.',
  'coach.refuse.used-up':
    'Foi muita análise, e os outros também precisam de uma vez. Peça de novo em {{duration}}.',
  'coach.refuse.hint-duel':
    'Não há dicas em uma partida entre dois membros. Você pode analisá-la quando terminar.',
  'coach.refuse.review-duel':
    'Uma partida entre dois membros só pode ser analisada quando termina. Para uma partida anterior, toque em Análise no tabuleiro dela.',
  'coach.refuse.hint-private':
    'Sua partida particular aqui não tem dicas, para ser igual para todos.',
  'coach.refuse.hint-bystander':
    'Uma dica deixaria esta partida fora das estatísticas de quem joga, então cabe a eles pedir. Entre com um palpite primeiro.',
  'coach.refuse.review-private':
    'Sua partida particular aqui só pode ser analisada quando termina. Para uma partida anterior, toque em Análise no tabuleiro dela.',
  'coach.refuse.own-duel':
    'Essa posição é igual ou próxima à de uma partida sua contra um membro. Peça de novo quando ela tiver avançado ou terminado.',
  'coach.refuse.own-private':
    'Essa posição é igual ou próxima à de um problema que você está jogando, e que não tem dicas. Peça de novo quando ele terminar.',
  'coach.refuse.no-game':
    'Nenhuma partida de {{game}} terminou aqui ainda. Comece uma com {{start}}.',
  'coach.refuse.no-moves': 'Nenhuma jogada foi feita nessa partida, então não há o que mostrar.',
  'coach.refuse.no-attach':
    'Um replay é uma imagem, então preciso de **Anexar arquivos** aqui. Peça a um admin.',
  'coach.refuse.one-source': 'Informe `transcript` ou `file`, só um dos dois, e eu faço a análise.',
  'coach.refuse.no-such-game_one': 'Há só {{count}} partida aí. Não use `game`.',
  'coach.refuse.no-such-game_other':
    'Há só {{count}} partidas aí. Escolha um número menor em `game`.',
  'coach.refuse.own-closed':
    'Essa posição é igual ou próxima à de um problema que você fechou, e que vai voltar. Peça de novo depois de responder a um problema.',
  'coach.refuse.relay':
    'Esse lance não foi jogado: o computador responderia na posição de outra partida sua, que não tem dicas. Escolha outro lance ou espere essa partida avançar.',
  'coach.refuse.record-private':
    'Essa partida poderá ser exportada ou reproduzida quando terminar.',
  'coach.refuse.review-early':
    'Outros ainda procuram este código. Você poderá revisar sua corrida quando ela terminar.',
};
