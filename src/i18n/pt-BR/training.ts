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
};
