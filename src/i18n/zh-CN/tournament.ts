import type { tournament as english } from '../en/tournament.js';
import type { WithoutSingulars } from '../translation.js';

export const tournament: WithoutSingulars<typeof english> = {
  'command.othello.tournament': '在本频道举办比赛',
  'command.othello.tournament.format': '配对方式（默认为循环赛）',
  'command.othello.tournament.rounds': '瑞士制的轮数（默认按人数决定）',
  'command.othello.tournament.time': '每方整局可用的分钟数（未设时限则为 20）',
  'tournament.option.round-robin': '循环赛（2 到 12 人）',
  'tournament.option.swiss': '瑞士制（4 到 64 人）',
  'tournament.title': '黑白棋比赛',
  'tournament.round-robin': '循环赛',
  'tournament.swiss': '瑞士制',
  'tournament.rounds_other': '共 {{count}} 轮',
  'tournament.round': '第 {{round}} 轮，共 {{rounds}} 轮',
  'tournament.thread': '第 {{round}} 轮：{{black}} – {{white}}',
  'tournament.standings': '排名',
  'tournament.final-standings': '最终排名',
  'tournament.key': '积分 · Brightwell 系数 · 子数',
  'tournament.withdrawn': '已退赛',
  'tournament.live': '进行中的对局',
  'tournament.winner': '{{players}} 赢得了比赛。',
  'tournament.winners': '{{players}} 并列第一。',
  'tournament.cut-short': '由于无法再配对，原定 {{rounds}} 轮的比赛在第 {{round}} 轮后结束。',
  'tournament.blocked': '还没有子区的对局会先等待，我会持续尝试一周。',
  'tournament.alt.round-robin':
    '对阵成绩表。每行列出胜（+）、负（−）、和（=），以及对手所在的行和子数。{{rows}}',
  'tournament.alt.swiss':
    '对阵成绩表。每行按轮次列出胜（+）、负（−）、和（=），以及对手所在的行。{{rows}}',
  'tournament.alt.long': '对阵成绩表。点“{{button}}”按钮可获取全部结果的文字版。',
  'tournament.button.games': '全部棋谱',
  'tournament.button.table': 'CSV 成绩表',
  'tournament.export.games': '所有下过的对局，GGF 格式。',
  'tournament.export.table': '成绩表，含每一轮的结果。',
  'tournament.refuse.rounds':
    '循环赛中每两人交手一次，轮数是固定的。请去掉 `rounds`，或选择瑞士制。',
  'tournament.refuse.no-threads':
    '每局都需要一个子区，而我在这里无法创建。请到已添加我的服务器，使用我有**{{permission}}**权限的文字频道。',
  'tournament.refuse.permission':
    '举办比赛需要我在这里有**{{permissions}}**权限。请联系管理员，或换个频道。',
  'tournament.refuse.no-attach': '发送文件需要我在这里有**添加附件**权限。请联系管理员。',
  'tournament.refuse.no-games': '这场比赛没有人落过子，所以没有棋谱可发送。',
  'tournament.key.row': '#：对阵成绩表中的行',
  'tournament.no-winner': '比赛已结束，没有产生唯一的冠军。',
};
