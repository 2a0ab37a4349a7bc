import type { which as english } from '../en/which.js';
import type { WithoutSingulars } from '../translation.js';

export const which: WithoutSingulars<typeof english> = {
  'which.just-ended': 'ゲームはちょうど終わりました：{{game}}',
  'which.group-goes-on': 'あなたのゲームは終わりましたが、ほかの人はまだプレイ中です：{{game}}',
  'which.other-turn': '別のゲームでもあなたの番になりました：{{game}}',
  'which.left-alone': 'しばらく前から開いたままです：{{game}}',
  'which.also': 'ここで進行中：{{game}}',
  'which.ask': '{{move}} はまだ打たれていません。どこに打ちますか？',
  'which.nowhere': '{{move}} は打たれていません。今ここで打てるゲームはありません。',
  'which.channel': 'チャンネルのゲーム',
  'which.new': '新しい公開ゲーム',
  'which.sent': '{{move}} を選んだゲームに送ります。',
  'match.private': '非公開の{{game}}',
  'mine.lobby': '開始待ち',
  'button.resume': '盤面を表示',
  'button.close': '閉じる',
  'button.private': '非公開でプレイ',
  'option.private': 'チャンネルのゲームとは別に、自分だけに見えるメッセージでプレイ',
  'refuse.private-thread':
    '非公開ゲームにスレッドは不要です。`private` か `thread` のどちらかを外してください。',
  'refuse.private-with-member':
    '非公開ゲームはあなたにしか見えません。メンバーと対戦するには `private` を外してください。',
  'refuse.busy-private': 'すでに進行中です：{{game}}。終えるか降参すると、新しく始められます。',
  'refuse.busy-offer': '代わりに自分のゲームを始められます。',
  'practice.closed': '閉じました。',
  'coach.refuse.hint-withheld':
    'レッスンと練習ではヒントを使えません。まず打ってみましょう。間違えても解説が出て、レーティングは下がりません。',
};
