import type { codePractice as english } from '../en/code-practice.js';
import type { WithoutSingulars } from '../translation.js';

export const codePractice: WithoutSingulars<typeof english> = {
  'command.mastermind.puzzle': '根据给出的几行推理出密码（计等级分，仅自己可见）',
  'command.mastermind.learn': '从读懂提示钉到试探的简短课程（仅自己可见）',
  'mastermind.practice.puzzle': '珠玑妙算谜题',
  'mastermind.practice.learn': '学习珠玑妙算',
  'mastermind.practice.size': '{{pegs}} 颗彩珠，{{colours}} 种颜色。颜色可以重复。',

  'mastermind.ask.crack': '只有一个密码符合这几行。请一次猜中。',
  'mastermind.ask.fit': '请给出任意一个可能是密码的猜测。',
  'mastermind.ask.score':
    '假设密码是 {{pegs}} `{{code}}`。请给出一个得到 {{black}} 黑 {{white}} 白的猜测。',
  'mastermind.ask.rule-out': '请给出一个不含已排除颜色的猜测。',
  'mastermind.ask.count': '请猜出密码中的所有彩珠，顺序不限。',
  'mastermind.ask.place': '请在第 {{place}} 位放上正确的颜色，其余位置随意。',
  'mastermind.ask.narrow':
    '可能的密码有 {{codes}} 个。请给出第一次猜测，使得无论提示如何，最多只剩 {{most}} 个。',
  'mastermind.ask.probe': '剩下的密码有：{{codes}}。请给出一个对每个密码都会得到不同提示的猜测。',

  'mastermind.practice.right': '`{{guess}}` 正确。',
  'mastermind.practice.example': '一个正确答案是 `{{guess}}`。',
  'mastermind.practice.scored': '`{{guess}}` 得到 {{black}} 黑 {{white}} 白。',
  'mastermind.practice.leaves': '最坏情况下，`{{guess}}` 会剩下 {{left}} 个密码。',
  'mastermind.practice.alike': '`{{guess}}` 对这些密码会得到相同的提示：{{codes}}。',
  'mastermind.practice.ruled-out': '已排除：{{colours}}。',
  'mastermind.practice.lucky': '这正是密码，但只是碰巧猜中。',

  'mastermind.topic.pins': '读懂提示钉',
  'mastermind.topic.repeats': '重复的颜色',
  'mastermind.topic.ruling-out': '排除颜色',
  'mastermind.topic.counting': '数出颜色的个数',
  'mastermind.topic.places': '确定位置',
  'mastermind.topic.checking': '逐行核对',
  'mastermind.topic.first-guess': '第一次猜测',
  'mastermind.topic.probes': '试探',

  'mastermind.lesson.pins':
    '颜色和位置都对的彩珠得到一枚**黑**钉，颜色对而位置不对的得到一枚**白**钉。提示钉不会告诉你是哪颗彩珠得到的。',
  'mastermind.lesson.repeats':
    '密码中的每颗彩珠**最多给出一枚提示钉**，黑钉优先。如果密码里只有一颗红色而你猜了三颗，只有一颗能得到提示钉。',
  'mastermind.lesson.ruling-out':
    '**没有提示钉**的一行排除其中所有颜色。每颗彩珠都有提示钉的一行排除其他所有颜色。如果已知的彩珠能解释一行的全部提示钉，这一行的其余颜色也可排除。',
  'mastermind.lesson.counting':
    '把黑钉和白钉相加，就是**这一行有几颗彩珠在密码中**。只用一种颜色的一行能数出该颜色的个数。对其他行，先减去已知彩珠的提示钉。',
  'mastermind.lesson.places':
    '**黑钉**揭示位置。如果只有一颗彩珠可能得到黑钉，它的位置就是对的。如果只改一处就多了或少了一枚黑钉，这个位置就确定了。没有黑钉时，这一行的彩珠位置全都不对。',
  'mastermind.lesson.checking':
    '提交之前，先**假设你的猜测就是密码**，用它给之前的每一行打分。只要有一行的提示与实际不同，这个猜测就不可能是密码。',
  'mastermind.lesson.first-guess':
    '第一次猜测是为了**把候选密码分得均匀**，只用一种颜色效果最差。六种颜色时，两对同色在最坏情况下剩得最少，一对加另外两种颜色紧随其后。颜色更多时，就一次多试几种。',
  'mastermind.lesson.probes':
    '剩下的密码很相似时，逐个去试很慢。**试探**本身不可能是密码，但对每个密码都会得到不同的提示，所以下一次必定猜中。',
};
