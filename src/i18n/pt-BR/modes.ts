import type { modes as english } from '../en/modes.js';
import type { Translation } from '../translation.js';

export const modes: Translation<typeof english> = {
  'option.hard': 'Todo palpite deve ser compatível com todos os marcadores até então',
  'hard.rule': 'Modo difícil: todo palpite deve ser compatível com todos os marcadores até então.',
  'hard.refuse':
    'Isso contradiz a **linha {{number}}** ({{row}}): se fosse o código, essa linha mostraria {{black}} em preto, {{white}} em branco. No modo difícil, o palpite deve ser compatível com todos os marcadores até então. Nenhum palpite foi gasto.',
  'hard.review': 'Cada palpite é comparado só com os que o modo difícil permitia.',

  'option.digits': 'Mostrar os pinos como números, como em Touros e Vacas',
  'digits.intro': 'Decifre o código de {{pegs}} dígitos. Um dígito pode aparecer mais de uma vez.',
  'digits.intro-no-repeats': 'Decifre o código de {{pegs}} dígitos. Nenhum dígito se repete.',
  'digits.pin-key':
    'Marcador preto redondo: dígito certo, lugar certo. Losango branco: dígito certo, lugar errado.',
  'digits.refuse.unknown-colour':
    '{{text}} não é um dígito nesta partida, então nenhum palpite foi gasto. Os dígitos são:\n{{colours}}',
  'digits.refuse.wrong-length':
    'Um código tem {{pegs}} dígitos e esse tem {{length}}, então nenhum palpite foi gasto. Os dígitos são:\n{{colours}}',
  'digits.refuse.repeated-colour':
    'Nenhum dígito pode se repetir nesta partida, e {{colour}} aparece mais de uma vez. Nenhum palpite foi gasto.',
};
