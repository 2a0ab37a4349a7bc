import type { analysis as english } from '../en/analysis.js';
import type { WithoutSingulars } from '../translation.js';

export const analysis: WithoutSingulars<typeof english> = {
  'command.othello.analyse': '나만 보는 판에서 양쪽을 모두 두며 각 수의 평가값 보기',
  'coach.button.analyse': '분석',
  'analysis.title': '분석: {{number}}번째 수',
  'analysis.title-end': '분석: 종국',
  'analysis.played': '실전의 다음 수: {{move}}.',
  'analysis.variation': '{{number}}번째 수부터의 변화: {{line}}',
  'analysis.best-line': '최선의 진행: {{line}}',
  'analysis.button.forward': '앞으로',
  'analysis.button.game': '실전으로',
  'analysis.jump': '돌아갈 수 선택…',
  'analysis.export': '이 국면까지:',
  'analysis.name': '{{game}} 분석',
  'analysis.no-moves': '여기서는 어느 쪽도 둘 수 없어요. 먼저 한 수 되돌려 주세요.',
  'mine.open': '열려 있음',
};
