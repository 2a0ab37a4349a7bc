import type { practice as english } from '../en/practice.js';
import type { WithoutSingulars } from '../translation.js';

export const practice: WithoutSingulars<typeof english> = {
  'command.othello.puzzle': 'レーティング付きの次の問題を、自分だけで解きます',
  'command.othello.learn': 'ルールから終盤までの短いレッスンを、自分だけで受けます',
  'help.learn': '初めてなら {{learn}} の短いレッスンで学び、{{puzzle}} で練習できます。',

  'practice.solved': '正解',
  'practice.missed': '不正解',
  'practice.left': '未完了のまま終了',
  'practice.next': '次へ',
  'practice.again': 'もう一度',
  'practice.right': '`{{square}}` で正解です。',
  'practice.answer': '正解は `{{square}}` でした。',
  'practice.worse_other': '`{{played}}` は `{{better}}` より{{count}}石損です。',
  'practice.worse-about_other': '`{{played}}` は `{{better}}` より約{{count}}石損です。',
  'practice.counts': '{{what}}：`{{played}}` では{{got}}、`{{better}}` なら{{instead}}です。',

  'puzzle.title': 'オセロの問題',
  'puzzle.rating': '問題レーティング {{rating}}',
  'puzzle.task.win': '勝てる手を見つけてください。',
  'puzzle.task.best': 'ほかよりずっとよい手が1つあります。見つけてください。',
  'puzzle.about': 'テーマ：{{theme}} · 難易度 {{difficulty}}',
  'puzzle.not-played': '解いている問題がなかったため、その手は打っていません。新しい問題をどうぞ。',
  'stats.puzzles': '問題レーティング {{rating}}（正解 {{solved}}、不正解 {{missed}}）',

  'retry.button': 'やり直す',
  'retry.title': 'やり直し：悪手 {{step}}/{{steps}}',
  'retry.task': '{{number}}手目は `{{square}}` でした。もっとよい手を見つけてください。',
  'retry.holds': '`{{square}}` なら大丈夫です。',
  'retry.done': 'これがこの対局の最後の悪手でした。',
  'retry.play-on': '続きを打つ',
  'retry.none': 'やり直す悪手は見つかりませんでした。',
  'practice.loses-lead': '`{{better}}` なら保てたリードを、`{{played}}` で失います。',
  'puzzle.go-on.win': 'ここまで正解です。勝ちを逃さないでください。',
  'puzzle.go-on.best': 'ここまで正解です。次も、抜きん出た手が一つあります。',
  'retry.skip': 'スキップ',
};
