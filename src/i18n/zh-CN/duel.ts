import type { duel as english } from '../en/duel.js';
import type { WithoutSingulars } from '../translation.js';

export const duel: WithoutSingulars<typeof english> = {
  'option.opponent': '要挑战谁（默认为电脑）',
  'option.level': '电脑的水平',
  'option.colour': '你执哪一方。黑方先行',
  'option.clock': '每步的时限',
  'option.open': '挑战最先应战的人',
  'option.colour.black': '执黑',
  'option.colour.white': '执白',
  'option.colour.random': '随机',

  'command.undo': '撤回你的上一步',
  'button.undo': '悔棋',
  'button.undo-asked': '已请求',
  'undo.ask': '{{player}} 请求 {{opponent}} 同意撤回 `{{square}}`。悔棋后本局不计等级分。',
  'undo.allowed': '{{opponent}} 同意 {{player}} 悔棋一步。',
  'undo.refused': '落子无悔，对局继续。',
  'undo.lapsed': '对局已经继续，悔棋请求已失效。',
  'undo.refuse.asked': '你已经请求过撤回这一步了。',
  'undo.refuse.unseen':
    '你在这里没有**使用外部 APP** 权限，对手看不到这个请求。请向管理员申请该权限。',
  'undo.refuse.private': '你在这里的私密游戏不能悔棋。',
  'undo.refuse.own-request': '这是你自己的请求，要由对手来同意。',

  'level.auto': '自动',
  'level.beginner': '入门',
  'level.classic': '经典',
  'level.casual': '休闲',
  'level.club': '俱乐部',
  'level.expert': '高手',
  'level.master': '大师',

  'challenge.member': '{{host}} 向 {{guest}} 发起了{{game}}挑战。',
  'challenge.open': '{{host}} 发起了{{game}}公开挑战，谁都可以应战。',
  'challenge.clock': '时限：每步 {{duration}}',
  'challenge.expires': '过期时间：{{time}}',
  'challenge.muted': '由于最近被拒绝过，这次没有提醒对方。',
  'challenge.accept': '接受',
  'challenge.decline': '拒绝',
  'challenge.declined': '{{guest}} 拒绝了 {{host}} 的{{game}}挑战。',
  'challenge.withdrawn': '{{host}} 撤回了{{game}}挑战。',
  'challenge.unanswered': '{{host}} 的{{game}}挑战无人回应，已过期。',
  'challenge.cancelled': '{{host}} 的{{game}}挑战已取消。',

  'refuse.level-with-member': '`level` 只用于和电脑对局。要和成员对局，请去掉它。',
  'refuse.open-with-opponent': '`open` 挑战面向所有人。请去掉 `open` 或 `opponent` 其中之一。',
  'refuse.clock-no-bot':
    '我安装在你的账号上，而不是这里，所以无法宣布超时判负。请去掉 `clock` 和 `time`。',
};
