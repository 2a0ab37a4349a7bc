import type { history as english } from '../en/history.js';
import type { WithoutSingulars } from '../translation.js';

export const history: WithoutSingulars<typeof english> = {
  'command.games.mine': '你正在进行的游戏，等你行动的排在前面',
  'command.games.history': '已结束的游戏，可复盘、回放或导出',
  'command.games.history.player': '查看谁的游戏（默认为你自己）',

  'match.against': '{{game}}，对手 {{opponent}}',
  'match.against-computer': '{{game}}，对手电脑',
  'match.daily': '每日{{game}}，{{date}}',

  'mine.title': '你正在进行的游戏',
  'mine.none': '你没有正在进行的游戏。{{help}} 会告诉你如何开局，{{history}} 里有已结束的游戏。',
  'mine.your-move': '**轮到你了**',
  'mine.your-answer': '**有人向你挑战**',
  'mine.their-move': '轮到对方',
  'mine.their-answer': '已发出挑战',
  'mine.locked': '子区已锁定',

  'slow.reminder': '{{player}}，还在等你落子。你的时间将在{{time}}用完。',

  'preferences.slowPings': '慢棋提醒',
  'preferences.slowPings.about':
    '同上，但只用于时限在一小时及以上的对局。即使关闭，超时判负前也会提醒你一次。',

  'history.title': '已结束的游戏',
  'history.own.none': '{{player}}，你还没有已结束的游戏。',
  'history.own.note': '每日谜题要过了当天才会显示。',
  'history.other.none': '{{player}} 没有你可以查看的已结束游戏。',
  'history.other.note': '只列出你在这里可见的频道中的游戏。',
  'history.won': '胜',
  'history.lost': '负',
  'history.drawn': '和',
  'history.no-result': '不计胜负',
  'history.rating': '等级分 {{after}}（{{change}}）',
  'history.guesses_other': '猜了 {{count}} 次',
  'history.open': '打开一局游戏',
  'history.newer': '较新',
  'history.older': '较早',
  'history.gone': '那局游戏已被删除，或在你已无法查看的频道中。',
  'history.export-all': '全部导出',
  'history.export.done_other': '共 {{count}} 局{{game}}，按从早到晚排列。',
  'history.export.cut': '一个文件只能容纳这么多，更早的对局未包含在内。',
  'history.export.none': '没有可导出的内容。只有下过至少一步的{{games}}对局才会写入文件。',
  'history.export.no-attach':
    '我需要这里的“添加附件”权限才能发送文件。请联系管理员，或换个频道试试。',
  'history.as': '己方为{{colour}}：{{score}}',
  'history.export.left-out': '{{game}}没有文件格式，所以没有包含在内。',
};
