import type { mastermindCoach as english } from '../en/mastermind-coach.js';
import type { WithoutSingulars } from '../translation.js';

export const mastermindCoach: WithoutSingulars<typeof english> = {
  'command.mastermind.hint': '私下获取提示，一次一点',
  'command.mastermind.review': '看看每次猜测有几分实力、几分运气',
  'coach.button.check-guess': '检查我的上一次猜测',
  'coach.button.best-guess': '显示最佳猜法',
  'coach.mastermind.codes-left_other': '符合提示钉的密码还剩 **{{count}} 个**。',
  'coach.mastermind.consistent': '你的上一次猜测符合之前的每一行，思路不错。',
  'coach.mastermind.probe': '你的上一次猜测不可能是密码，却是很好的试探：我没找到更好的。',
  'coach.mastermind.contradiction':
    '你的上一次猜测与**第 {{number}} 行**（{{row}}）矛盾。如果它是密码，那一行应为 {{black}} 黑 {{white}} 白。',
  'coach.mastermind.best': '最佳猜法之一是 {{pegs}} `{{guess}}`。',
  'coach.mastermind.estimated': '据我估计，最佳猜法是 {{pegs}} `{{guess}}`。',
  'coach.mastermind.sampled':
    '试试 {{pegs}} `{{guess}}`。密码太多，无法逐一尝试，这是抽样中的最佳猜法。',
  'coach.mastermind.totals': '好的猜测：**{{total}} 次中有 {{good}} 次**。',
  'coach.mastermind.narrowed_other': '剩余密码 {{before}} → {{count}} 个',
  'coach.mastermind.figures': '实力：损失 {{lost}} 次 · 运气：{{luck}}',
  'coach.mastermind.better': '更好的猜法：{{pegs}} `{{guess}}`',
  'coach.mastermind.key':
    '“实力”是与最佳猜法相比平均多用的次数，0 即为完美。“运气”是提示钉帮你省下的次数。',
  'coach.mastermind.key-estimate': '≈ 表示估计值。',
  'coach.mastermind.key-sampled': '部分更好的猜法是抽样中的最佳结果。',
  'coach.mastermind.shortened': '要同时显示每次猜测的数据，我需要这里的“嵌入链接”权限。',
  'coach.grade.best': '最佳猜测',
  'coach.grade.good': '不错的猜测',
  'coach.grade.loose': '欠佳的猜测',
  'coach.grade.wasted': '浪费的猜测',
  'coach.fortune.lucky': '这次运气不错。',
  'coach.fortune.unlucky': '这次运气不佳。',
  'coach.fortune.even': '运气影响不大。',
  'coach.review.mastermind': '珠玑妙算复盘',
};
