import type { mastermind as english } from '../en/mastermind.js';
import type { WithoutSingulars } from '../translation.js';

export const mastermind: WithoutSingulars<typeof english> = {
  'command.mastermind': '破解由彩珠组成的密码',
  'command.mastermind.guess': '猜一次。如果没有进行中的游戏，就新开一局',
  'command.mastermind.guess.code': '彩珠，如 rrgg：r 红、g 绿、y 黄、b 蓝、w 白、d 黑',
  'command.mastermind.start': '开始一局珠玑妙算',
  'command.mastermind.start.pegs': '密码的彩珠数（默认为 4）',
  'command.mastermind.start.colours': '可选的颜色数（默认为 6）',
  'command.mastermind.start.guesses': '可猜的次数（默认为 10）',
  'command.mastermind.start.repeats': '同一颜色能否重复出现（默认可以）',
  'command.mastermind.start.solo': '只有你可以猜',
  'command.mastermind.board': '把珠玑妙算的棋盘移到频道底部',
  'command.mastermind.resign': '放弃并查看密码',

  'peg.r': '红',
  'peg.g': '绿',
  'peg.y': '黄',
  'peg.b': '蓝',
  'peg.w': '白',
  'peg.d': '黑',
  'peg.o': '橙',
  'peg.p': '紫',
  'peg.c': '天蓝',
  'peg.m': '品红',

  'mastermind.title-daily': '每日珠玑妙算',
  'mastermind.intro': '破解由 {{pegs}} 颗彩珠组成的密码。同一颜色可能重复出现。',
  'mastermind.intro-no-repeats': '破解由 {{pegs}} 颗彩珠组成的密码。颜色不会重复。',
  'mastermind.pin-key': '黑色圆钉：颜色和位置都对。白色菱形钉：颜色对，位置不对。',
  'mastermind.set-by': '密码由 {{setter}} 设定。',
  'mastermind.row': '`{{guess}}` {{black}} 黑 {{white}} 白',
  'mastermind.left_other': '**还可猜 {{count}} 次**',
  'mastermind.open-to-all': '任何人都可以猜',
  'mastermind.guesser': '由 {{player}} 来猜',
  'mastermind.computer-guessing': '电脑正在猜……',
  'mastermind.button.play': '猜 {{guess}}',
  'mastermind.button.guess': '猜一猜',

  'mastermind.final.cracked_other': '最终成绩：猜 {{count}} 次破解',
  'mastermind.final.uncracked': '最终成绩：未能破解密码',
  'mastermind.final.code': '密码是 `{{code}}`',
  'mastermind.final.cracked-by': '{{player}} 破解了密码。',
  'mastermind.final.out-of-guesses': '{{count}} 次机会已全部用完。',
  'mastermind.final.given-up': '这局游戏已被放弃。',

  'mastermind.alt': '珠玑妙算棋盘，共 {{guesses}} 次机会，已猜 {{used}} 次。',
  'mastermind.alt.row': '{{guess}}：{{black}} 黑 {{white}} 白。',
  'mastermind.alt.covered': '密码被遮住了。',
  'mastermind.alt.open': '密码是 {{code}}。',

  'mastermind.pad.title': '你的猜测',
  'mastermind.pad.delete': '删除',
  'mastermind.pad.submit': '提交',

  'mastermind.refuse.unknown-colour':
    '{{text}} 不是这局游戏中的颜色，本次不计入次数。可用的颜色有：\n{{colours}}',
  'mastermind.refuse.wrong-length':
    '密码有 {{pegs}} 颗彩珠，你输入了 {{length}} 颗，本次不计入次数。可用的颜色有：\n{{colours}}',
  'mastermind.refuse.repeated-colour':
    '这局游戏中颜色不能重复，而 {{colour}} 出现了不止一次。本次不计入次数。',
  'mastermind.refuse.already-guessed': '第 {{row}} 行已经这样猜过了，本次不计入次数。换一个试试。',
  'mastermind.refuse.setter': '密码是你设的，所以你不能猜。',
  'mastermind.refuse.out-of-range': '`{{setting}}` 必须在 {{min}} 到 {{max}} 之间。',
  'mastermind.refuse.too-few-colours':
    '不允许重复时，{{pegs}} 颗彩珠至少需要 {{pegs}} 种颜色。请增加颜色，或允许重复。',
  'mastermind.pad.last': '上次猜测',
  'mastermind.pad.type': '输入',
  'mastermind.pad.shared': '-# 用于 {{channel}} 中的公共对局。你提交的猜测所有人都能看到。',
  'mastermind.pad.short_other': '请再选 {{count}} 颗彩珠。没有消耗猜测次数。',
};
