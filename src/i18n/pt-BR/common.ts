import type { common as english } from '../en/common.js';
import type { Translation } from '../translation.js';

export const common: Translation<typeof english> = {
  'game.mastermind': 'Mastermind',
  'game.othello': 'Othello',

  'player.computer': 'O computador',
  'player.computer-level': 'Computador ({{level}})',
  'player.anyone': 'Qualquer pessoa',
  'player.forgotten': 'Um ex-jogador',

  'duration.days_one': '{{count}} dia',
  'duration.days_other': '{{count}} dias',
  'duration.hours': '{{count}} h',
  'duration.minutes': '{{count}} min',
  'duration.seconds': '{{count}} s',
  'list.separator': ', ',
  'number.decimal-mark': ',',

  'option.as': 'Uma imagem para o canal, ou texto só para você',
  'option.as.picture': 'imagem',
  'option.as.text': 'texto',
  'option.thread': 'Jogar em um tópico próprio',

  'board.started': 'Começou {{time}}',
  'board.deadline': 'O tempo acaba {{time}}',
  'board.clock-stopped': 'O relógio está parado',
  'board.played': 'Você jogou `{{move}}`.',
  'board.duration': 'Duração: {{duration}}',
  'board.assisted': 'Com ajuda: uma dica foi usada',
  'board.moved': '-# Continua abaixo: {{link}}',
  'board.moved-private': '-# Continua abaixo.',
  'board.last-game': 'Não há partida em andamento aqui. Foi assim que a última terminou.',
  'board.your-turn': '{{player}}, é a sua vez.',

  'button.hint': 'Dica',
  'button.resign': 'Desistir',
  'button.rematch': 'Revanche',
  'button.thread': 'Jogar em um tópico',

  'end.resigned': '{{player}} desistiu.',
  'end.idle': 'A partida expirou após {{duration}} sem jogadas.',
  'end.clock': '{{player}} ficou sem tempo.',
  'end.replaced': 'A partida ficou parada, e uma nova tomou o lugar dela.',
  'end.moderator': 'A moderação encerrou a partida.',
  'end.gone': 'A partida não pôde continuar.',

  'resign.ask': 'Desistir? {{game}}',
  'resign.ask-daily': 'Desistir? {{game}}. É a sua única tentativa.',
  'resign.confirm': 'Sim, desistir',
  'resign.cancel': 'Continuar jogando',
  'resign.done': 'Você desistiu.',
  'resign.kept': 'A partida continua.',
  'resign.withdrawn': 'O desafio foi cancelado.',

  'refuse.failed':
    'Algo deu errado do meu lado, e isso não funcionou. Sua partida está como estava; tente de novo, por favor.',
  'refuse.unsure':
    'Perdi o contato com meu banco de dados bem nessa hora, então não sei se isso funcionou. Confira o tabuleiro antes de tentar de novo.',
  'refuse.unknown': 'Não conheço mais esse comando ou botão. {{help}} mostra o que sei fazer.',
  'refuse.flood': 'São muitos comandos de uma vez. Tente de novo em {{duration}}.',
  'refuse.no-game': 'Não há partida de {{game}} em andamento aqui. Comece uma com {{start}}.',
  'refuse.over': 'Essa partida terminou. Comece outra com {{start}}.',
  'refuse.own-game':
    'Você está jogando essa partida, então não pode encerrá-la sem resultado. Desista, ou peça a outra pessoa da moderação.',
  'refuse.stale': 'A partida já avançou, então nada mudou. Use o tabuleiro mais recente.',
  'refuse.not-accepted': 'O desafio ainda não foi aceito. A partida começa assim que for.',
  'refuse.not-a-player':
    'Você não está nesta partida. Use {{start}} para ter a sua, aqui ou em um tópico.',
  'refuse.not-your-turn': 'Não é a sua vez. {{player}} joga agora.',
  'refuse.not-invited': 'Este desafio é para outra pessoa. Faça o seu com {{start}}.',
  'refuse.not-the-host': 'Este desafio é aberto a todos, então só quem o criou pode cancelá-lo.',
  'refuse.only-watching': 'Só quem jogou nesta partida pode desistir dela.',
  'refuse.own-challenge': 'Este desafio é seu. Outra pessoa precisa aceitá-lo.',
  'refuse.nothing-to-undo': 'Você ainda não jogou, então não há o que desfazer.',
  'refuse.busy': 'Já há uma partida de {{game}} em andamento aqui: {{link}}',
  'refuse.busy-replaceable': 'Se ninguém jogar, qualquer pessoa poderá substituí-la {{time}}.',
  'refuse.rematch-gone':
    'Seu adversário não está mais disponível. Comece outra partida com {{start}}.',
  'refuse.opponent-self': 'Não dá para jogar contra você. Escolha outra pessoa.',
  'refuse.opponent-bot': 'Outros bots não podem jogar. Escolha um membro, ou jogue comigo.',
  'refuse.opponent-unseen':
    'Você não tem **Usar aplicativos externos** aqui, então só você vê minhas respostas, e um adversário nunca veria a partida. Jogue contra mim, ou peça essa permissão a um admin.',
  'refuse.opponent-dm': 'Ninguém mais vê esta conversa. Faça o desafio em um servidor.',

  'thread.name': '{{game}}: {{name}}',
  'thread.name-duel': '{{game}}: {{name}} x {{rival}}',
  'thread.answer': 'Responda aqui: {{thread}}',
  'thread.opened': 'Sua partida está pronta em {{thread}}.',
  'thread.no-bot':
    'Estou instalado na sua conta, não neste servidor, então não posso abrir um tópico. Não use `thread`.',
  'thread.wrong-channel': 'Este tipo de canal não tem tópicos. Para jogar aqui, não use `thread`.',
  'thread.no-permission':
    'Para jogar em um tópico, preciso de **{{permissions}}** aqui. Peça a um admin, ou não use `thread`.',
  'thread.failed': 'O Discord não abriu o tópico agora. Tente de novo, ou jogue no canal.',

  'absent.server':
    'Este servidor tem meus comandos, mas não meu bot, então só posso responder: sem relógios, tópicos nem resultados do dia. Alguém com **Gerenciar servidor** pode adicionar o bot aqui: {{link}}',
  'absent.thread':
    'Não fui adicionado a este tópico privado, então só posso responder. Mencione {{bot}} em uma mensagem aqui para me adicionar.',
  'absent.no-clock':
    'Eu não conseguiria anunciar uma derrota por tempo aqui. Por enquanto, não use `clock` nem `time`.',
  'absent.no-thread': 'Não posso abrir um tópico aqui. Por enquanto, não use `thread`.',

  'permission.note':
    'Sua partida está salva, mas me falta uma permissão aqui. Um admin pode resolver.',
  'permission.line': '**{{name}}**: {{cost}}',
  'permission.ViewChannel': 'Ver canal',
  'permission.ViewChannel.cost':
    'Não consigo atualizar um tabuleiro após 15 minutos nem anunciar uma derrota por tempo. Torneios e lembretes param.',
  'permission.SendMessages': 'Enviar mensagens',
  'permission.SendMessages.cost':
    'Não consigo anunciar uma derrota por tempo nem publicar os resultados do dia. Torneios e lembretes param.',
  'permission.SendMessagesInThreads': 'Enviar mensagens em tópicos',
  'permission.SendMessagesInThreads.cost':
    'Não consigo publicar um tabuleiro em um tópico por conta própria. Torneios e lembretes param.',
  'permission.EmbedLinks': 'Inserir links',
  'permission.EmbedLinks.cost': 'Tabuleiros e placares ficam em texto simples.',
  'permission.AttachFiles': 'Anexar arquivos',
  'permission.AttachFiles.cost':
    'Os tabuleiros aparecem em texto, e não em imagem. **Exportar todas** não consegue enviar o arquivo.',
  'permission.CreatePublicThreads': 'Criar tópicos públicos',
  'permission.CreatePublicThreads.cost':
    'Uma partida não pode ter um tópico próprio. Não dá para organizar torneios.',
};
