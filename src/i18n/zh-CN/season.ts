import type { season as english } from '../en/season.js';
import type { WithoutSingulars } from '../translation.js';

export const season: WithoutSingulars<typeof english> = {
  'command.othello.season': '查看赛季排名、各场比赛及其冠军',
  'command.othello.season.name': '哪个赛季（默认为当前赛季）',
  'season.title': '黑白棋赛季',
  'season.of': '赛季：{{season}}',
  'season.key': '各名次得分：{{points}}, 1… · 🏆 夺冠次数',
  'season.events_other': '{{count}} 场比赛：',
  'season.empty': '还没有人得分。比赛结束时才会计分。',
  'season.export': '赛季排名，附每场比赛的得分。',
  'season.none': '这里还没有赛季。在服务器中使用 {{command}} 并填写 `season` 即可开始。',
  'season.unknown': '这里没有名为 {{typed}} 的赛季。最近的赛季：{{seasons}}。',
  'season.refuse.not-yours':
    '只有 {{season}} 的首位主办者或管理员可以向该赛季添加比赛。请联系他们，或换一个名称。',
  'stats.tournaments': '比赛夺冠：**{{wins}}** 次',
};
