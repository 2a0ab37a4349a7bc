import type { history as english } from '../en/history.js';
import type { Translation } from '../translation.js';

export const history: Translation<typeof english> = {
  'command.games.mine': 'Suas partidas em andamento, primeiro as que esperam por você',
  'command.games.history': 'Partidas terminadas, para analisar, rever ou exportar',
  'command.games.history.player': 'De quem são as partidas (padrão: as suas)',

  'match.against': '{{game}} contra {{opponent}}',
  'match.against-computer': '{{game}} contra o computador',
  'match.daily': '{{game}} do dia, {{date}}',

  'mine.title': 'Suas partidas em andamento',
  'mine.none':
    'Você não tem partidas em andamento. {{help}} mostra como começar uma, e {{history}} traz as que já terminaram.',
  'mine.your-move': '**Sua vez**',
  'mine.your-answer': '**Desafio para você**',
  'mine.their-move': 'Vez do adversário',
  'mine.their-answer': 'Desafio enviado',
  'mine.locked': 'Tópico trancado',

  'slow.reminder': '{{player}}, ainda é a sua vez. Seu tempo acaba {{time}}.',

  'preferences.slowPings': 'Avisos em partidas lentas',
  'preferences.slowPings.about':
    'O mesmo, só para partidas com relógio de uma hora ou mais. Mesmo com isto desativado, você recebe um lembrete antes de perder por tempo.',

  'history.title': 'Partidas terminadas',
  'history.own.none': '{{player}}, você ainda não tem partidas terminadas.',
  'history.own.note': 'Um problema do dia aparece quando o dia dele termina.',
  'history.other.none': '{{player}} não tem partidas terminadas que eu possa mostrar a você.',
  'history.other.note': 'Só aparecem partidas de canais que você pode ver aqui.',
  'history.won': 'Vitória',
  'history.lost': 'Derrota',
  'history.drawn': 'Empate',
  'history.no-result': 'Sem resultado',
  'history.rating': 'Rating {{after}} ({{change}})',
  'history.guesses_one': '{{count}} palpite',
  'history.guesses_other': '{{count}} palpites',
  'history.open': 'Abrir uma partida',
  'history.newer': 'Mais novas',
  'history.older': 'Mais antigas',
  'history.gone': 'Essa partida foi apagada, ou está em um canal que você não pode mais ver.',
  'history.export-all': 'Exportar todas',
  'history.export.done_one': '{{count}} partida de {{game}}.',
  'history.export.done_other': '{{count}} partidas de {{game}}, a partir da mais antiga.',
  'history.export.cut': 'É o máximo que cabe em um arquivo, então as mais antigas ficaram de fora.',
  'history.export.none':
    'Não há nada para exportar. Só vão para o arquivo as partidas de {{games}} com alguma jogada feita.',
  'history.export.no-attach':
    'Preciso da permissão Anexar arquivos aqui para enviar um arquivo. Peça a um admin, ou tente em outro canal.',
  'history.as': 'Com {{colour}}: {{score}}',
  'history.export.left-out':
    '{{game}} não tem formato de arquivo, então essas partidas ficam de fora.',
};
