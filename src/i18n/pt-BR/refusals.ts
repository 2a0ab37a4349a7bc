import type { refusals as english } from '../en/refusals.js';
import type { Translation } from '../translation.js';

export const refusals: Translation<typeof english> = {
  'upload.refused':
    'O Discord recusa meus envios de arquivos aqui, então isto vai sem a imagem ou o arquivo.',
  'button.channel': 'Jogar aqui',
  'thread.refused.permission':
    'O Discord não me deixa abrir um tópico. Um admin pode conferir se tenho **{{permission}}** aqui.',
  'thread.refused.slowed':
    'O Discord limita o ritmo em que abro tópicos. Posso abrir o próximo {{time}}.',
  'thread.refused.name':
    'O Discord recusa até um nome simples para o tópico. Um admin pode conferir as regras do AutoMod deste servidor.',
  'thread.refused.capped':
    'Este servidor já tem todos os tópicos ativos que o Discord permite. Um moderador pode fechar alguns.',
};
