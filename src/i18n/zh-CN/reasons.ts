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
  'reason.forced_other': '{{mover}}无棋可选：在 {{line}} 中，{{squares}} 是被迫的。',
  'reason.poisoned': '这是一步毒棋：它还翻了 `{{square}}`，让{{opponent}}得到 `{{corner}}` 角。',
  'reason.sacrifice': '这一步错过了弃角：{{wins}} 让出 `{{corner}}`，换得 `{{square}}`。',
  'reason.tempo-sacrifice': '这一步错过了弃角：`{{better}}` 让出 `{{corner}}`，赚到一手。',
  'reason.misses-diagonal':
    '这一步错过了 `{{better}}`：它控制对角线，让{{opponent}}进不了 `{{corner}}` 角。',
  'reason.gives-diagonal': '经过 {{line}}，{{opponent}}会控制通往 `{{corner}}` 角的对角线。',
  'reason.misses-wedge': '这一步错过了在 {{squares}} 之间的 `{{square}}` 楔入。',
  'reason.gives-wedge': '经过 {{line}}，{{opponent}}会在 {{squares}} 之间的 `{{square}}` 楔入。',
  'reason.misses-stable': '这一步错过了 `{{square}}`：它能在{{edge}}形成 {{count}} 个稳定子。',
  'reason.gives-stable': '经过 {{line}}，{{opponent}}会在{{edge}}得到 {{count}} 个稳定子。',
  'reason.misses-edge': '这一步错过了 `{{square}}`：它能占据{{edge}}。',
  'reason.gives-edge': '经过 {{line}}，{{opponent}}会占据{{edge}}。',
  'reason.gives-edge-tempo': '经过 {{line}}，{{opponent}}会占据{{edge}}并赚到一手。',
  'reason.misses-edge-tempo':
    '这一步错过了 `{{square}}`：它占据{{edge}}并赚到一手，{{opponent}}得不到新的安全着点。',
  'reason.unbalanced': '这一步让{{edge}}不平衡，{{opponent}}可以从 `{{square}}` 进攻。',
  'reason.misses-attack': '这一步错过了 `{{square}}`：它进攻{{edge}}不平衡的五子。',
  'reason.misses-quiet': '这一步错过了安静的一手 `{{better}}`：它只翻内部的棋子。',
  'reason.misses-tempo':
    '这一步少赚了一手：`{{better}}` 不给{{opponent}}新的安全着点，而这一步让出了 {{region}}。',
  'reason.gives-tempo':
    '这一步送给{{opponent}}安静的一手 `{{square}}`，改下 `{{better}}` 就没有这一手。',
  'reason.can-wait': '这一步下早了：最佳着法会留着它，先下 `{{better}}`。',
  'reason.urgent': '这一步错过了要点 `{{better}}`。',
  'reason.and': ' 和 ',
  'reason.way': '走法是 {{wins}}。',
  'reason.fate.taken': '现在{{opponent}}会抢先下 `{{better}}`。',
  'reason.fate.poisoned': '`{{played}}` 之后，`{{reply}}` 让 `{{better}}` 变成毒棋。',
  'reason.fate.cut-off': '`{{played}}` 之后，`{{reply}}` 让 `{{better}}` 下不了。',
  'reason.edge.top': '上边',
  'reason.edge.bottom': '下边',
  'reason.edge.left': '左边',
  'reason.edge.right': '右边',
  'reason.none': '此后的最佳着法：{{line}}。',
  'reason.key': '棋盘上的数字表示落子顺序，黄色表示更好的一步。',
  'reason.alt-better': '黄色标出的更好一步：{{squares}}。',
  'reason.alt-line': '按顺序编号：{{squares}}。',
  'reason.alt-framed': '红框标出：{{squares}}。',
  'reason.gives-access':
    '这一步让{{opponent}}有了强手 `{{square}}`，改下 `{{better}}` 就下不了那里。',
};
