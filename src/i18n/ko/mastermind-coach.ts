import type { mastermindCoach as english } from '../en/mastermind-coach.js';
import type { WithoutSingulars } from '../translation.js';

export const mastermindCoach: WithoutSingulars<typeof english> = {
  'command.mastermind.hint': '나만 보는 힌트를 한 단계씩 받아요',
  'command.mastermind.review': '추측마다 실력과 운을 살펴봐요',
  'coach.button.check-guess': '마지막 추측 점검',
  'coach.button.best-guess': '최선의 추측 보기',
  'coach.mastermind.codes-left_other': '핀에 맞는 암호가 **{{count}}개** 남았어요.',
  'coach.mastermind.consistent': '마지막 추측은 앞의 모든 줄과 들어맞았어요. 좋은 추리예요.',
  'coach.mastermind.probe':
    '마지막 추측은 정답일 수는 없었지만 좋은 탐색이었어요. 더 나은 추측은 찾지 못했어요.',
  'coach.mastermind.contradiction':
    '마지막 추측은 **{{number}}번째 줄**({{row}})의 결과와 어긋나요. 그게 정답이었다면 그 줄은 검은 핀 {{black}}개, 흰 핀 {{white}}개였을 거예요.',
  'coach.mastermind.best': '최선의 추측 중 하나: {{pegs}} `{{guess}}`',
  'coach.mastermind.estimated': '제가 추정한 최선의 추측: {{pegs}} `{{guess}}`',
  'coach.mastermind.sampled':
    '{{pegs}} `{{guess}}` 조합을 시도해 보세요. 암호가 너무 많아 전부 따져 볼 수는 없어서, 표본 중 최선을 골랐어요.',
  'coach.mastermind.totals': '좋은 추측: **{{total}}번 중 {{good}}번**.',
  'coach.mastermind.narrowed_other': '남은 암호 {{before}} → {{count}}개',
  'coach.mastermind.figures': '실력: {{lost}}번 손해 · 운: {{luck}}',
  'coach.mastermind.better': '더 나은 추측: {{pegs}} `{{guess}}`',
  'coach.mastermind.key':
    '실력은 최선의 추측에 비해 평균 몇 번을 손해 봤는지를 나타내며, 0이면 완벽해요. 운은 핀 덕분에 몇 번을 아꼈는지를 나타내요.',
  'coach.mastermind.key-estimate': '≈ 표시는 추정치예요.',
  'coach.mastermind.key-sampled': '더 나은 추측 중 일부는 표본에서 고른 최선이에요.',
  'coach.mastermind.shortened': '추측별 수치까지 보여 드리려면 제게 링크 첨부 권한이 필요해요.',
  'coach.grade.best': '최선의 추측',
  'coach.grade.good': '좋은 추측',
  'coach.grade.loose': '느슨한 추측',
  'coach.grade.wasted': '헛된 추측',
  'coach.fortune.lucky': '핀 운이 좋았어요.',
  'coach.fortune.unlucky': '핀 운이 나빴어요.',
  'coach.fortune.even': '운의 영향은 적었어요.',
  'coach.review.mastermind': '마스터마인드 복기',
};
