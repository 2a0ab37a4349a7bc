import type { vote as english } from '../en/vote.js';
import type { WithoutSingulars } from '../translation.js';

export const vote: WithoutSingulars<typeof english> = {
  'command.vote': '整个频道对战电脑，每一手由投票决定',
  'command.vote.strength': '电脑的棋力，1 到 20。不填则随本服务器的战绩调整',
  'command.vote.minutes': '每一手的投票分钟数，1 到 1440（一天），默认为 2',
  'door.vote': '投票对局',
  'player.channel': '频道',
  'match.vote': '{{game}}投票对局',
  'vote.open': '投票截止：{{time}}',
  'vote.waiting': '有人投票后开始计时',
  'vote.closed': '投票已截止',
  'vote.none': '还没有人投票',
  'vote.how': '点击格子投票，也可以改票',
  'vote.chosen': '频道选择了 `{{move}}`（{{of}} 票中的 {{votes}} 票）',
  'vote.forced': '频道只有 `{{move}}` 可下',
  'vote.cast': '你投给了 `{{move}}`。截止前可以改票。',
  'vote.best': '最佳投票者（按每票平均损失的子数）：',
  'vote.voter_other': '{{player}}：约 {{loss}}（{{count}} 票）',
  'vote.next-strength': '本服务器的下一场投票对局为**棋力 {{strength}}**。',
  'vote.refuse.dm': '投票对局需要有人投票。请在服务器中开始。',
  'vote.refuse.no-bot': '我不是这里的成员，投票截止后无法落子。请让管理员添加我。',
  'refuse.channels-game': '这是整个频道的对局，一个人不能认输。管理员可以结束它。',
  'undo.refuse.vote': '投票对局不能悔棋。截止前可以改投其他格子。',
  'coach.refuse.hint-vote': '投票对局没有提示。结束后可以复盘。',
  'coach.refuse.review-vote': '那局还在投票中。请结束后再复盘。',
  'coach.refuse.own-vote':
    '这与进行中的投票对局局面相同或相近，而投票对局没有提示。请等那局再往下走或结束后再问。',
  'mine.voted': '你已投票',
};
