import type { formats as english } from '../en/formats.js';
import type { Translation } from '../translation.js';

export const formats: Translation<typeof english> = {
  'command.othello.review.find':
    'Buscar partidas pelo nome de um jogador, pelas primeiras jogadas ou por um placar como 33-31',
  'coach.pick.matching': 'Resultados para {{text}}: **{{number}}**.',
  'coach.pick.find':
    'Para filtrar a lista, informe em `find` o nome de um jogador, as primeiras jogadas ou um placar como `33-31`.',
  'coach.file.bare-link':
    'Esse link não contém jogadas, e eu nunca abro links. Cole as jogadas ou anexe a partida.',
  'coach.file.broken-json':
    'Esse JSON está danificado, ou não é uma partida do Othello Quest nem do Egaroucid. Salve-o de novo.',
  'coach.file.broken-wthor':
    'Esse arquivo WTHOR está cortado, ou não é de partidas em tabuleiro 8×8. Envie um arquivo `.wtb` inteiro.',
  'coach.file.too-deep':
    'Há níveis demais de parênteses ou colchetes para uma partida. Salve-a de novo ou cole as jogadas.',
  'coach.fault-without-line': 'Parei na **jogada {{move}}** da partida {{game}}. {{reason}}',
  'coach.fault.misnumbered':
    '{{text}} deve ser o número de exatamente uma célula da grade, alinhado com as colunas.',
  'coach.fault.too-deep': 'Há níveis demais de variantes em {{text}}.',
  'coach.pick.unfitting':
    'Essa partida não corresponde a {{text}}. Para analisá-la mesmo assim, não use `find`.',
  'client.twice': '“{{name}}” foi informado duas vezes.',
};
