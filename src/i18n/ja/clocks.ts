import type { clocks as english } from '../en/clocks.js';
import type { WithoutSingulars } from '../translation.js';

export const clocks: WithoutSingulars<typeof english> = {
  'option.time': '各プレイヤーの持ち時間（分）',
  'challenge.time': '持ち時間：各{{duration}}',
  'board.clock-running': '{{player}} {{left}}（時間切れ：{{time}}）',
  'board.move-due': 'この手の期限：{{time}}',
  'board.untimed': '{{player}}：時間制限なし',
  'refuse.out-of-time': '時間切れのため、その手は打たれていません。',
};
