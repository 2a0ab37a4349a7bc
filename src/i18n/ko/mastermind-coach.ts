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
  'coach.mastermind.best': '최선의 추측 중 하나: {{pegs}} `{{guess}}`',
  'coach.mastermind.estimated': '제가 추정한 최선의 추측: {{pegs}} `{{guess}}`',
  'coach.mastermind.sampled':
    '{{pegs}} `{{guess}}` 조합을 시도해 보세요. 암호가 너무 많아 전부 따져 볼 수는 없어서, 표본 중 최선을 골랐어요.',
  'coach.mastermind.narrowed_other': '남은 암호 {{before}} → {{count}}개',
  'coach.mastermind.better': '더 나은 추측: {{pegs}} `{{guess}}`',
  'coach.mastermind.key':
    '실력은 최선의 추측이면 99, 한 번을 통째로 버리면 0이에요. 운은 50이 보통이에요.',
  'coach.mastermind.key-estimate': '이만큼 큰 게임에서는 둘 다 추정치예요.',
  'coach.mastermind.key-sampled': '더 나은 추측 중 일부는 표본에서 고른 최선이에요.',
  'coach.grade.best': '최선의 추측',
  'coach.grade.good': '좋은 추측',
  'coach.grade.loose': '느슨한 추측',
  'coach.grade.wasted': '헛된 추측',
  'coach.review.mastermind': '마스터마인드 복기',
  'coach.mastermind.scores': '실력 {{skill}} · 운 {{luck}}',
  'coach.mastermind.cause.guesses':
    '가장 큰 원인은 추측 선택이에요. 약 {{turns}}번을 손해 봤고, {{number}}번째 줄이 가장 컸어요.',
  'coach.mastermind.cause.good-luck':
    '가장 큰 원인은 운이에요. 핀 덕분에 약 {{turns}}번을 아꼈어요.',
  'coach.mastermind.cause.bad-luck':
    '가장 큰 원인은 불운이에요. 핀 때문에 약 {{turns}}번을 손해 봤어요.',
  'coach.grade.won': '정답',
  'coach.grade.probe': '좋은 탐색',
  'coach.mastermind.odds': '{{codes}}분의 1 확률을 맞혔어요.',
  'coach.mastermind.better-on-average': '평균적으로 더 나은 추측: {{pegs}} `{{guess}}`',
  'coach.mastermind.settles.code':
    '탐색용이에요. 정답일 수는 없지만, 어떤 핀이 나와도 암호가 하나만 남아요.',
  'coach.mastermind.settles.place':
    '탐색용이에요. 정답일 수는 없지만, {{place}}번째 자리가 정해지고 암호는 많아야 {{most}}개 남아요.',
  'coach.mastermind.settles.count':
    '탐색용이에요. 정답일 수는 없지만, {{peg}}의 개수가 정해지고 암호는 많아야 {{most}}개 남아요.',
  'coach.mastermind.settles.nothing':
    '탐색용이에요. 정답일 수는 없지만, 핀에 따라 후보가 {{groups}}개 묶음으로 나뉘어요.',
  'coach.mastermind.certain': '{{number}}번째 줄 뒤에 암호가 확정됐어요.',
  'coach.mastermind.bots-line': '제가 풀었다면: {{guesses}}',
  'coach.mastermind.alt': '추측과 각각의 실력: {{rows}}.',
  'coach.button.deduction': '추리 보기',
  'coach.mastermind.proof': '암호가 하나만 남은 이유:',
  'coach.mastermind.sound': '모든 추측이 탄탄했어요.',
};
