import type { practice as english } from '../en/practice.js';
import type { Translation } from '../translation.js';

export const practice: Translation<typeof english> = {
  'command.othello.puzzle': 'Resolva em particular o próximo problema valendo rating',
  'command.othello.learn': 'Lições curtas, das regras ao final de jogo, em particular',
  'help.learn':
    'Está começando? {{learn}} ensina em lições curtas, e {{puzzle}} serve para treinar.',

  'practice.solved': 'Resolvido',
  'practice.missed': 'Não resolvido',
  'practice.left': 'Inacabado',
  'practice.next': 'Próximo',
  'practice.again': 'Tentar de novo',
  'practice.right': '`{{square}}` é a jogada certa.',
  'practice.answer': 'A jogada certa era `{{square}}`.',
  'practice.worse_one': '`{{played}}` rende {{count}} peça a menos que `{{better}}`.',
  'practice.worse_other': '`{{played}}` rende {{count}} peças a menos que `{{better}}`.',
  'practice.worse-about_one':
    '`{{played}}` rende cerca de {{count}} peça a menos que `{{better}}`.',
  'practice.worse-about_other':
    '`{{played}}` rende cerca de {{count}} peças a menos que `{{better}}`.',
  'practice.counts': '{{what}}: {{got}} com `{{played}}`, e {{instead}} com `{{better}}`.',

  'puzzle.title': 'Problema de Othello',
  'puzzle.rating': 'Rating de problemas {{rating}}',
  'puzzle.task.win': 'Encontre a jogada que vence.',
  'puzzle.task.best': 'Uma jogada é muito melhor que as outras. Encontre-a.',
  'puzzle.about': 'Tema: {{theme}} · Dificuldade {{difficulty}}',
  'puzzle.not-played':
    'Você não tinha nenhum problema aberto, então essa jogada não foi feita. Aqui está um novo.',
  'stats.puzzles': 'Rating de problemas {{rating}} (acertos: {{solved}}, erros: {{missed}})',

  'retry.button': 'Refazer',
  'retry.title': 'Refazer: erro {{step}} de {{steps}}',
  'retry.task': 'A jogada {{number}} foi `{{square}}`. Encontre uma melhor.',
  'retry.holds': '`{{square}}` segura a posição.',
  'retry.done': 'Esse foi o último erro da partida.',
  'retry.play-on': 'Seguir jogando',
  'retry.none': 'A análise não encontrou nenhum erro para você refazer.',
  'practice.loses-lead': '`{{played}}` joga fora a vantagem que `{{better}}` mantém.',
  'puzzle.go-on.win': 'Certo até aqui. Agora segure a vitória.',
  'puzzle.go-on.best': 'Certo até aqui. De novo, uma jogada se destaca.',
  'retry.skip': 'Pular',
};
