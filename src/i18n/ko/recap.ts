import type { recap as english } from '../en/recap.js';
import type { WithoutSingulars } from '../translation.js';

export const recap: WithoutSingulars<typeof english> = {
  'settings.recap': '주간 요약',
  'settings.recap.about': '지난주의 게임과 상위 멤버를 월요일마다 일일 결과 채널에 올려요',
  'recap.title': '{{first}} ~ {{last}} 주간 요약',
  'recap.games': '채널에서 한 게임',
  'recap.climb': '최고 레이팅 상승',
  'recap.upset': '최고의 이변',
  'recap.upset.line': '{{winner}}({{low}}) 님이 {{loser}}({{high}}) 님에게 이겼어요',
  'recap.replay': '이변 다시 보기',
  'recap.puzzles': '퍼즐을 가장 많이 푼 멤버',
  'recap.dailies': '일일 문제를 가장 많이 푼 멤버',
};
