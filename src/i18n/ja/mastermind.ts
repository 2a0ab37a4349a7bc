import type { mastermind as english } from '../en/mastermind.js';
import type { WithoutSingulars } from '../translation.js';

export const mastermind: WithoutSingulars<typeof english> = {
  'command.mastermind': '色ペグの並びを当てるゲーム',
  'command.mastermind.guess': '予想します。進行中のゲームがなければ新しく始めます',
  'command.mastermind.guess.code': '例：rrgg（r 赤、g 緑、y 黄、b 青、w 白、d 黒）',
  'command.mastermind.start': 'マスターマインドを始めます',
  'command.mastermind.start.pegs': 'ペグの数（標準は4）',
  'command.mastermind.start.colours': '色の数（標準は6）',
  'command.mastermind.start.guesses': '予想できる回数（標準は10）',
  'command.mastermind.start.repeats': '同じ色を何度も使えるか（標準は使える）',
  'command.mastermind.start.solo': '自分だけが予想できるようにする',
  'command.mastermind.board': 'マスターマインドの盤面をチャンネルの一番下に表示します',
  'command.mastermind.resign': '降参して答えを見ます',

  'peg.r': '赤',
  'peg.g': '緑',
  'peg.y': '黄',
  'peg.b': '青',
  'peg.w': '白',
  'peg.d': '黒',
  'peg.o': 'オレンジ',
  'peg.p': '紫',
  'peg.c': '水色',
  'peg.m': 'マゼンタ',

  'mastermind.title-daily': '今日のマスターマインド',
  'mastermind.intro': '{{pegs}}個のペグの並びを当てましょう。同じ色が複数あることもあります。',
  'mastermind.intro-no-repeats': '{{pegs}}個のペグの並びを当てましょう。同じ色は2つとありません。',
  'mastermind.pin-key': '黒い丸はヒット（色も位置も正解）、白いひし形はブロー（色だけ正解）です。',
  'mastermind.set-by': '{{setter}} が出題しました。',
  'mastermind.row': '`{{guess}}` {{black}}ヒット {{white}}ブロー',
  'mastermind.left_other': '**残り{{count}}回**',
  'mastermind.open-to-all': '誰でも予想できます',
  'mastermind.guesser': '{{player}} が予想します',
  'mastermind.computer-guessing': 'コンピューターが予想しています…',
  'mastermind.button.play': '{{guess}} で予想',
  'mastermind.button.guess': '予想する',

  'mastermind.final.cracked_other': '最終結果：{{count}}回で正解',
  'mastermind.final.uncracked': '最終結果：正解ならず',
  'mastermind.final.code': '答えは `{{code}}`',
  'mastermind.final.cracked-by': '{{player}} が正解しました。',
  'mastermind.final.out-of-guesses': '{{count}}回の予想を使い切りました。',
  'mastermind.final.given-up': '降参でゲームが終わりました。',

  'mastermind.alt': 'マスターマインドの盤面。{{guesses}}回中{{used}}回予想済み。',
  'mastermind.alt.row': '{{guess}}：{{black}}ヒット、{{white}}ブロー。',
  'mastermind.alt.covered': '答えは隠されています。',
  'mastermind.alt.open': '答えは {{code}} です。',

  'mastermind.pad.title': 'あなたの予想',
  'mastermind.pad.delete': '1つ消す',
  'mastermind.pad.submit': '決定',

  'mastermind.refuse.unknown-colour':
    '{{text}} はこのゲームの色ではありません。回数は減っていません。使える色：\n{{colours}}',
  'mastermind.refuse.wrong-length':
    'ペグは{{pegs}}個必要ですが、{{length}}個でした。回数は減っていません。使える色：\n{{colours}}',
  'mastermind.refuse.repeated-colour':
    'このゲームでは同じ色を繰り返せませんが、{{colour}}が複数あります。回数は減っていません。',
  'mastermind.refuse.already-guessed':
    'それは{{row}}回目に予想済みです。回数は減っていません。別の並びを試してください。',
  'mastermind.refuse.setter': '自分が出題した問題には答えられません。',
  'mastermind.refuse.out-of-range': '`{{setting}}` は{{min}}〜{{max}}で指定してください。',
  'mastermind.refuse.too-few-colours':
    '重複なしの場合、ペグ{{pegs}}個には{{pegs}}色以上が必要です。色を増やすか、重複ありにしてください。',
  'mastermind.pad.last': '前の予想',
  'mastermind.pad.type': '入力',
  'mastermind.pad.shared': '-# {{channel}} のみんなのゲーム用です。決定した予想は全員に見えます。',
  'mastermind.pad.short_other': 'あと{{count}}個ペグを選んでください。回数は減っていません。',
};
