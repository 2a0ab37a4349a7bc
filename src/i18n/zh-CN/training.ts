import type { training as english } from '../en/training.js';
import type { WithoutSingulars } from '../translation.js';

export const training: WithoutSingulars<typeof english> = {
  'command.othello.train': '私下重练你复盘过的失误，或练习一种开局',
  'command.othello.train.opening': '要练习的开局名称',
  'command.othello.train.colour': '开局练习中你执的颜色',
  'train.title': '失误重练（剩 {{due}} 题）',
  'train.task': '你在对局中曾在这里失误。棋盘已转向：找出一步好棋。',
  'train.comes-back': '下次重练：{{time}}。',
  'train.learnt': '这一题你已掌握，不会再出现。',
  'train.done': '待练的题已全部做完。',
  'train.none-due': '目前没有待练的失误。下一题：{{time}}。',
  'train.none': '你没有可重练的失误。下完一局后使用 {{review}}，最严重的失误就会出现在这里。',
  'drill.title': '开局练习',
  'drill.unknown': '没有叫 {{text}} 的开局。输入几个字，再从列表中选择。',
  'drill.again': '再来一次',
  'drill.as-black': '改执黑',
  'drill.as-white': '改执白',
  'train.door': '我的{{game}}失误',
  'stats.loss_other': '已复盘 {{count}} 局，平均损失 {{loss}}',
  'stats.loss.trend': '变化：{{losses}}',
  'stats.loss.opening': '开局 {{loss}}',
  'stats.loss.middle': '中局 {{loss}}',
  'stats.loss.ending': '残局 {{loss}}',
  'stats.loss.costliest': '损失最多：{{topic}}（共 {{discs}} 子）',
  'puzzle.button.theme': '谜题：{{topic}}',
  'option.theme': '只出这个主题的谜题',
};
