import type { mastermindCoach as english } from '../en/mastermind-coach.js';
import type { WithoutSingulars } from '../translation.js';

export const mastermindCoach: WithoutSingulars<typeof english> = {
  'command.mastermind.hint': '自分だけに見えるヒントを少しずつ表示します',
  'command.mastermind.review': '予想ごとの実力と運を振り返ります',
  'coach.button.check-guess': '直前の予想をチェック',
  'coach.button.best-guess': '最善の予想を見る',
  'coach.mastermind.codes-left_other': 'ここまでの判定に合う答えは残り**{{count}}通り**です。',
  'coach.mastermind.consistent':
    '直前の予想は、それまでの判定すべてに合っていました。いい読みです。',
  'coach.mastermind.probe':
    '直前の予想は答えではありえませんでしたが、よい探りでした。これよりよい予想は見つかりません。',
  'coach.mastermind.best': '最善の予想の1つは {{pegs}} `{{guess}}` です。',
  'coach.mastermind.estimated': '推定では、最善の予想は {{pegs}} `{{guess}}` です。',
  'coach.mastermind.sampled':
    '{{pegs}} `{{guess}}` がおすすめです。候補が多すぎるため、一部を調べた中での最善です。',
  'coach.mastermind.narrowed_other': '{{before}} → 残り{{count}}通り',
  'coach.mastermind.better': 'よりよい予想：{{pegs}} `{{guess}}`',
  'coach.mastermind.key':
    '実力は最善の予想で99、1回をまるごと無駄にすると0です。運は50が並の判定です。',
  'coach.mastermind.key-estimate': 'この大きさのゲームでは、どちらも推定値です。',
  'coach.mastermind.key-sampled': '「よりよい予想」には、一部を調べた中での最善も含まれます。',
  'coach.grade.best': '最善の予想',
  'coach.grade.good': 'よい予想',
  'coach.grade.loose': 'やや甘い予想',
  'coach.grade.wasted': 'もったいない予想',
  'coach.review.mastermind': 'マスターマインドの解析',
  'coach.mastermind.scores': '実力 {{skill}} · 運 {{luck}}',
  'coach.mastermind.cause.guesses':
    'いちばん響いたのは予想の選び方で、約{{turns}}回の損でした。最大の損は{{number}}回目です。',
  'coach.mastermind.cause.good-luck':
    'いちばん効いたのは運で、判定のおかげで約{{turns}}回得をしました。',
  'coach.mastermind.cause.bad-luck':
    'いちばん響いたのは不運で、判定のせいで約{{turns}}回損をしました。',
  'coach.grade.won': '正解',
  'coach.grade.probe': 'よい探り',
  'coach.mastermind.odds': '{{codes}}分の1の確率を当てました。',
  'coach.mastermind.better-on-average': '平均ではよりよい予想：{{pegs}} `{{guess}}`',
  'coach.mastermind.settles.code':
    'これは探りです。答えではありえませんが、どの判定でも答えが1つに決まります。',
  'coach.mastermind.settles.place':
    'これは探りです。答えではありえませんが、{{place}}番目が確定し、残りは最大{{most}}通りになります。',
  'coach.mastermind.settles.count':
    'これは探りです。答えではありえませんが、{{peg}}の個数が確定し、残りは最大{{most}}通りになります。',
  'coach.mastermind.settles.nothing':
    'これは探りです。答えではありえませんが、判定によって候補が{{groups}}組に分かれます。',
  'coach.mastermind.certain': '答えは{{number}}回目の判定で確定していました。',
  'coach.mastermind.bots-line': 'ボットならこう解きます：{{guesses}}',
  'coach.mastermind.alt': '予想とそれぞれの実力：{{rows}}。',
  'coach.button.deduction': '推理を見る',
  'coach.mastermind.proof': '答えが1つに決まる理由：',
  'coach.mastermind.sound': 'どの予想も堅実でした。',
};
