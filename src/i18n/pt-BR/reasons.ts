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
  'reason.forced_one': 'As {{mover}} ficam sem jogadas: em {{line}}, {{squares}} é forçada.',
  'reason.forced_other': 'As {{mover}} ficam sem jogadas: em {{line}}, {{squares}} são forçadas.',
  'reason.poisoned':
    'Está envenenada: também vira `{{square}}`, e as {{opponent}} ficam com o canto `{{corner}}`.',
  'reason.sacrifice':
    'Perde um sacrifício de canto: {{wins}} entrega `{{corner}}` para ganhar `{{square}}`.',
  'reason.tempo-sacrifice':
    'Perde um sacrifício de canto: `{{better}}` entrega `{{corner}}` para ganhar um tempo.',
  'reason.misses-diagonal':
    'Deixa passar `{{better}}`, que controla a diagonal e mantém as {{opponent}} fora do canto `{{corner}}`.',
  'reason.gives-diagonal':
    'Deixa as {{opponent}} controlarem a diagonal do canto `{{corner}}`, com {{line}}.',
  'reason.misses-wedge': 'Deixa passar a cunha em `{{square}}`, entre {{squares}}.',
  'reason.gives-wedge':
    'Permite às {{opponent}} uma cunha em `{{square}}`, entre {{squares}}, com {{line}}.',
  'reason.misses-stable':
    'Deixa passar `{{square}}`, que garante {{edge}} com {{count}} peças estáveis.',
  'reason.gives-stable':
    'Entrega às {{opponent}} {{edge}} com {{count}} peças estáveis, após {{line}}.',
  'reason.misses-edge': 'Deixa passar `{{square}}`, que toma {{edge}}.',
  'reason.gives-edge': 'Deixa as {{opponent}} tomarem {{edge}}, com {{line}}.',
  'reason.gives-edge-tempo':
    'Deixa as {{opponent}} tomarem {{edge}} ganhando um tempo, com {{line}}.',
  'reason.misses-edge-tempo':
    'Deixa passar `{{square}}`, que toma {{edge}} ganhando um tempo: as {{opponent}} não ganham nenhuma jogada segura nova.',
  'reason.unbalanced':
    'Deixa {{edge}} desequilibrada, e as {{opponent}} podem atacá-la a partir de `{{square}}`.',
  'reason.misses-attack':
    'Deixa passar `{{square}}`, que ataca {{edge}}, desequilibrada com suas cinco peças.',
  'reason.misses-quiet':
    'Deixa passar a jogada silenciosa `{{better}}`, que só vira peças internas.',
  'reason.misses-tempo':
    'Perde um tempo: `{{better}}` não dá às {{opponent}} nenhuma jogada segura nova, e esta abre {{region}}.',
  'reason.gives-tempo':
    'Dá às {{opponent}} uma jogada silenciosa em `{{square}}`, que `{{better}}` não permite.',
  'reason.can-wait':
    'Vem cedo demais: o melhor jogo guarda esta jogada de reserva e começa por `{{better}}`.',
  'reason.urgent': 'Deixa passar a casa-chave `{{better}}`.',
  'reason.and': ' e ',
  'reason.way': 'O caminho é {{wins}}.',
  'reason.fate.taken': 'Agora as {{opponent}} ocupam `{{better}}` primeiro.',
  'reason.fate.poisoned': 'Após `{{played}}`, `{{reply}}` envenena `{{better}}`.',
  'reason.fate.cut-off': 'Após `{{played}}`, `{{reply}}` impede `{{better}}`.',
  'reason.edge.top': 'a borda de cima',
  'reason.edge.bottom': 'a borda de baixo',
  'reason.edge.left': 'a borda esquerda',
  'reason.edge.right': 'a borda direita',
  'reason.none': 'A melhor continuação: {{line}}.',
  'reason.key':
    'No tabuleiro, os números mostram a ordem das jogadas, e o amarelo, a jogada melhor.',
  'reason.alt-better': 'A jogada melhor, em amarelo: {{squares}}.',
  'reason.alt-line': 'Numeradas em ordem: {{squares}}.',
  'reason.alt-framed': 'Com moldura vermelha: {{squares}}.',
  'reason.gives-access':
    'Permite a forte resposta `{{square}}`, que as {{opponent}} não podem jogar após `{{better}}`.',
};
