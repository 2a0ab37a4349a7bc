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
  'coach.mastermind.best': '最佳猜法之一是 {{pegs}} `{{guess}}`。',
  'coach.mastermind.estimated': '据我估计，最佳猜法是 {{pegs}} `{{guess}}`。',
  'coach.mastermind.sampled':
    '试试 {{pegs}} `{{guess}}`。密码太多，无法逐一尝试，这是抽样中的最佳猜法。',
  'coach.mastermind.narrowed_other': '剩余密码 {{before}} → {{count}} 个',
  'coach.mastermind.better': '更好的猜法：{{pegs}} `{{guess}}`',
  'coach.mastermind.key': '最佳猜法的实力为 99，白白浪费一次为 0。运气 50 为中等。',
  'coach.mastermind.key-estimate': '这么大的对局中，两者都是估计值。',
  'coach.mastermind.key-sampled': '部分更好的猜法是抽样中的最佳结果。',
  'coach.grade.best': '最佳猜测',
  'coach.grade.good': '不错的猜测',
  'coach.grade.loose': '欠佳的猜测',
  'coach.grade.wasted': '浪费的猜测',
  'coach.review.mastermind': '珠玑妙算复盘',
  'coach.mastermind.scores': '实力 {{skill}} · 运气 {{luck}}',
  'coach.mastermind.cause.guesses':
    '影响最大的是猜法的选择：约多花了 {{turns}} 次，第 {{number}} 行损失最多。',
  'coach.mastermind.cause.good-luck': '影响最大的是运气：提示钉约省下了 {{turns}} 次。',
  'coach.mastermind.cause.bad-luck': '影响最大的是运气不佳：提示钉约让局面多花了 {{turns}} 次。',
  'coach.grade.won': '破解成功',
  'coach.grade.probe': '不错的试探',
  'coach.mastermind.odds': '以 {{codes}} 分之一的概率猜中。',
  'coach.mastermind.better-on-average': '平均而言更好的猜法：{{pegs}} `{{guess}}`',
  'coach.mastermind.settles.code': '这是试探：它不可能是密码，但无论提示如何都只剩一个密码。',
  'coach.mastermind.settles.place':
    '这是试探：它不可能是密码，但能确定第 {{place}} 位，且最多剩 {{most}} 个密码。',
  'coach.mastermind.settles.count':
    '这是试探：它不可能是密码，但能确定{{peg}}出现几次，且最多剩 {{most}} 个密码。',
  'coach.mastermind.settles.nothing':
    '这是试探：它不可能是密码，但提示钉能把候选分成 {{groups}} 组。',
  'coach.mastermind.certain': '第 {{number}} 行之后密码就已确定。',
  'coach.mastermind.bots-line': '我的解法：{{guesses}}',
  'coach.mastermind.alt': '每次猜测及其实力分：{{rows}}。',
  'coach.button.deduction': '显示一步推理',
  'coach.mastermind.proof': '为什么只剩一个密码：',
  'coach.mastermind.sound': '每次猜测都很稳健。',
};
