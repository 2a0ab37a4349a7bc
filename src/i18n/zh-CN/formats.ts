import type { formats as english } from '../en/formats.js';
import type { WithoutSingulars } from '../translation.js';

export const formats: WithoutSingulars<typeof english> = {
  'command.othello.review.find': '按棋手名字、开头几步或 33-31 这样的比分查找对局',
  'coach.pick.matching': '符合 {{text}} 的有 **{{number}}** 局。',
  'coach.pick.find': '要缩小范围，请在 `find` 中填入棋手名字、开头几步或 `33-31` 这样的比分。',
  'coach.file.bare-link': '这个链接里没有着法，而我从不打开链接。请粘贴棋谱，或以附件发送对局。',
  'coach.file.broken-json':
    '这个 JSON 已损坏，或不是 Othello Quest、Egaroucid 的对局。请重新保存。',
  'coach.file.broken-wthor':
    '这个 WTHOR 文件不完整，或不是 8×8 棋盘的棋谱。请发送完整的 `.wtb` 文件。',
  'coach.file.too-deep': '其中的括号嵌套太深，不像是棋谱。请重新保存，或直接粘贴棋谱。',
  'coach.fault-without-line': '我在第 {{game}} 局的**第 {{move}} 手**停下了。{{reason}}',
  'coach.fault.misnumbered': '序号 {{text}} 必须恰好出现在表格的一个格子里，并与各列对齐。',
  'coach.fault.too-deep': '{{text}} 处的变化嵌套太深。',
  'coach.pick.unfitting': '这局棋与 {{text}} 不符。如果仍要复盘，请去掉 `find`。',
  'client.twice': '“{{name}}”填写了两次。',
};
