import type { admin as english } from '../en/admin.js';
import type { WithoutSingulars } from '../translation.js';

export const admin: WithoutSingulars<typeof english> = {
  'command.admin': '管理本服务器的游戏',
  'command.admin.settings': '更改本服务器的游戏设置',
  'command.admin.check': '查看本频道缺少哪些权限',
  'command.admin.list': '列出本服务器正在进行的游戏',
  'command.admin.end': '结束本频道的游戏，不计胜负',
  'command.admin.end.game': '要结束的游戏',

  'admin.refuse.not-in-server': '只能在添加了我的服务器中使用。',
  'admin.refuse.settings': '更改设置需要**管理服务器**权限。',
  'admin.refuse.moderate': '你需要**管理消息**或**管理服务器**权限。',

  'check.fine': '我在本频道所需的权限都已齐全。',
  'check.missing': '本频道缺少以下权限：',

  'list.title_other': '有 {{count}} 局游戏正在进行',
  'list.empty': '本服务器没有正在进行的游戏。',
  'list.row': '{{channel}} 的**{{game}}**：{{players}}，上一步在{{time}}',
  'list.more': '……还有 {{count}} 局。闲置最久的排在前面。',
  'list.end': '结束一局游戏',
  'list.ended': '已结束 {{channel}} 的{{game}}。',
  'list.already-over': '那局游戏早已结束。',

  'settings.title': '本服务器的设置',
  'settings.animation': '动画',
  'settings.animation.about': '每一步的显示方式',
  'settings.animation.steps': '分步（快速编辑几次消息）',
  'settings.animation.smooth': '流畅（播放一次的 GIF）',
  'settings.animation.off': '关闭',
  'settings.language': '语言',
  'settings.language.about': '用于棋盘和其他公开消息',
  'settings.language.auto': '跟随服务器',
  'settings.level': '默认难度',
  'settings.level.about': '玩家未选择时，电脑下黑白棋的水平',
  'settings.idle': '闲置时限',
  'settings.idle.about': '新游戏最多可以多久无人行动',
  'settings.threads': '默认使用子区',
  'settings.threads.about': '为每局用开始命令发起的游戏单独创建子区',
  'settings.daily': '每日结果',
  'settings.daily.blocked': '⚠️ 没有**{{permission}}**权限，我无法在那里发布。',
  'settings.daily.about': '每天在此频道发布一次昨天的结果。清空即可停止',
};
