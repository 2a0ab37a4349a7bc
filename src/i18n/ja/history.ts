import type { history as english } from '../en/history.js';
import type { WithoutSingulars } from '../translation.js';

export const history: WithoutSingulars<typeof english> = {
  'command.games.mine': '進行中のゲーム（自分の番が先頭）',
  'command.games.history': '終了したゲームの解析・再生・棋譜',
  'command.games.history.player': '表示するプレイヤー（省略すると自分）',

  'match.against': '{{game}}（相手：{{opponent}}）',
  'match.against-computer': '{{game}}（対コンピューター）',
  'match.daily': '{{date}} のデイリー{{game}}',

  'mine.title': '進行中のゲーム',
  'mine.none':
    '進行中のゲームはありません。始め方は {{help}}、終了したゲームは {{history}} をどうぞ。',
  'mine.your-move': '**あなたの番**',
  'mine.your-answer': '**挑戦が届いています**',
  'mine.their-move': '相手の番',
  'mine.their-answer': '返事待ち',
  'mine.locked': 'スレッドがロック中',

  'slow.reminder': '{{player}} さんの番のままです。時間切れ：{{time}}',

  'preferences.slowPings': '長時間対局の通知',
  'preferences.slowPings.about':
    '制限時間が1時間以上の対局だけの設定です。オフでも、時間切れの前に1回お知らせします。',

  'history.title': '終了したゲーム',
  'history.own.none': '{{player}} さんの終了したゲームはまだありません。',
  'history.own.note': 'デイリー問題は、その日が終わると表示されます。',
  'history.other.none': '{{player}} の表示できるゲームはありません。',
  'history.other.note': 'ここであなたが見られるチャンネルのゲームだけを表示します。',
  'history.won': '勝ち',
  'history.lost': '負け',
  'history.drawn': '引き分け',
  'history.no-result': '勝敗なし',
  'history.rating': 'レーティング {{after}}（{{change}}）',
  'history.guesses_other': '予想{{count}}回',
  'history.open': 'ゲームを開く',
  'history.newer': '前へ',
  'history.older': '次へ',
  'history.gone': 'そのゲームは消去されたか、見られなくなったチャンネルにあります。',
  'history.export-all': 'すべての棋譜',
  'history.export.done_other': '{{game}} {{count}}局の棋譜です（古い順）。',
  'history.export.cut': '1つのファイルの上限に達したため、これより古い対局は含まれません。',
  'history.export.none':
    '出力できる棋譜がありません。対象は、1手以上打たれた{{games}}の対局だけです。',
  'history.export.no-attach':
    'ファイルを送るには、ここで「ファイルを添付」の権限が必要です。管理者に頼むか、別のチャンネルでお試しください。',
  'history.as': '{{colour}}番：{{score}}',
  'history.export.left-out': '{{game}}にはファイル形式がないため、含まれません。',
};
