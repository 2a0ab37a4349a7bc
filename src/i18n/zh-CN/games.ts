import type { games as english } from '../en/games.js';
import type { WithoutSingulars } from '../translation.js';

export const games: WithoutSingulars<typeof english> = {
  'command.games': '帮助、战绩和个人偏好',
  'command.games.help': '了解两款游戏及其命令',
  'command.games.about': '版本与致谢',
  'command.games.preferences': '设置回合提醒和文字棋盘',

  'help.title': '玩法',
  'help.mastermind.alt': '每次猜测与密码对照后，会得到黑钉和白钉。',
  'help.othello.alt': '新落的棋子夹住对方的一排棋子并将其翻转。',
  'help.mastermind':
    '在十次之内猜出由四颗彩珠组成的密码。颜色有 {{colours}}。同一颜色可能重复出现。\n每次猜测，颜色和位置都对得一枚**黑钉**，颜色对但位置不对得一枚**白钉**。\n试试用 {{guess}} 猜 `rrgg`，或用 {{start}} 开局后点按钮。',
  'help.othello':
    '落子时，要用你的两颗棋子夹住对方的一排棋子，被夹住的棋子会翻转。无处可下时跳过一手；双方都无处可下时，棋子多的一方获胜。\n试试用 {{move}} 下 `d3`，或用 {{start}} 选择对手。',
  'help.commands': '全部命令',

  'about.title': 'Pinflip {{version}}',
  'about.text': 'Discord 上的珠玑妙算和黑白棋。采用 MIT 许可证的自由软件。',
  'about.credits': '致谢',
  'about.credits-text':
    '珠玑妙算（Mastermind）由 Mordecai Meirowitz 发明，黑白棋（Othello）的现代规则由长谷川五郎确立。这两个名称归各自的所有者所有。\n引擎使用法国黑白棋联合会 WTHOR 棋谱中的局面训练。\n基于 discord.js 构建，字体为 Rasmus Andersson 设计的 Inter。',
  'about.alt': 'Pinflip 标志',

  'preferences.title': '你的偏好设置',
  'preferences.note': '这些设置在所有服务器中通用。',
  'preferences.turnPings': '回合提醒',
  'preferences.turnPings.about': '与成员对局时，轮到我就通知我。',
  'preferences.textBoards': '文字棋盘',
  'preferences.textBoards.about': '用文字代替图片显示棋盘，方便屏幕阅读器朗读。',
  'preferences.state': '{{name}}：{{state}}',
  'state.on': '开',
  'state.off': '关',
};
