import type { modes as english } from '../en/modes.js';
import type { WithoutSingulars } from '../translation.js';

export const modes: WithoutSingulars<typeof english> = {
  'option.hard': '每次猜测都必须符合此前所有的提示钉',
  'hard.rule': '困难模式：每次猜测都必须符合此前所有的提示钉。',
  'hard.refuse':
    '这与**第 {{number}} 行**（{{row}}）矛盾：如果它是密码，那一行应为 {{black}} 黑 {{white}} 白。困难模式下，猜测必须符合此前所有的提示钉。本次不计入次数。',
  'hard.review': '每次猜测只与困难模式允许的猜法比较。',

  'option.digits': '用数字代替彩珠，就像猜数字游戏',
  'digits.intro': '破解由 {{pegs}} 个数字组成的密码。同一数字可能重复出现。',
  'digits.intro-no-repeats': '破解由 {{pegs}} 个数字组成的密码。数字不会重复。',
  'digits.pin-key': '黑色圆钉：数字和位置都对。白色菱形钉：数字对，位置不对。',
  'digits.refuse.unknown-colour':
    '{{text}} 不是这局游戏中的数字，本次不计入次数。可用的数字有：\n{{colours}}',
  'digits.refuse.wrong-length':
    '密码有 {{pegs}} 个数字，你输入了 {{length}} 个，本次不计入次数。可用的数字有：\n{{colours}}',
  'digits.refuse.repeated-colour':
    '这局游戏中数字不能重复，而 {{colour}} 出现了不止一次。本次不计入次数。',
};
