import type { coach as english } from '../en/coach.js';
import type { WithoutSingulars } from '../translation.js';

export const coach: WithoutSingulars<typeof english> = {
  'command.mastermind.challenge': '设一个密码，让成员或我来破解',
  'command.mastermind.challenge.opponent': '由谁来破解你的密码',
  'command.othello.hint': '私下查看你每种下法的估值',
  'command.othello.review': '复盘，看看胜负出在哪里',
  'command.othello.review.transcript': '别处的棋谱，如 f5d6c3',
  'command.othello.review.file': '文本、PGN、SGF、GGF、JSON 或 WTHOR 格式的棋谱，最大 2 MB',
  'command.othello.review.game': '有多局时，要复盘哪一局',
  'command.othello.replay': '以动画回放对局',
  'command.othello.export': '获取可复制的棋谱和 GGF 文件',

  'coach.button.review': '复盘',
  'coach.button.replay': '回放',
  'coach.button.export': '导出',
  'coach.button.steps': '逐步查看',
  'coach.button.move': '第 {{number}} 手',
  'coach.button.first': '开头',
  'coach.button.back': '上一手',
  'coach.button.next': '下一手',
  'coach.button.last': '结尾',
  'coach.button.mistake': '下一个失误',
  'coach.button.again': '再试一次',

  'coach.hint.title': '提示',
  'coach.hint.why-not': '为什么不下 {{move}}？{{reason}}',
  'coach.hint.key-exact': '每个数字是双方都下最佳着法时，你最终领先的准确子数。',
  'coach.hint.key-estimate': '每个数字是你最终领先子数的估计值。',
  'coach.assisted': '你的这局游戏已标记为有辅助。',

  'coach.challenge.title': '设定密码',
  'coach.challenge.label': '你的密码（四颗彩珠）',
  'coach.challenge.wrong-length':
    '密码应有 {{pegs}} 颗彩珠，你输入了 {{length}} 颗，所以游戏没有开始。可用的颜色有 {{colours}}。',
  'coach.challenge.unknown-colour':
    '其中有一部分不是颜色，所以游戏没有开始。请从 {{colours}} 中选 {{pegs}} 颗彩珠。',

  'coach.othello.best': '最佳着法是 **`{{square}}`**（{{value}}）。',
  'coach.othello.value': '{{square}} {{value}}',
  'coach.othello.values': '估值：{{values}}。',

  'coach.verdict.title': '第 {{number}} 手：{{colour}}下了 {{square}}',
  'coach.verdict.forced': '这是唯一可下的一步。',
  'coach.verdict.best': '这是最佳着法（{{value}}）。',
  'coach.verdict.set': '这一步是对局前就设定好的，不作评价。',
  'coach.verdict.close':
    '`{{played}}`（{{playedValue}}）与 `{{square}}`（{{value}}）相差太小，算不上失误。',
  'coach.verdict.lost-lead': '这一步**丢掉了优势**。',
  'coach.verdict.key-exact': '每个数字是双方都下最佳着法时，{{colour}}最终领先的准确子数。',
  'coach.verdict.key-estimate': '每个数字是{{colour}}最终领先子数的估计值。',
  'coach.verdict.lost-exactly_other': '这一步正好损失 **{{count}} 子**。',
  'coach.verdict.lost-about_other': '这一步估计损失 **{{count}} 子**。',
  'coach.verdict.better': '**`{{square}}`**（{{value}}）比 `{{played}}`（{{playedValue}}）更好。',

  'coach.review.othello': '黑白棋复盘',
  'coach.review.of-running': '仍在进行的一局 {{link}}',
  'coach.review.of-finished': '{{time}}结束的一局 {{link}}',
  'coach.review.of-import': '你发来的对局',
  'coach.review.progress': '正在复盘：共 {{total}} 手，已完成 {{done}} 手……',
  'coach.review.average': '{{side}}：平均每手损失 **{{loss}}** 子',
  'coach.review.lost-exactly_other':
    '**第 {{number}} 手**：{{colour}}的 `{{square}}` 损失 {{count}} 子。`{{better}}` 更好。',
  'coach.review.lost-about_other':
    '**第 {{number}} 手**：{{colour}}的 `{{square}}` 损失约 {{count}} 子。`{{better}}` 更好。',
  'coach.review.score': '最终比分：**{{score}}**',
  'coach.review.score-so-far': '第 {{number}} 手后的比分：**{{score}}**',
  'coach.review.costly': '代价最大的失误：',
  'coach.review.costly-side': '{{colour}}损失最大的地方：',
  'coach.review.flawless': '我没有发现失误。',
  'coach.review.flawless-side': '我没有发现{{colour}}的失误。',
  'coach.review.lost-lead':
    '**第 {{number}} 手**：{{colour}}的 `{{square}}` 丢掉了优势，从 {{from}} 变为 {{to}}。`{{better}}` 更好。',
  'coach.review.turning':
    '转折点在**第 {{number}} 手**：`{{square}}` 让{{colour}}从 {{from}} 变为 {{to}}。',
  'coach.review.graph-key': '线上方为黑方领先，下方为白方领先。',
  'coach.review.leads': '黑方领先的子数：{{leads}}。',
  'coach.review.lead': '第 {{move}} 手后 {{value}}',
  'coach.review.exact-from': '从第 {{number}} 手起为准确值，之前为估计值。',
  'coach.review.all-estimates': '除非另有说明，数值均为估计值。',

  'coach.replay.title': '黑白棋回放',
  'coach.replay.alt': '对局 {{transcript}} 的动画。',
  'coach.export.live': '目前的棋谱：',
  'coach.export.finished': '完整棋谱：',
  'coach.export.ggf': '大多数黑白棋软件都能打开 GGF 文件。',
  'coach.export.no-attach': '要同时发送 GGF 文件，我需要这里的“添加附件”权限。',
  'coach.export.member': 'Discord 用户 {{id}}',

  'coach.pick.found': '我找到了 **{{count}} 局**。',
  'coach.pick.unreadable_other': '其中 {{count}} 局无法读取。第一处问题是：',
  'coach.pick.more':
    '列表只显示前 {{listed}} 局。要看其他对局，请重新发送命令，并在 `game` 中填入它的编号。',
  'coach.pick.choose': '选择要复盘的对局',
  'coach.pick.game': '第 {{number}} 局',
  'coach.pick.unfinished': '未下完',

  'coach.file.too-large': '文件超过了 2 MB。请发送对局少一些的文件，或直接粘贴棋谱。',
  'coach.file.elsewhere': '我只打开上传到 Discord 的文件。请重新添加附件。',
  'coach.file.failed': '我没能下载这个文件。请重试，或直接粘贴棋谱。',
  'coach.file.binary': '这不是文本文件，也不是 WTHOR 棋谱库。请把对局保存为文本、PGN、SGF 或 GGF。',
  'coach.file.empty': '内容是空的。棋谱的格式类似 `f5d6c3`。',
  'coach.file.no-game': '我没有在其中找到黑白棋着法。棋谱的格式类似 `f5d6c3`。',

  'coach.fault': '我在第 {{game}} 局的**第 {{move}} 手**（第 {{line}} 行）停下了。{{reason}}',
  'coach.fault.occupied': '{{text}} 不合法：那里已有棋子。',
  'coach.fault.flips-nothing': '{{text}} 不合法：翻不了任何棋子。',
  'coach.fault.game-over': '{{text}} 不合法：对局已经结束。',
  'coach.fault.needless-pass': '{{text}} 不合法：该方有棋可下，不能跳过。',
  'coach.fault.wrong-colour': '{{text}} 不合法：当时轮到另一方。',
  'coach.fault.unreadable': '{{text}} 不是 a1 到 h8 的位置，不是跳过，也不是这一手的序号。',
  'coach.fault.other-start':
    '{{text}} 不是起始局面。起始局面应有 64 格，中央有子，并注明轮到哪一方。',
  'coach.fault.other-game': '{{text}} 不是标准的黑白棋。',
  'coach.fault.broken-record': '棋谱在 {{text}} 处损坏或中断了。',

  'coach.refuse.at-work': '我还在处理你之前的请求，完成后再来问吧。',
  'coach.refuse.used-up': '已经分析了不少，也让别人用一下吧。请在 {{duration}}后再试。',
  'coach.refuse.hint-duel': '成员之间的对局没有提示。结束后可以复盘。',
  'coach.refuse.review-duel':
    '成员之间的对局结束后才能复盘。要看更早的对局，请点它棋盘上的“复盘”。',
  'coach.refuse.hint-private': '为了对所有人公平，你在这里的私密游戏没有提示。',
  'coach.refuse.hint-bystander':
    '使用提示后这局就不计入玩家的战绩，所以只能由他们来请求。先猜一次加入吧。',
  'coach.refuse.review-private':
    '你在这里的私密游戏结束后才能复盘。要看更早的游戏，请点它棋盘上的“复盘”。',
  'coach.refuse.own-duel': '这与你正在和成员下的一局局面相同或相近。请等那局再往下走或结束后再问。',
  'coach.refuse.own-private': '这与你正在解的谜题局面相同或相近，而谜题没有提示。请结束后再问。',
  'coach.refuse.no-game': '这里还没有已结束的{{game}}。用 {{start}} 开一局吧。',
  'coach.refuse.no-moves': '那局一步都没有走，没有可显示的内容。',
  'coach.refuse.no-attach': '回放是图片，所以我需要这里的**添加附件**权限。请联系管理员。',
  'coach.refuse.one-source': '请提供 `transcript` 或 `file` 其中之一，我来复盘。',
  'coach.refuse.no-such-game_other': '其中只有 {{count}} 局。请把 `game` 改小一些。',
  'coach.refuse.own-closed':
    '这与你关闭的谜题局面相同或相近，而那道题还会再出现。请先答完一道谜题再问。',
  'coach.refuse.relay':
    '这步棋没有下：电脑会在你另一局棋的局面中应手，而那局棋没有提示。请换一步，或等那局棋走下去再来。',
  'coach.refuse.record-private': '这局棋结束后才能导出或回放。',
  'coach.refuse.review-early': '其他人还在破解这个密码。比赛结束后才能复盘。',
};
