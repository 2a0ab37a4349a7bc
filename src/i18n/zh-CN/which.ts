import type { which as english } from '../en/which.js';
import type { WithoutSingulars } from '../translation.js';

export const which: WithoutSingulars<typeof english> = {
  'which.just-ended': '你的游戏刚刚结束：{{game}}',
  'which.group-goes-on': '你的游戏已结束，其他人还在玩：{{game}}',
  'which.other-turn': '另一局游戏也轮到你了：{{game}}',
  'which.left-alone': '你之前打开的这一局还没结束：{{game}}',
  'which.also': '这里正在进行：{{game}}',
  'which.ask': '{{move}} 还没有生效。要用在哪一局？',
  'which.nowhere': '{{move}} 没有生效，这里目前没有可以走这一步的游戏。',
  'which.channel': '频道里的游戏',
  'which.new': '新的公开游戏',
  'which.sent': '{{move}} 将用于你选的那一局。',
  'match.private': '私密{{game}}',
  'mine.lobby': '等待开始',
  'button.resume': '显示棋盘',
  'button.close': '关闭',
  'button.private': '私密游玩',
  'option.private': '在只有你能看到的消息里玩，不占用频道的游戏',
  'refuse.private-thread': '私密游戏不需要子区。请去掉 `private` 或 `thread`。',
  'refuse.private-with-member': '私密游戏只有你能看到。要和成员对战，请去掉 `private`。',
  'refuse.busy-private': '你已经有一局在进行：{{game}}。下完或认输后才能开新局。',
  'refuse.busy-offer': '你可以另开一局自己的游戏。',
  'practice.closed': '已关闭。',
  'coach.refuse.hint-withheld': '课程和练习没有提示。试着下一步：下错会有讲解，也不扣等级分。',
};
