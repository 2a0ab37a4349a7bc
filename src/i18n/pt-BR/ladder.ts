import type { ladder as english } from '../en/ladder.js';
import type { Translation } from '../translation.js';

export const ladder: Translation<typeof english> = {
  'option.strength': 'A força do computador, de 1 a 20',
  'refuse.level-with-strength':
    'Tanto `level` quanto `strength` definem como o computador joga. Informe só um.',
  'refuse.strength-with-member':
    '`strength` é para partidas contra o computador. Para jogar com um membro, não use essa opção.',
  'strength.chosen': 'força {{strength}}',
  'strength.auto': 'automático, força {{strength}}',
  'strength.up': '{{player}} sobe para a **força {{strength}}**.',
  'strength.down': '{{player}} desce para a **força {{strength}}**.',
  'strength.same': '{{player}} continua na **força {{strength}}**.',
  'button.easier': 'Mais fácil',
  'button.harder': 'Mais difícil',
  'stats.strength': 'Joga na **força {{strength}}** de {{most}}',
  'stats.chosen-strengths': 'Contra forças escolhidas: {{tally}}',
  'stats.alt.strength': 'Um gráfico da força em {{game}}, de {{from}} a {{to}}.',
  'result.because.custom': 'não começou na posição inicial de sempre',

  'command.othello.start.from':
    'Começar do nome de uma abertura, de uma transcrição ou de uma posição (não vale rating)',
  'command.othello.start.handicap': 'Cantos que são seus desde o início (não vale rating)',
  'from.chosen': 'De uma posição escolhida, então não vale rating',
  'from.handicap_one': 'Handicap: {{count}} canto para as {{colour}}, então não vale rating',
  'from.handicap_other': 'Handicap: {{count}} cantos para as {{colour}}, então não vale rating',
  'from.export': 'A primeira linha é a posição inicial. Copie as duas linhas juntas.',
  'from.refuse.one-start':
    '`opening`, `from` e `handicap` definem onde a partida começa. Informe só um.',
  'from.refuse.unknown':
    '{{text}} não é uma abertura que eu conheça, uma transcrição como `f5d6c3` nem uma posição (64 sinais entre `X`, `O` e `-`, e depois o lado que joga).',
  'from.refuse.several-games': '{{text}} contém mais de uma partida. Informe as jogadas de uma só.',
  'from.refuse.finished':
    'Em {{text}} a partida já terminou: ninguém pode jogar. Comece de uma posição anterior.',
  'from.refuse.no-side':
    '{{text}} não diz de quem é a vez. Depois das 64 casas, acrescente `X` para as Pretas ou `O` para as Brancas.',
  'from.refuse.squares':
    'Uma posição tem 64 casas, de a1 a h8, e depois o lado que joga. Contei {{squares}}.',
  'from.refuse.empty-centre':
    'Essa posição é ilegal: `{{square}}` está vazia, e as quatro casas centrais nunca ficam vazias.',
  'from.refuse.stray-disc':
    'Essa posição é ilegal: a peça em `{{square}}` está isolada do centro, então nenhuma jogada poderia tê-la colocado ali.',
};
