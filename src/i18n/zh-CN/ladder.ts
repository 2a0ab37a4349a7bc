import type { ladder as english } from '../en/ladder.js';
import type { WithoutSingulars } from '../translation.js';

export const ladder: WithoutSingulars<typeof english> = {
  'option.strength': '电脑的棋力，从 1 到 20',
  'refuse.level-with-strength': '`level` 和 `strength` 都用来设定电脑的水平，请只填一个。',
  'refuse.strength-with-member': '`strength` 只用于和电脑对局。要和成员对局，请去掉它。',
  'strength.chosen': '棋力 {{strength}}',
  'strength.auto': '自动，棋力 {{strength}}',
  'strength.up': '{{player}} 升至**棋力 {{strength}}**。',
  'strength.down': '{{player}} 降至**棋力 {{strength}}**。',
  'strength.same': '{{player}} 保持在**棋力 {{strength}}**。',
  'button.easier': '简单一点',
  'button.harder': '难一点',
  'stats.strength': '当前**棋力 {{strength}}**（满级 {{most}}）',
  'stats.chosen-strengths': '对指定棋力：{{tally}}',
  'stats.alt.strength': '{{game}}棋力走势图，从 {{from}} 到 {{to}}。',
  'result.because.custom': '不是从标准局面开始的',

  'command.othello.start.from': '从某个开局名称、棋谱或局面开始（不计等级分）',
  'command.othello.start.handicap': '开局就让给你的角数（不计等级分）',
  'from.chosen': '从指定局面开始，不计等级分',
  'from.handicap_other': '让角：{{colour}}受让 {{count}} 个角，不计等级分',
  'from.export': '第一行是起始局面，请把两行一起复制。',
  'from.refuse.one-start': '`opening`、`from` 和 `handicap` 都用来指定起始局面，请只填一个。',
  'from.refuse.unknown':
    '{{text}} 既不是我认识的开局，也不是 `f5d6c3` 这样的棋谱，也不是局面（64 个 `X`、`O` 或 `-`，再加上轮到哪一方）。',
  'from.refuse.several-games': '{{text}} 包含不止一局。请只提供一局的棋谱。',
  'from.refuse.finished': '到 {{text}} 时对局已经结束：双方都无处可下。请从更早的局面开始。',
  'from.refuse.no-side':
    '{{text}} 没有说明轮到谁下。请在 64 格之后加上 `X`（黑方）或 `O`（白方）。',
  'from.refuse.squares': '局面由 a1 到 h8 的 64 格和轮到哪一方组成。我数到了 {{squares}} 格。',
  'from.refuse.empty-centre': '这个局面不合法：`{{square}}` 是空的，而中央四格不可能为空。',
  'from.refuse.stray-disc': '这个局面不合法：`{{square}}` 的棋子与中央不相连，不可能下到那里。',
};
