import type { reasons as english } from '../en/reasons.js';
import type { Translation } from '../translation.js';

export const reasons: Translation<typeof english> = {
  'reason.wipe-out': 'Deixa as {{opponent}} capturarem todas as peças: {{line}}.',
  'reason.gives-corner': 'Entrega o canto `{{corner}}` às {{opponent}}, com {{line}}.',
  'reason.misses-corner': 'Deixa passar o canto `{{corner}}`.',
  'reason.forgoes-corner': 'Perde uma forma de ganhar o canto `{{corner}}`: {{wins}}.',
  'reason.x-square': 'Ocupa uma casa X cedo demais, com o canto `{{corner}}` ainda vazio.',
  'reason.c-square': 'Ocupa uma casa C cedo demais, com o canto `{{corner}}` ainda vazio.',
  'reason.parity':
    'Dá às {{opponent}} a última jogada na região {{region}}, com {{line}}. Com `{{better}}`, ela fica com as {{mover}}.',
  'reason.miscount':
    'Erra a conta do final: {{line}} termina em {{score}}, e `{{better}}` leva a {{instead}}.',
  'reason.wall':
    'Abre uma parede, deixando às {{opponent}} {{count}} jogadas em vez de {{instead}}.',
  'reason.replies': 'Deixa às {{opponent}} {{count}} jogadas em vez de {{instead}}.',
  'reason.few-moves_one':
    'Deixa as {{mover}} com poucas opções: após {{line}}, resta {{count}} jogada em vez de {{instead}}.',
  'reason.few-moves_other':
    'Deixa as {{mover}} com poucas opções: após {{line}}, restam {{count}} jogadas em vez de {{instead}}.',
  'reason.frontier':
    'Expõe peças demais: após {{line}}, as {{mover}} têm {{count}} ao lado de casas vazias em vez de {{instead}}.',
  'reason.none': 'A melhor continuação: {{line}}.',
  'reason.key':
    'No tabuleiro, os números mostram a ordem das jogadas, e o amarelo, a jogada melhor.',
  'reason.alt-line': 'Numeradas em ordem: {{squares}}.',
  'reason.alt-framed': 'Com moldura vermelha: {{squares}}.',
};
