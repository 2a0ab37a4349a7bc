import type { mastermind as english } from '../en/mastermind.js';
import type { Translation } from '../translation.js';

export const mastermind: Translation<typeof english> = {
  'command.mastermind': 'Decifre um código secreto de pinos coloridos',
  'command.mastermind.guess': 'Dê um palpite. Começa uma partida se não houver nenhuma',
  'command.mastermind.guess.code':
    'Pinos como rrgg: r vermelho, g verde, y amarelo, b azul, w branco, d preto',
  'command.mastermind.start': 'Comece uma partida de Mastermind',
  'command.mastermind.start.pegs': 'Pinos no código (padrão: 4)',
  'command.mastermind.start.colours': 'Cores disponíveis (padrão: 6)',
  'command.mastermind.start.guesses': 'Palpites permitidos (padrão: 10)',
  'command.mastermind.start.repeats': 'Se uma cor pode aparecer mais de uma vez (padrão: sim)',
  'command.mastermind.start.solo': 'Só você pode dar palpites',
  'command.mastermind.board': 'Traga o tabuleiro de Mastermind para o fim do canal',
  'command.mastermind.resign': 'Desista e veja o código',

  'peg.r': 'vermelho',
  'peg.g': 'verde',
  'peg.y': 'amarelo',
  'peg.b': 'azul',
  'peg.w': 'branco',
  'peg.d': 'preto',
  'peg.o': 'laranja',
  'peg.p': 'roxo',
  'peg.c': 'ciano',
  'peg.m': 'magenta',

  'mastermind.title-daily': 'Mastermind do dia',
  'mastermind.intro': 'Decifre o código de {{pegs}} pinos. Uma cor pode aparecer mais de uma vez.',
  'mastermind.intro-no-repeats': 'Decifre o código de {{pegs}} pinos. Nenhuma cor se repete.',
  'mastermind.pin-key':
    'Marcador preto redondo: cor certa, lugar certo. Losango branco: cor certa, lugar errado.',
  'mastermind.set-by': '{{setter}} criou o código.',
  'mastermind.row': '`{{guess}}` pretos: {{black}}, brancos: {{white}}',
  'mastermind.left_one': '**Resta {{count}} palpite**',
  'mastermind.left_other': '**Restam {{count}} palpites**',
  'mastermind.open-to-all': 'Todos podem dar palpites',
  'mastermind.guesser': '{{player}} dá os palpites',
  'mastermind.computer-guessing': 'O computador está pensando…',
  'mastermind.button.play': 'Jogar {{guess}}',
  'mastermind.button.guess': 'Palpite',

  'mastermind.final.cracked_one': 'Placar final: decifrado em {{count}} palpite',
  'mastermind.final.cracked_other': 'Placar final: decifrado em {{count}} palpites',
  'mastermind.final.uncracked': 'Placar final: o código não foi decifrado',
  'mastermind.final.code': 'O código era `{{code}}`',
  'mastermind.final.cracked-by': '{{player}} decifrou o código.',
  'mastermind.final.out-of-guesses': 'Os {{count}} palpites acabaram.',
  'mastermind.final.given-up': 'A partida terminou em desistência.',

  'mastermind.alt': 'Tabuleiro de Mastermind com {{used}} de {{guesses}} palpites feitos.',
  'mastermind.alt.row': '{{guess}}: pretos {{black}}, brancos {{white}}.',
  'mastermind.alt.covered': 'O código está coberto.',
  'mastermind.alt.open': 'O código é {{code}}.',

  'mastermind.pad.title': 'Seu palpite',
  'mastermind.pad.delete': 'Apagar',
  'mastermind.pad.submit': 'Enviar',

  'mastermind.refuse.unknown-colour':
    '{{text}} não é uma cor nesta partida, então nenhum palpite foi gasto. As cores são:\n{{colours}}',
  'mastermind.refuse.wrong-length':
    'Um código tem {{pegs}} pinos e esse tem {{length}}, então nenhum palpite foi gasto. As cores são:\n{{colours}}',
  'mastermind.refuse.repeated-colour':
    'Nenhuma cor pode se repetir nesta partida, e {{colour}} aparece mais de uma vez. Nenhum palpite foi gasto.',
  'mastermind.refuse.already-guessed':
    'Esse palpite já foi dado na linha {{row}}, então nenhum foi gasto. Tente outro.',
  'mastermind.refuse.setter': 'Você criou este código, então não pode dar palpites.',
  'mastermind.refuse.out-of-range': '`{{setting}}` deve ser de {{min}} a {{max}}.',
  'mastermind.refuse.too-few-colours':
    'Sem repetições, {{pegs}} pinos precisam de pelo menos {{pegs}} cores. Aumente as cores, ou permita repetições.',
  'mastermind.pad.last': 'Anterior',
  'mastermind.pad.type': 'Digitar',
  'mastermind.pad.shared':
    '-# Para a partida compartilhada em {{channel}}. Todos veem o que você envia.',
  'mastermind.pad.short_one': 'Coloque antes mais {{count}} pino. Nenhum palpite foi gasto.',
  'mastermind.pad.short_other': 'Coloque antes mais {{count}} pinos. Nenhum palpite foi gasto.',
};
