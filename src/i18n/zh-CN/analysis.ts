import type { analysis as english } from '../en/analysis.js';
import type { WithoutSingulars } from '../translation.js';

export const analysis: WithoutSingulars<typeof english> = {
  'command.othello.analyse': '在私人棋盘上替双方落子，并查看每一步的估值',
  'coach.button.analyse': '分析',
  'analysis.title': '分析：第 {{number}} 手',
  'analysis.title-end': '分析：终局',
  'analysis.played': '实战的下一手是 {{move}}。',
  'analysis.variation': '从第 {{number}} 手起的变化：{{line}}',
  'analysis.best-line': '最佳着法：{{line}}',
  'analysis.button.forward': '前进',
  'analysis.button.game': '回到实战',
  'analysis.jump': '回到…',
  'analysis.export': '到此局面为止：',
  'analysis.name': '{{game}}分析',
  'analysis.no-moves': '此局面双方都无棋可下。请先退回一步。',
  'mine.open': '进行中',
};
