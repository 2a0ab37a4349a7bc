import type { analysis as english } from '../en/analysis.js';
import type { Translation } from '../translation.js';

export const analysis: Translation<typeof english> = {
  'command.othello.analyse':
    'Jogue pelos dois lados em um tabuleiro privado, com o valor de cada jogada',
  'coach.button.analyse': 'Analisar',
  'analysis.title': 'Análise: jogada {{number}}',
  'analysis.title-end': 'Análise: fim da partida',
  'analysis.played': 'A partida seguiu com {{move}}.',
  'analysis.variation': 'Variante a partir da jogada {{number}}: {{line}}',
  'analysis.best-line': 'Melhor linha: {{line}}',
  'analysis.button.forward': 'Avançar',
  'analysis.button.game': 'Como jogada',
  'analysis.jump': 'Voltar para…',
  'analysis.export': 'Até esta posição:',
  'analysis.name': 'Análise de {{game}}',
  'analysis.no-moves': 'Nenhum lado pode jogar aqui. Volte uma jogada primeiro.',
  'mine.open': 'Aberta',
};
