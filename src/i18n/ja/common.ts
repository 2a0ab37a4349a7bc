import type { common as english } from '../en/common.js';
import type { WithoutSingulars } from '../translation.js';

export const common: WithoutSingulars<typeof english> = {
  'game.mastermind': 'マスターマインド',
  'game.othello': 'オセロ',

  'player.computer': 'コンピューター',
  'player.computer-level': 'コンピューター（{{level}}）',
  'player.anyone': '誰でも',
  'player.forgotten': '元プレイヤー',

  'duration.days_other': '{{count}}日',
  'duration.hours': '{{count}}時間',
  'duration.minutes': '{{count}}分',
  'duration.seconds': '{{count}}秒',
  'list.separator': '、',
  'number.decimal-mark': '.',

  'option.as': 'チャンネルに画像で、または自分だけにテキストで表示',
  'option.as.picture': '画像',
  'option.as.text': 'テキスト',
  'option.thread': '専用のスレッドで遊ぶ',

  'board.started': '開始：{{time}}',
  'board.deadline': '時間切れ：{{time}}',
  'board.clock-stopped': '時計は止まっています',
  'board.played': '`{{move}}` にしました。',
  'board.duration': 'プレイ時間：{{duration}}',
  'board.assisted': 'アシストあり（ヒントを使用）',
  'board.moved': '-# 続きはこちら：{{link}}',
  'board.moved-private': '-# 続きは下にあります。',
  'board.last-game': 'ここで進行中のゲームはありません。前回の結果はこちらです。',
  'board.your-turn': '{{player}} さんの番です。',

  'button.hint': 'ヒント',
  'button.resign': '降参',
  'button.rematch': 'もう一度',
  'button.thread': 'スレッドで遊ぶ',

  'end.resigned': '{{player}} が降参しました。',
  'end.idle': '{{duration}}のあいだ動きがなかったため、ゲームは終了しました。',
  'end.clock': '{{player}} が時間切れになりました。',
  'end.replaced': '動きがなかったため、新しいゲームに置き換えられました。',
  'end.moderator': 'モデレーターがゲームを終了しました。',
  'end.gone': 'ゲームを続けられなくなりました。',

  'resign.ask': '{{game}}：降参しますか？',
  'resign.ask-daily': '{{game}}：あきらめますか？挑戦は1回だけです。',
  'resign.confirm': '降参する',
  'resign.cancel': '続ける',
  'resign.done': '降参しました。',
  'resign.kept': 'ゲームを続けます。',
  'resign.withdrawn': '対局の申し込みを取り消しました。',

  'refuse.failed':
    'こちらで問題が起きたため、処理できませんでした。ゲームは元のままです。もう一度お試しください。',
  'refuse.unsure':
    'データベースとの接続が切れたため、処理できたかどうかわかりません。盤面を確認してから、もう一度お試しください。',
  'refuse.unknown': 'そのコマンドやボタンはもう使えません。できることは {{help}} で確認できます。',
  'refuse.flood': 'コマンドが続きすぎています。{{duration}}後にもう一度お試しください。',
  'refuse.no-game': 'ここで進行中の{{game}}はありません。{{start}} で始められます。',
  'refuse.over': 'そのゲームは終了しています。{{start}} で新しく始められます。',
  'refuse.own-game':
    '自分が参加しているゲームを、結果なしで終了することはできません。投了するか、ほかのモデレーターに頼んでください。',
  'refuse.stale': 'ゲームが先に進んでいるため、何も変更していません。最新の盤面を使ってください。',
  'refuse.not-accepted': '申し込みはまだ承諾されていません。承諾されると対局が始まります。',
  'refuse.not-a-player':
    'このゲームには参加していません。{{start}} で、ここかスレッドで自分のゲームを始められます。',
  'refuse.not-your-turn': '今は {{player}} の番です。少しお待ちください。',
  'refuse.not-invited': 'この申し込みはほかの人宛てです。{{start}} で自分から申し込めます。',
  'refuse.not-the-host': '誰でも受けられる募集なので、取り消せるのは募集した人だけです。',
  'refuse.only-watching': 'このゲームをあきらめられるのは、参加した人だけです。',
  'refuse.own-challenge': 'これは自分の申し込みです。ほかの人が承諾するのをお待ちください。',
  'refuse.nothing-to-undo': 'まだ打っていないので、戻せる手はありません。',
  'refuse.busy': 'ここではすでに{{game}}が進行中です：{{link}}',
  'refuse.busy-replaceable':
    'このまま動きがなければ、誰でも新しいゲームに置き換えられます（{{time}}）。',
  'refuse.rematch-gone': '前回の相手とはもう対戦できません。{{start}} で新しく始めてください。',
  'refuse.opponent-self': '自分とは対戦できません。ほかの人を選んでください。',
  'refuse.opponent-bot': 'ほかのボットとは対戦できません。メンバーかこのボットを選んでください。',
  'refuse.opponent-unseen':
    'ここでは**外部のアプリを使用**の権限がないため、ボットの返信はあなたにしか見えず、相手には対局が見えません。ボットと対戦するか、管理者に権限を依頼してください。',
  'refuse.opponent-dm': 'このチャットはほかの人には見えません。サーバーで申し込んでください。',

  'thread.name': '{{game}}：{{name}}',
  'thread.name-duel': '{{game}}：{{name}} 対 {{rival}}',
  'thread.answer': '{{thread}} で返事ができます。',
  'thread.opened': '{{thread}} でゲームの準備ができました。',
  'thread.no-bot':
    'このボットはサーバーではなくアカウントに追加されているため、スレッドを作れません。`thread` を外してください。',
  'thread.wrong-channel':
    'この種類のチャンネルではスレッドを使えません。ここで遊ぶには `thread` を外してください。',
  'thread.no-permission':
    'スレッドで遊ぶには、ボットに**{{permissions}}**の権限が必要です。管理者に頼むか、`thread` を外してください。',
  'thread.failed':
    'Discordでスレッドを作れませんでした。もう一度試すか、チャンネルで遊んでください。',

  'absent.server':
    'このサーバーにはコマンドだけが追加され、ボットは参加していません。そのため応答しかできず、持ち時間・スレッド・デイリー結果は使えません。**サーバー管理**の権限がある人は、こちらからボットを追加できます：{{link}}',
  'absent.thread':
    'ボットはこのプライベートスレッドに参加していないため、応答しかできません。ここで {{bot}} をメンションすると追加できます。',
  'absent.no-clock':
    'ここでは時間切れをお知らせできません。今は `clock` と `time` を外してください。',
  'absent.no-thread': 'ここではスレッドを作れません。今は `thread` を外してください。',

  'permission.note':
    'ゲームは保存されていますが、ここではボットの権限が足りません。管理者が設定できます。',
  'permission.line': '**{{name}}**：{{cost}}',
  'permission.ViewChannel': 'チャンネルを見る',
  'permission.ViewChannel.cost':
    '15分たった盤面の更新や、時間切れのお知らせができません。大会とリマインダーも止まります。',
  'permission.SendMessages': 'メッセージを送信',
  'permission.SendMessages.cost':
    '時間切れのお知らせや、デイリーの結果の投稿ができません。大会とリマインダーも止まります。',
  'permission.SendMessagesInThreads': 'スレッドでメッセージを送信',
  'permission.SendMessagesInThreads.cost':
    'ボットからスレッドに盤面を投稿できません。大会とリマインダーも止まります。',
  'permission.EmbedLinks': '埋め込みリンク',
  'permission.EmbedLinks.cost': '盤面とスコアがテキストだけになります。',
  'permission.AttachFiles': 'ファイルを添付',
  'permission.AttachFiles.cost':
    '盤面が画像ではなくテキストになります。**すべての棋譜**のファイルも送れません。',
  'permission.CreatePublicThreads': '公開スレッドの作成',
  'permission.CreatePublicThreads.cost': 'ゲーム専用のスレッドを作れません。大会を開けません。',
};
