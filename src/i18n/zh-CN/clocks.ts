import type { clocks as english } from '../en/clocks.js';
import type { WithoutSingulars } from '../translation.js';

export const clocks: WithoutSingulars<typeof english> = {
  'option.time': '每方整局可用的分钟数',
  'challenge.time': '用时：每方 {{duration}}',
  'board.clock-running': '{{player}} {{left}}，{{time}}用完',
  'board.move-due': '这一步的截止时间：{{time}}',
  'board.untimed': '{{player}} 不计时',
  'refuse.out-of-time': '你的时间已经用完，所以这一步没有生效。',
};
