import type { today as english } from '../en/today.js';
import type { WithoutSingulars } from '../translation.js';

export const today: WithoutSingulars<typeof english> = {
  'command.games.today': '이 서버에서 오늘의 문제를 푼 사람을 봐요',
  'today.title': '오늘의 순위, {{date}}',
  'today.streak_other': '서버 연속 기록: **{{count}}일**',
  'today.keep-streak': '기록을 이어 가려면 오늘 누군가 문제를 풀어야 해요.',
  'today.no-streak': '문제를 풀어 이 서버의 연속 기록을 시작해 보세요.',
  'today.nobody': '아직 여기서 도전한 사람이 없어요.',
  'today.missed': '실패: {{players}}',
  'today.playing': '도전 중: {{players}}',
  'today.more_other': '외 {{count}}명',
  'today.play': '{{game}} 도전',
  'today.refuse.dm': '순위는 서버마다 있어요. 서버에서 써 주세요.',
};
