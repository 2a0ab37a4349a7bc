import type { race as english } from '../en/race.js';
import type { WithoutSingulars } from '../translation.js';

export const race: WithoutSingulars<typeof english> = {
  'command.mastermind.race': '同じ問題を各自で解いて競争します',
  'command.mastermind.race.time': 'レースの制限時間（分、標準は10）',

  'race.title': 'マスターマインドのレース',
  'race.terms':
    '全員が同じ問題を自分専用の盤面で解きます。予想は{{guesses}}回まで、制限時間は{{duration}}です。回数の少ない人が勝ち、同じ回数なら早い人の勝ちです。',
  'race.running': 'レース中です。終了：{{time}}。自分専用の盤面で予想してください。',
  'race.key': '予想した回数と、直前の判定：{{key}}',
  'race.board': '自分の盤面',
  'race.cracked_other': '{{count}}回、{{duration}}',
  'race.unfinished': '未完了',
  'race.out-of-guesses': '回数切れ',
  'race.out': 'リタイア',
  'race.final': '最終結果：マスターマインドのレース',
  'race.winner': '🏆 {{player}} の勝ちです。',
  'race.no-winner': '正解者はいませんでした。',
  'race.no-rows': '予想が多すぎて、ここには表示できません。自分の予想は解析で見られます。',
  'race.see-results': '答えと順位は、レースが終わるとレースのメッセージに表示されます。',
  'race.joined': '次のレースに参加しました：{{link}}',

  'race.refuse.not-racing': 'このレースにあなたの盤面はありません。次のレースに参加できます。',
  'race.refuse.dm': 'レースには2人以上必要です。ほかの人がいるチャンネルで始めてください。',
  'race.refuse.too-long':
    'ここでは、レースのメッセージを{{most}}分までしか更新できません。`time` を外してください。',
};
