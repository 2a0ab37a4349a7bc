import type { race as english } from '../en/race.js';
import type { WithoutSingulars } from '../translation.js';

export const race: WithoutSingulars<typeof english> = {
  'command.mastermind.race': '和大家比赛，各自私下破解同一个密码',
  'command.mastermind.race.time': '比赛的分钟数（默认为 10）',

  'race.title': '珠玑妙算竞赛',
  'race.terms':
    '每个人私下破解同一个密码，有 {{guesses}} 次机会，限时 {{duration}}。次数最少者获胜，次数相同则比用时。',
  'race.running': '竞赛进行中，将在{{time}}结束。请在你的私密棋盘上猜。',
  'race.key': '已猜次数，以及最近一次的提示钉：{{key}}',
  'race.board': '我的棋盘',
  'race.cracked_other': '猜 {{count}} 次，{{duration}}',
  'race.unfinished': '未完成',
  'race.out-of-guesses': '次数用完',
  'race.out': '已退出竞赛',
  'race.final': '最终成绩：珠玑妙算竞赛',
  'race.winner': '🏆 {{player}} 获胜。',
  'race.no-winner': '没有人破解成功。',
  'race.no-rows': '行数太多，这里显示不下。你自己的可以在“复盘”中查看。',
  'race.see-results': '竞赛结束后，竞赛消息会显示密码和排名。',
  'race.joined': '你已加入下一场竞赛：{{link}}',

  'race.refuse.not-racing': '这场竞赛中没有你的棋盘。你可以参加下一场。',
  'race.refuse.dm': '竞赛至少需要两名玩家。请在别人也能看到的频道中发起。',
  'race.refuse.too-long': '在这里，我最多只能持续更新竞赛消息 {{most}} 分钟。请去掉 `time`。',
};
