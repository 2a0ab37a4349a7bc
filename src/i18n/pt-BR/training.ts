import type { training as english } from '../en/training.js';
import type { Translation } from '../translation.js';

export const training: Translation<typeof english> = {
  'command.othello.train': 'Repita seus erros analisados, ou treine uma abertura, em particular',
  'command.othello.train.opening': 'O nome da abertura a treinar',
  'command.othello.train.colour': 'Sua cor no treino da abertura',
  'train.title': 'Treino ({{due}} para rever)',
  'train.task': 'Você errou aqui em uma partida. O tabuleiro está girado: encontre uma boa jogada.',
  'train.comes-back': 'Ela volta {{time}}.',
  'train.learnt': 'Esta você aprendeu, e ela não volta mais.',
  'train.done': 'Essa era a última para rever.',
  'train.none-due': 'Nenhum erro para rever. O próximo volta {{time}}.',
  'train.none':
    'Você não tem erros para repetir. Termine uma partida e use {{review}}: os piores voltarão aqui.',
  'drill.title': 'Treino de abertura',
  'drill.unknown':
    'Nenhuma abertura se chama {{text}}. Digite algumas letras e escolha uma da lista.',
  'drill.again': 'De novo',
  'drill.as-black': 'Com as Pretas',
  'drill.as-white': 'Com as Brancas',
  'train.door': 'Meus erros de {{game}}',
  'stats.loss_one': 'Perda média {{loss}} em {{count}} partida analisada',
  'stats.loss_other': 'Perda média {{loss}} em {{count}} partidas analisadas',
  'stats.loss.trend': 'Ao longo do tempo: {{losses}}',
  'stats.loss.opening': 'Abertura {{loss}}',
  'stats.loss.middle': 'Meio-jogo {{loss}}',
  'stats.loss.ending': 'Final {{loss}}',
  'stats.loss.costliest': 'O que mais custa: {{topic}} (peças perdidas: {{discs}})',
  'puzzle.button.theme': 'Problemas: {{topic}}',
  'option.theme': 'Só problemas deste tema',
};
