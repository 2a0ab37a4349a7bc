import type { reasons as english } from '../en/reasons.js';
import type { WithoutSingulars } from '../translation.js';

export const reasons: WithoutSingulars<typeof english> = {
  'reason.wipe-out': '这会让{{opponent}}吃光所有棋子：{{line}}。',
  'reason.gives-corner': '经过 {{line}}，会把 `{{corner}}` 角送给{{opponent}}。',
  'reason.misses-corner': '这一步放过了 `{{corner}}` 角。',
  'reason.forgoes-corner': '这一步错过了夺取 `{{corner}}` 角的走法：{{wins}}。',
  'reason.x-square': '`{{corner}}` 角还空着，这一步下星位太早了。',
  'reason.c-square': '`{{corner}}` 角还空着，这一步下 C 位太早了。',
  'reason.parity':
    '经过 {{line}}，{{region}} 区域的最后一手会落到{{opponent}}手里。改下 `{{better}}`，则归{{mover}}。',
  'reason.miscount':
    '这一步算错了残局：{{line}} 的结果是 {{score}}，而 `{{better}}` 的结果是 {{instead}}。',
  'reason.wall': '这一步破了墙，让{{opponent}}有 {{count}} 处可下，而不是 {{instead}} 处。',
  'reason.replies': '这一步让{{opponent}}有 {{count}} 处可下，而不是 {{instead}} 处。',
  'reason.few-moves_other':
    '这一步让{{mover}}行动力不足：{{line}} 之后只剩 {{count}} 处可下，而不是 {{instead}} 处。',
  'reason.frontier':
    '这一步暴露了太多棋子：{{line}} 之后，{{mover}}有 {{count}} 子与空格相邻，而不是 {{instead}} 子。',
  'reason.none': '此后的最佳着法：{{line}}。',
  'reason.key': '棋盘上的数字表示落子顺序，黄色表示更好的一步。',
  'reason.alt-line': '按顺序编号：{{squares}}。',
  'reason.alt-framed': '红框标出：{{squares}}。',
};
