import type { lessons as english } from '../en/lessons.js';
import type { Translation } from '../translation.js';

export const lessons: Translation<typeof english> = {
  'learn.menu': 'Aprenda Othello',
  'learn.intro':
    'Cada lição tem algumas posições para resolver com um toque. Seu progresso fica salvo.',
  'learn.all-done': 'Você concluiu todas as lições. {{puzzle}} tem treino sem fim.',
  'learn.choose': 'Escolha uma lição',
  'learn.title': 'Lição {{number}}: {{topic}} ({{step}}/{{steps}})',
  'learn.done': 'Lição concluída. A próxima: **{{topic}}**.',
  'learn.last-done': 'Você concluiu a última lição. Agora vêm os problemas com rating.',
  'learn.first-loss': 'Começando no Othello? Algumas lições curtas ajudam muito: `/othello learn`.',
  'learn.button.begin': 'Começar',
  'learn.button.continue': 'Continuar',
  'learn.button.menu': 'Lições',
  'learn.button.lesson': 'Lição: {{topic}}',

  'topic.flipping': 'Virar peças',
  'topic.skips': 'Passes e fim de jogo',
  'topic.corners': 'Cantos',
  'topic.stable': 'Peças estáveis',
  'topic.x-squares': 'Casas X',
  'topic.edges': 'Casas C e bordas',
  'topic.fewer': 'Peças só no fim',
  'topic.mobility': 'Mobilidade',
  'topic.quiet': 'Jogadas quietas',
  'topic.wedges': 'Cunhas',
  'topic.parity': 'Paridade',
  'topic.counting': 'Contar o final',

  'lesson.flipping':
    'Coloque uma peça de modo a cercar uma linha reta da outra cor entre ela e outra peça sua: na horizontal, na vertical ou na diagonal. Toda linha cercada vira para a sua cor.',
  'lesson.skips':
    'Quem não tem jogada válida passa a vez. Quando ninguém pode jogar, a partida termina, e vence quem tem mais peças.',
  'lesson.corners':
    'Uma peça no canto nunca pode ser cercada, então é sua para sempre. Tome os cantos, e não os ofereça.',
  'lesson.stable':
    'Uma peça que nunca pode ser virada é estável. Uma sequência contínua na borda, a partir de um canto seu, é estável e conta inteira no final.',
  'lesson.x-squares':
    'As casas X, `b2`, `g2`, `b7` e `g7`, são vizinhas dos cantos na diagonal. Enquanto o canto está vazio, uma peça ali serve de ponte para o adversário chegar a ele.',
  'lesson.edges':
    'As casas C, como `b1` e `a2`, ficam nas bordas, ao lado dos cantos. Uma peça ali pode ser atacada pela borda, e o canto cai junto com ela.',
  'lesson.fewer':
    'Só a contagem final importa, e o lado com mais peças costuma ser o que fica sem jogadas. Nem por isso vire o mínimo possível: importa mais quais peças você vira do que quantas.',
  'lesson.mobility':
    'Mobilidade é o número de jogadas que um jogador tem. Quem fica com poucas acaba fazendo uma ruim, então deixe poucas opções ao adversário.',
  'lesson.quiet':
    'Suas peças ao lado de casas vazias são a sua fronteira, e é dela que saem as jogadas do adversário. Uma jogada quieta vira só peças internas e mantém a fronteira pequena.',
  'lesson.wedges':
    'Uma peça jogada na borda entre duas do adversário é uma cunha. Com os dois lados ocupados, ela é difícil de virar e pode levar você a um canto.',
  'lesson.parity':
    'Perto do fim, as casas vazias se dividem em regiões, e a última jogada em cada uma tende a ficar com o que vira. Jogue primeiro em uma região ímpar, e em geral você também joga por último nela.',
  'lesson.counting':
    'Com poucas casas restando, não chute. Para cada ordem de jogadas, some as peças que você ganha e subtraia as que as respostas recuperam.',

  'ask.any-move': 'Toque em qualquer jogada válida.',
  'ask.most-directions': 'Vire peças no máximo de direções de uma só vez.',
  'ask.force-skip': 'Deixe o adversário sem jogada.',
  'ask.wipe-out': 'Termine a partida agora: vire todas as peças do adversário.',
  'ask.take-corner': 'Tome um canto.',
  'ask.deny-corner': 'Encontre a jogada após a qual o adversário não pode tomar um canto.',
  'ask.win-corner': 'Garanta um canto na sua próxima vez, seja qual for a resposta.',
  'ask.most-stable': 'Consiga o máximo de peças estáveis nas bordas.',
  'ask.avoid-x': 'Faça uma jogada fora das casas X de cantos vazios.',
  'ask.punish-x': 'O adversário acaba de ocupar uma casa X. Garanta esse canto na sua próxima vez.',
  'ask.avoid-c': 'Faça uma jogada fora das casas C de cantos vazios.',
  'ask.punish-c': 'O adversário acaba de ocupar uma casa C. Garanta esse canto na sua próxima vez.',
  'ask.fewest-replies': 'Deixe o adversário com o mínimo de jogadas.',
  'ask.quietest': 'Encontre a jogada quieta, que deixa você com a menor fronteira.',
  'ask.wedge': 'Faça uma cunha entre duas peças do adversário em uma borda.',
  'ask.odd-region': 'Vença jogando em uma região com um número ímpar de casas vazias.',
  'ask.win': 'Faça as contas e escolha a jogada que vence.',

  'count.directions': 'Direções viradas',
  'count.replies': 'Jogadas que restam ao adversário',
  'count.survivors': 'Peças do adversário restantes',
  'count.anchored': 'Peças em sequência a partir dos seus cantos',
  'count.frontier': 'Suas peças ao lado de casas vazias',
  'topic.openings': 'Aberturas',
  'topic.tempo': 'Tempo',
  'topic.diagonals': 'Diagonais',
  'topic.unbalanced': 'Bordas desequilibradas',
  'topic.sacrifices': 'Sacrifícios de canto',
  'topic.stoner': 'A armadilha Stoner',
  'lesson.openings':
    'No começo, mantenha suas peças juntas no meio e deixe a parte de fora para o adversário. As boas linhas têm nome, como Tiger e Rose, e `/othello train` treina qualquer uma delas.',
  'lesson.tempo':
    'Quando toda jogada prejudica, é melhor que a vez seja do adversário. Uma jogada que não abre nada de novo para ele devolve a vez: ela ganha um tempo. Procure-a nas bordas.',
  'lesson.diagonals':
    'Uma casa X é segura enquanto todas as peças da sua grande diagonal forem suas, pois o adversário não tem com que cercá-la. Uma só peça dele na diagonal a corta e abre o canto.',
  'lesson.unbalanced':
    'Cinco peças em uma borda, com uma casa vazia de um lado e duas do outro, estão desequilibradas. Ataque pela casa X junto às duas: se o adversário tomar esse canto, você faz uma cunha e ganha o outro.',
  'lesson.sacrifices':
    'Um canto só vale as peças que torna estáveis. Entregue-o quando receber mais em troca: uma cunha, um canto melhor ou a última jogada da região.',
  'lesson.stoner':
    'Primeiro ocupe a casa X na ponta aberta de uma borda fraca. Depois ataque essa borda, ameaçando o canto oposto. Para capturar sua peça, o adversário precisa virar também a casa X, então você ganha um canto de qualquer jeito.',
  'ask.flip-diagonal': 'Vire peças na diagonal.',
  'ask.collect': 'Agora tome o seu canto.',
  'ask.finish': 'Faça a última jogada e conte.',
  'ask.from-behind': 'Você está muito atrás em peças, e ainda pode vencer. Descubra como.',
  'ask.sound': 'Encontre uma jogada sólida, que um bom jogador poderia escolher.',
  'ask.tempo': 'Ganhe um tempo: não dê ao adversário nenhuma jogada que ele já não tenha.',
  'ask.hold-diagonal': 'Ocupe uma casa X de modo que todas as peças da diagonal sejam suas.',
  'ask.cut-diagonal':
    'O adversário domina uma diagonal a partir de uma casa X. Corte-a para chegar ao canto.',
  'ask.attack-five': 'Ataque a borda desequilibrada do adversário pela casa X.',
  'ask.offer-corner': 'Ofereça um canto ao adversário.',
  'ask.spring-trap':
    'Feche a armadilha: ataque a borda para ganhar um canto, seja qual for a resposta.',
  'learn.worked':
    'Por exemplo, suas peças se você começar por `{{square}}`: {{sum}}. É preciso ter 33 para vencer.',
  'learn.sum': 'Suas peças: {{sum}}.',
  'learn.won': 'Ninguém pode jogar, então a partida termina. Você vence por {{own}}–{{other}}.',
};
