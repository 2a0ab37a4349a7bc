import type { practice as english } from '../en/practice.js';
import type { WithoutSingulars } from '../translation.js';

export const practice: WithoutSingulars<typeof english> = {
  'command.othello.puzzle': '다음 레이팅 퍼즐을 비공개로 풀어요',
  'command.othello.learn': '규칙부터 종반까지, 나만 보는 짧은 레슨',
  'help.learn': '처음이신가요? {{learn}}에서 짧은 레슨으로 배우고, {{puzzle}}에서 연습해 보세요.',

  'practice.solved': '정답',
  'practice.missed': '오답',
  'practice.left': '풀다 만 문제',
  'practice.next': '다음',
  'practice.again': '다시 시도',
  'practice.right': '`{{square}}`, 정답이에요.',
  'practice.answer': '정답: `{{square}}`.',
  'practice.worse_other': '`{{played}}` 수는 `{{better}}`보다 돌 {{count}}개 손해예요.',
  'practice.worse-about_other': '`{{played}}` 수는 `{{better}}`보다 돌 약 {{count}}개 손해예요.',
  'practice.counts': '{{what}}: `{{played}}`에 두면 {{got}}, `{{better}}`에 두면 {{instead}}.',

  'puzzle.title': '오델로 퍼즐',
  'puzzle.rating': '퍼즐 레이팅 {{rating}}',
  'puzzle.task.win': '이기는 수를 찾아보세요.',
  'puzzle.task.best': '다른 수보다 훨씬 좋은 수가 하나 있어요. 찾아보세요.',
  'puzzle.about': '주제: {{theme}} · 난이도 {{difficulty}}',
  'puzzle.not-played': '풀고 있던 퍼즐이 없어서 그 수는 반영되지 않았어요. 새 퍼즐을 드릴게요.',
  'stats.puzzles': '퍼즐 레이팅 {{rating}} (정답 {{solved}}, 오답 {{missed}})',

  'retry.button': '다시 두기',
  'retry.title': '다시 두기: 실수 {{step}}/{{steps}}',
  'retry.task': '{{number}}수째에는 `{{square}}`에 뒀어요. 더 나은 수를 찾아보세요.',
  'retry.holds': '`{{square}}`, 좋은 수예요.',
  'retry.done': '이 대국의 마지막 실수였어요.',
  'retry.play-on': '이어서 두기',
  'retry.none': '복기에서 다시 둬 볼 실수를 찾지 못했어요.',
  'practice.loses-lead': '`{{better}}`에 두면 지킬 수 있던 우세를 `{{played}}`에 두어 잃어요.',
  'puzzle.go-on.win': '여기까지 맞았어요. 이제 승리를 지키세요.',
  'puzzle.go-on.best': '여기까지 맞았어요. 이번에도 돋보이는 수가 하나 있어요.',
  'retry.skip': '건너뛰기',
};
