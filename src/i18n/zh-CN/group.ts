import type { group as english } from '../en/group.js';
import type { WithoutSingulars } from '../translation.js';

export const group: WithoutSingulars<typeof english> = {
  'group.join': '加入',
  'group.leave': '退出',
  'group.start': '开始',
  'group.manage': '管理',
  'group.show': '显示在这里',
  'group.players_other': '{{count}} 名玩家',
  'group.lobby': '可容纳 {{least}} 到 {{most}} 名玩家，由主办者开始。报名截止时间：{{time}}。',
  'group.ended.cancelled': '已取消。',
  'group.ended.unstarted': '没有人按时开始。',
  'group.ended.gone': '无法继续进行。',
  'group.leave.ask': '要退赛吗？你在其中正在进行的游戏将按认输处理，而且不能再回来。',
  'group.leave.confirm': '是的，退赛',
  'group.leave.done': '你已退赛。',
  'group.manage.ask':
    '移除一名玩家，或取消整场比赛。相关游戏会结束且不计等级分，两种操作都无法撤销。',
  'group.remove': '移除一名玩家',
  'group.removed': '{{player}} 已出局。',
  'group.cancel': '取消整场比赛',
  'group.cancelled': '已取消：{{channel}} 的{{title}}。',
  'group.refuse.busy': '{{title}}：这里已经有一场了，一个频道同时只能有一场。{{link}}',
  'group.refuse.over': '比赛已经结束，所以没有任何改动。',
  'group.refuse.stale': '情况已有变化，所以没有任何改动。',
  'group.refuse.started': '比赛已经开始，你可以参加下一场。',
  'group.refuse.joined': '你已经加入了。',
  'group.refuse.not-joined': '只有参赛者才能退出或被移除。',
  'group.refuse.full': '已满 {{most}} 人。有人退出后你就可以加入。',
  'group.refuse.too-few': '至少需要 {{least}} 名玩家，再等等其他人吧。',
  'group.refuse.not-the-host': '只有主办者 {{host}} 或管理员可以这样做。',
  'group.refuse.own-game':
    '这会让你自己的一局计分对局不计胜负地结束。请先下完或认输，或者找管理员。',
  'end.time-up': '时间到了。',
  'group.summons': '{{players}}：你们的游戏准备好了。',
  'group.refuse.ahead':
    '你也在参赛，所以不能移除排在你前面或凭进行中的对局可能超过你的人，也不能靠移除别人提升名次。请找一位没有参赛的管理员。',
  'group.results': '结果',
  'group.refuse.playing': '你正在参加这场比赛，所以不能结束其中的对局。请找一位没有参赛的管理员。',
};
