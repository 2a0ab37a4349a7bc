import type { recap as english } from '../en/recap.js';
import type { WithoutSingulars } from '../translation.js';

export const recap: WithoutSingulars<typeof english> = {
  'settings.recap': '每周回顾',
  'settings.recap.about': '每周一在每日结果频道发布上周的对局和领先者',
  'recap.title': '{{first}} 至 {{last}} 的每周回顾',
  'recap.games': '频道中的对局数',
  'recap.climb': '涨分最多',
  'recap.upset': '最大冷门',
  'recap.upset.line': '{{winner}}（{{low}}）战胜了 {{loser}}（{{high}}）',
  'recap.replay': '回放这场冷门',
  'recap.puzzles': '解题最多',
  'recap.dailies': '完成每日谜题最多',
};
