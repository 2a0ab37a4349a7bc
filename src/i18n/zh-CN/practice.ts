import type { practice as english } from '../en/practice.js';
import type { WithoutSingulars } from '../translation.js';

export const practice: WithoutSingulars<typeof english> = {
  'command.othello.puzzle': '私下解答下一道计分谜题',
  'command.othello.learn': '从规则到残局的简短课程，仅你可见',
  'help.learn': '第一次玩？{{learn}} 用简短的课程教你入门，{{puzzle}} 供你练习。',

  'practice.solved': '解出',
  'practice.missed': '未解出',
  'practice.left': '未做完',
  'practice.next': '下一题',
  'practice.again': '再试一次',
  'practice.right': '`{{square}}` 正确。',
  'practice.answer': '正解是 `{{square}}`。',
  'practice.worse_other': '`{{played}}` 比 `{{better}}` 差 {{count}} 子。',
  'practice.worse-about_other': '`{{played}}` 比 `{{better}}` 差约 {{count}} 子。',
  'practice.counts': '{{what}}：下 `{{played}}` 是 {{got}}，下 `{{better}}` 是 {{instead}}。',

  'puzzle.title': '黑白棋谜题',
  'puzzle.rating': '解题等级分 {{rating}}',
  'puzzle.task.win': '找出制胜的一步。',
  'puzzle.task.best': '有一步远胜其他下法，把它找出来。',
  'puzzle.about': '主题：{{theme}} · 难度 {{difficulty}}',
  'puzzle.not-played': '你没有正在解的谜题，所以这一步没有生效。这是一道新题。',
  'stats.puzzles': '解题等级分 {{rating}}（解出 {{solved}} 题，未解出 {{missed}} 题）',

  'retry.button': '重下',
  'retry.title': '重下：第 {{step}} 个失误，共 {{steps}} 个',
  'retry.task': '第 {{number}} 手下的是 `{{square}}`。找一步更好的。',
  'retry.holds': '`{{square}}` 可行。',
  'retry.done': '这是本局的最后一个失误。',
  'retry.play-on': '接着下',
  'retry.none': '复盘没有发现可供你重下的失误。',
  'practice.loses-lead': '`{{played}}` 丢掉了 `{{better}}` 能保住的优势。',
  'puzzle.go-on.win': '到目前为止都对。现在守住胜局。',
  'puzzle.go-on.best': '到目前为止都对。这一步同样有一手格外好。',
  'retry.skip': '跳过',
};
