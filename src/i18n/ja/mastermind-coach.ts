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
  'coach.mastermind.contradiction':
    '直前の予想は**{{number}}回目**（{{row}}）と矛盾します。それが答えなら、その回は{{black}}ヒット {{white}}ブローになるはずです。',
  'coach.mastermind.best': '最善の予想の1つは {{pegs}} `{{guess}}` です。',
  'coach.mastermind.estimated': '推定では、最善の予想は {{pegs}} `{{guess}}` です。',
  'coach.mastermind.sampled':
    '{{pegs}} `{{guess}}` がおすすめです。候補が多すぎるため、一部を調べた中での最善です。',
  'coach.mastermind.totals': 'よい予想：**{{total}}回中{{good}}回**',
  'coach.mastermind.narrowed_other': '{{before}} → 残り{{count}}通り',
  'coach.mastermind.figures': '実力：{{lost}}回のロス · 運：{{luck}}',
  'coach.mastermind.better': 'よりよい予想：{{pegs}} `{{guess}}`',
  'coach.mastermind.key':
    '実力は、最善の予想と比べて平均で何回損したかを表し、0が完璧です。運は、判定のおかげで何回得したかを表します。',
  'coach.mastermind.key-estimate': '≈ は推定値です。',
  'coach.mastermind.key-sampled': '「よりよい予想」には、一部を調べた中での最善も含まれます。',
  'coach.mastermind.shortened':
    '予想ごとの詳しい数値も表示するには、ボットに「埋め込みリンク」の権限が必要です。',
  'coach.grade.best': '最善の予想',
  'coach.grade.good': 'よい予想',
  'coach.grade.loose': 'やや甘い予想',
  'coach.grade.wasted': 'もったいない予想',
  'coach.fortune.lucky': '判定の運に恵まれました。',
  'coach.fortune.unlucky': '判定の運には恵まれませんでした。',
  'coach.fortune.even': '運の影響はほとんどありませんでした。',
  'coach.review.mastermind': 'マスターマインドの解析',
};
