import type { othello as english } from '../en/othello.js';
import type { WithoutSingulars } from '../translation.js';

export const othello: WithoutSingulars<typeof english> = {
  'command.othello': '夹住并翻转棋子，与朋友或电脑对弈',
  'command.othello.move': '下一步棋。如果没有进行中的对局，就和电脑新开一局',
  'command.othello.move.square': '落子的位置，如 d3',
  'command.othello.start': '与成员或电脑开始一局黑白棋',
  'command.othello.start.opening': '从随机的均势局面开始',
  'command.othello.board': '把黑白棋棋盘移到频道底部',
  'command.othello.resign': '认输并结束对局',

  'othello.black': '黑方',
  'othello.white': '白方',
  'othello.title-daily': '每日黑白棋',
  'othello.score': '黑 {{black}} – {{white}} 白',
  'othello.to-move': '**轮到{{colour}}。**',
  'othello.member-to-move': '**轮到{{colour}}：** {{player}}',
  'othello.thinking': '**{{colour}}正在思考……**',
  'othello.last-move': '{{colour}}下了 `{{square}}`。',
  'othello.named-opening': '开局：{{name}}',
  'othello.opening-names': 'english',
  'othello.text-key': '`X` 黑子，`O` 白子，`*` 可落子处',
  'othello.no-move-yet': '还没有落子。',
  'othello.button.squares': '棋子位置',
  'othello.spoken.move': '{{colour}}下了 {{square}}，翻转了 {{squares}}。',
  'othello.spoken.score': '比分：黑方 {{black}}，白方 {{white}}。',
  'othello.legal-moves': '可落子处：{{moves}}',
  'othello.choose': '在 {{first}} 至 {{last}} 中选择落子',

  'othello.skip.title': '{{colour}}跳过一手',
  'othello.skip.now': '{{colour}}无处可下，由{{other}}继续下。',
  'othello.skip.earlier': '{{colour}}无处可下，所以{{other}}下了 {{moves}}。',

  'othello.final.win': '最终比分：{{colour}}获胜',
  'othello.final.draw': '最终比分：和棋',
  'othello.final.no-result': '最终比分：不计胜负',
  'othello.final.official': '正式比分 {{black}}–{{white}}（空格计入胜方）',
  'othello.final.official-reason': '双方都无处可下。',

  'othello.alt':
    '黑白棋棋盘。黑方 {{black}} 子：{{blackSquares}}。白方 {{white}} 子：{{whiteSquares}}。',
  'othello.alt.none': '无',
  'othello.alt.last': '上一步：{{square}}。',
  'othello.alt.flipped': '翻转了 {{squares}}。',
  'othello.alt.legal': '{{colour}}可以下 {{moves}}。',

  'othello.opening': '从随机的均势局面开始',

  'othello.refuse.not-a-square':
    '{{text}} 不是棋盘上的位置。请输入 a 到 h 的一个字母和 1 到 8 的一个数字。',
  'othello.refuse.occupied': '{{text}} 已经有棋子了。',
  'othello.refuse.flips-nothing':
    '下在 {{text}} 翻不了任何棋子。落子必须在一条直线上夹住对方的棋子。',
  'othello.refuse.no-game': '这里没有正在进行的对局，所以你这一步会是第一步。',
  'othello.final.official-draw': '正式比分 {{black}}–{{white}}（空格双方平分）',
  'opening.Perpendicular': '垂直',
  'opening.Parallel': '平行',
  'opening.Diagonal': '对角',
  'opening.X-square': 'X 位',
  'opening.variation': '{{name}} 变化',
  'opening.continuation': '后续',
  'opening.alternative': '另一走法',
  'opening.mainline': '{{name}} 主线',
};
