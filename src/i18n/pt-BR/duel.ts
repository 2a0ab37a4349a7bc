import type { duel as english } from '../en/duel.js';
import type { Translation } from '../translation.js';

export const duel: Translation<typeof english> = {
  'option.opponent': 'Quem desafiar (padrão: o computador)',
  'option.level': 'O nível de jogo do computador',
  'option.colour': 'Sua cor. As Pretas começam',
  'option.clock': 'Um limite de tempo para cada jogada',
  'option.open': 'Desafiar quem aceitar primeiro',
  'option.colour.black': 'pretas',
  'option.colour.white': 'brancas',
  'option.colour.random': 'aleatória',

  'command.undo': 'Desfaça sua última jogada',
  'button.undo': 'Desfazer',
  'button.undo-asked': 'Solicitado',
  'undo.ask':
    '{{player}} pede a {{opponent}} para desfazer `{{square}}`. A partida deixaria de valer rating.',
  'undo.allowed': '{{opponent}} deixou {{player}} desfazer uma jogada.',
  'undo.refused': 'A jogada fica como está.',
  'undo.lapsed': 'A partida avançou, então o pedido para desfazer expirou.',
  'undo.refuse.asked': 'Você já pediu para desfazer essa jogada.',
  'undo.refuse.unseen':
    'Você não tem **Usar aplicativos externos** aqui, então seu adversário nunca veria o pedido. Peça essa permissão a um admin.',
  'undo.refuse.private': 'Na sua partida particular aqui não dá para desfazer jogadas.',
  'undo.refuse.own-request': 'Este pedido é seu. Seu adversário precisa aceitá-lo.',

  'level.auto': 'automático',
  'level.beginner': 'iniciante',
  'level.classic': 'clássico',
  'level.casual': 'casual',
  'level.club': 'clube',
  'level.expert': 'especialista',
  'level.master': 'mestre',

  'challenge.member': '{{host}} desafia {{guest}} para uma partida de {{game}}.',
  'challenge.open': '{{host}} desafia qualquer pessoa para uma partida de {{game}}.',
  'challenge.clock': 'Relógio: {{duration}} por jogada',
  'challenge.expires': 'Expira {{time}}',
  'challenge.muted': 'Enviado sem notificação, por causa de uma recusa recente.',
  'challenge.accept': 'Aceitar',
  'challenge.decline': 'Recusar',
  'challenge.declined': '{{guest}} recusou o desafio de {{game}} feito por {{host}}.',
  'challenge.withdrawn': '{{host}} retirou seu desafio de {{game}}.',
  'challenge.unanswered': 'O desafio de {{game}} feito por {{host}} expirou sem resposta.',
  'challenge.cancelled': 'O desafio de {{game}} feito por {{host}} foi cancelado.',

  'refuse.level-with-member':
    '`level` é para partidas contra o computador. Para jogar com um membro, não use essa opção.',
  'refuse.open-with-opponent':
    'Um desafio com `open` é para qualquer pessoa. Use `open` ou `opponent`, mas não os dois.',
  'refuse.clock-no-bot':
    'Estou instalado na sua conta, não aqui, então não conseguiria anunciar uma derrota por tempo. Não use `clock` nem `time`.',
};
