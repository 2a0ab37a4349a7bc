import type { clocks as english } from '../en/clocks.js';
import type { WithoutSingulars } from '../translation.js';

export const clocks: WithoutSingulars<typeof english> = {
  'option.time': '한 판 전체에서 각자 쓸 수 있는 시간(분)',
  'challenge.time': '제한 시간: 각자 {{duration}}',
  'board.clock-running': '{{player}} {{left}}, {{time}} 시간 종료',
  'board.move-due': '이번 수의 기한: {{time}}',
  'board.untimed': '{{player}}: 시간 제한 없음',
  'refuse.out-of-time': '이미 시간이 다 돼서 그 수는 반영되지 않았어요.',
};
