import type { games as english } from '../en/games.js';
import type { Translation } from '../translation.js';

export const games: Translation<typeof english> = {
  'command.games': 'Ajuda, estatísticas e suas preferências',
  'command.games.help': 'Aprenda os dois jogos e seus comandos',
  'command.games.about': 'Versão e créditos',
  'command.games.preferences': 'Escolha avisos de vez e tabuleiros em texto',

  'help.title': 'Como jogar',
  'help.mastermind.alt': 'Um palpite é comparado com o código e ganha marcadores pretos e brancos.',
  'help.othello.alt': 'Uma peça nova cerca uma linha da outra cor e a vira.',
  'help.mastermind':
    'Descubra o código secreto de quatro pinos em dez palpites. As cores são {{colours}}. Uma cor pode aparecer mais de uma vez.\nCada palpite ganha um **marcador preto** por cor certa no lugar certo, e um **marcador branco** por cor certa no lugar errado.\nExperimente {{guess}} com `rrgg`, ou use {{start}} e os botões.',
  'help.othello':
    'Coloque uma peça de modo a cercar uma linha reta da outra cor entre duas suas. As peças cercadas viram. Sem jogada válida, você passa a vez; quando ninguém pode jogar, vence quem tem mais peças.\nExperimente {{move}} com `d3`, ou {{start}} para escolher um adversário.',
  'help.commands': 'Todos os comandos',

  'about.title': 'Pinflip {{version}}',
  'about.text': 'Mastermind e Othello para o Discord. Software livre sob a licença MIT.',
  'about.credits': 'Créditos',
  'about.credits-text':
    'O Mastermind foi inventado por Mordecai Meirowitz, e o Othello ganhou suas regras modernas com Goro Hasegawa. Os dois nomes pertencem a seus donos.\nO motor foi treinado com posições das partidas WTHOR da Federação Francesa de Othello.\nFeito com discord.js, com a fonte Inter, de Rasmus Andersson.',
  'about.alt': 'O logotipo do Pinflip',

  'preferences.title': 'Suas preferências',
  'preferences.note': 'Elas valem para você em todos os servidores.',
  'preferences.turnPings': 'Avisos de vez',
  'preferences.turnPings.about': 'Avisar quando for a minha vez contra um membro.',
  'preferences.textBoards': 'Tabuleiros em texto',
  'preferences.textBoards.about':
    'Mostrar tabuleiros em texto no lugar de imagens, para leitores de tela.',
  'preferences.state': '{{name}}: {{state}}',
  'state.on': 'sim',
  'state.off': 'não',
};
