import type { othello as english } from '../en/othello.js';
import type { Translation } from '../translation.js';

export const othello: Translation<typeof english> = {
  'command.othello': 'Cerque e vire peças, contra um amigo ou o computador',
  'command.othello.move':
    'Faça uma jogada. Começa uma partida contra o computador se não houver nenhuma',
  'command.othello.move.square': 'A casa, como d3',
  'command.othello.start': 'Comece uma partida de Othello, contra um membro ou o computador',
  'command.othello.start.opening': 'Começar de uma posição aleatória e equilibrada',
  'command.othello.board': 'Traga o tabuleiro de Othello para o fim do canal',
  'command.othello.resign': 'Desista da partida',

  'othello.black': 'Pretas',
  'othello.white': 'Brancas',
  'othello.title-daily': 'Othello do dia',
  'othello.score': 'Pretas {{black}} – {{white}} Brancas',
  'othello.to-move': '**Vez das {{colour}}.**',
  'othello.member-to-move': '**Vez das {{colour}}:** {{player}}',
  'othello.thinking': '**As {{colour}} estão pensando…**',
  'othello.last-move': 'As {{colour}} jogaram `{{square}}`.',
  'othello.named-opening': 'Abertura: {{name}}',
  // Which list to take openings' names from: `english` or `japanese`.
  'othello.opening-names': 'english',
  'othello.text-key': '`X` pretas, `O` brancas, `*` jogada válida',
  'othello.no-move-yet': 'Nenhuma jogada ainda.',
  'othello.button.squares': 'Casas',
  'othello.spoken.move': 'As {{colour}} jogaram {{square}} e viraram {{squares}}.',
  'othello.spoken.score': 'Placar: Pretas {{black}}, Brancas {{white}}.',
  'othello.legal-moves': 'Jogadas válidas: {{moves}}',
  'othello.choose': 'Jogar de {{first}} a {{last}}',

  'othello.skip.title': 'As {{colour}} passam a vez',
  'othello.skip.now': 'As {{colour}} não têm jogada válida, então as {{other}} jogam de novo.',
  'othello.skip.earlier':
    'As {{colour}} não tinham jogada válida, então as {{other}} jogaram {{moves}}.',

  'othello.final.win': 'Placar final: as {{colour}} vencem',
  'othello.final.draw': 'Placar final: empate',
  'othello.final.no-result': 'Placar final: sem resultado',
  'othello.final.official':
    'Placar oficial {{black}}–{{white}} (as casas vazias vão para quem vence)',
  'othello.final.official-reason': 'Nenhum dos lados pode jogar.',

  'othello.alt':
    'Tabuleiro de Othello. As Pretas têm {{black}}: {{blackSquares}}. As Brancas têm {{white}}: {{whiteSquares}}.',
  'othello.alt.none': 'nenhuma',
  'othello.alt.last': 'Última jogada: {{square}}.',
  'othello.alt.flipped': 'Ela virou {{squares}}.',
  'othello.alt.legal': 'As {{colour}} podem jogar {{moves}}.',

  'othello.opening': 'Começa de uma posição aleatória e equilibrada',

  'othello.refuse.not-a-square':
    '{{text}} não é uma casa. Digite uma letra de a até h e um número de 1 a 8.',
  'othello.refuse.occupied': '{{text}} já está ocupada.',
  'othello.refuse.flips-nothing':
    '{{text}} não vira nada. Uma jogada precisa cercar peças do outro lado em linha.',
  'othello.refuse.no-game': 'Não há partida em andamento aqui, então sua jogada seria a primeira.',
  'othello.final.official-draw':
    'Placar oficial {{black}}–{{white}} (as casas vazias são divididas)',
  'opening.Perpendicular': 'Perpendicular',
  'opening.Parallel': 'Paralela',
  'opening.Diagonal': 'Diagonal',
  'opening.X-square': 'Casa X',
  'opening.variation': 'Variante {{name}}',
  'opening.continuation': 'continuação',
  'opening.alternative': 'alternativa',
  'opening.mainline': '{{name}}, linha principal',
};
