import type { codePractice as english } from '../en/code-practice.js';
import type { WithoutSingulars } from '../translation.js';

export const codePractice: WithoutSingulars<typeof english> = {
  'command.mastermind.puzzle':
    '示された判定から答えを推理するレーティング付きの問題（自分だけに表示）',
  'command.mastermind.learn': '判定の読み方から探りまでの短いレッスン（自分だけに表示）',
  'mastermind.practice.puzzle': 'マスターマインドの問題',
  'mastermind.practice.learn': 'マスターマインドを学ぶ',
  'mastermind.practice.size': 'ペグ{{pegs}}個、{{colours}}色。同じ色が複数あることもあります。',

  'mastermind.ask.crack': 'これらの判定に合う答えは1つだけです。1回で当てましょう。',
  'mastermind.ask.fit': '答えになりうる予想を、どれでも1つ出しましょう。',
  'mastermind.ask.score':
    '答えが {{pegs}} `{{code}}` だとします。{{black}}ヒット {{white}}ブローになる予想を出しましょう。',
  'mastermind.ask.rule-out': '入っていないとわかる色を使わずに予想しましょう。',
  'mastermind.ask.count': '答えのペグをすべて当てましょう。順番は問いません。',
  'mastermind.ask.place': '{{place}}番目に正しい色を置きましょう。ほかは自由です。',
  'mastermind.ask.narrow':
    '候補は{{codes}}通り。どんな判定でも残りが{{most}}通り以下になる初手を出しましょう。',
  'mastermind.ask.probe':
    '残る候補は {{codes}} です。どれが答えかによって判定がすべて変わる予想を出しましょう。',

  'mastermind.practice.right': '`{{guess}}` は正解です。',
  'mastermind.practice.example': '正解の一例は `{{guess}}` です。',
  'mastermind.practice.scored': '`{{guess}}` は{{black}}ヒット {{white}}ブローです。',
  'mastermind.practice.leaves': '`{{guess}}` では、最悪の場合{{left}}通りが残ります。',
  'mastermind.practice.alike': '`{{guess}}` では、{{codes}} のどれが答えでも同じ判定になります。',
  'mastermind.practice.ruled-out': '入っていない色：{{colours}}。',
  'mastermind.practice.lucky': '答えには当たりましたが、それは偶然です。',

  'mastermind.topic.pins': '判定の読み方',
  'mastermind.topic.repeats': '同じ色が複数あるとき',
  'mastermind.topic.ruling-out': '色を除外する',
  'mastermind.topic.counting': '色の数を数える',
  'mastermind.topic.places': '位置を決める',
  'mastermind.topic.checking': 'すべての判定と照らす',
  'mastermind.topic.first-guess': '初手',
  'mastermind.topic.probes': '探り',

  'mastermind.lesson.pins':
    '色も位置も正しいペグは**ヒット**、色だけ正しいペグは**ブロー**です。どのペグがそうなのかは教えてもらえません。',
  'mastermind.lesson.repeats':
    '答えのペグ1個につき、**判定は最大1つ**で、ヒットが優先されます。答えに赤が1個なら、赤を3個置いても判定がつくのは1個だけです。',
  'mastermind.lesson.ruling-out':
    '**判定が1つもない**回の色は、どれも入っていません。全部のペグに判定がついたら、それ以外の色は入っていません。すでにわかっているペグで判定がすべて説明できる回も、残りの色は入っていません。',
  'mastermind.lesson.counting':
    'ヒットとブローの合計は、**その回のペグのうち答えに入っている数**です。1色だけの回なら、その色の数がわかります。ほかの回では、わかっているペグの分を引きましょう。',
  'mastermind.lesson.places':
    '位置は**ヒット**からわかります。ヒットになりうるペグが1個だけなら、その位置で決まりです。1か所変えてヒットが増減したら、その位置も決まります。0ヒットなら、その回のペグはどれも位置が違います。',
  'mastermind.lesson.checking':
    '予想を出す前に、**それが答えだと仮定して**、これまでの回を判定し直しましょう。1回でも実際と違う判定になれば、その予想は答えではありません。',
  'mastermind.lesson.first-guess':
    '初手の目的は**候補を均等に分けること**で、1色だけの予想は最も不向きです。6色なら、最悪の場合の残りが最も少ないのは2色を2個ずつで、1色2個とほかの2色がそれに続きます。色が多いときは、一度により多くの色を試しましょう。',
  'mastermind.lesson.probes':
    '残る候補がよく似ているとき、順に試すのは遠回りです。**探り**は答えにはなりえませんが、候補ごとに判定が変わるので、次の予想で必ず当たります。',
};
