import type { analysis as english } from '../en/analysis.js';
import type { WithoutSingulars } from '../translation.js';

export const analysis: WithoutSingulars<typeof english> = {
  'command.othello.analyse': '自分だけの盤で両方の石を動かし、各手の評価値を見る',
  'coach.button.analyse': '検討',
  'analysis.title': '検討：{{number}}手目',
  'analysis.title-end': '検討：終局',
  'analysis.played': '実戦は {{move}} でした。',
  'analysis.variation': '{{number}}手目からの変化：{{line}}',
  'analysis.best-line': '最善進行：{{line}}',
  'analysis.button.forward': '進む',
  'analysis.button.game': '実戦に戻る',
  'analysis.jump': '戻る手を選ぶ…',
  'analysis.export': 'この局面まで：',
  'analysis.name': '{{game}}の検討',
  'analysis.no-moves': 'この局面ではどちらも打てません。先に一手戻してください。',
  'mine.open': '検討中',
};
