import type { admin as english } from '../en/admin.js';
import type { WithoutSingulars } from '../translation.js';

export const admin: WithoutSingulars<typeof english> = {
  'command.admin': 'このサーバーのゲームを管理します',
  'command.admin.settings': 'このサーバーのゲーム設定を変更します',
  'command.admin.check': 'このチャンネルで足りない権限を確認します',
  'command.admin.list': 'このサーバーで進行中のゲームを一覧表示します',
  'command.admin.end': 'このチャンネルのゲームを勝敗なしで終了します',
  'command.admin.end.game': '終了するゲーム',

  'admin.refuse.not-in-server': 'このコマンドは、ボットが追加されたサーバーでのみ使えます。',
  'admin.refuse.settings': '設定を変更するには**サーバー管理**の権限が必要です。',
  'admin.refuse.moderate': '**メッセージの管理**または**サーバー管理**の権限が必要です。',

  'check.fine': 'このチャンネルで必要な権限はすべてそろっています。',
  'check.missing': 'このチャンネルでは次の権限が足りません。',

  'list.title_other': '進行中のゲーム：{{count}}件',
  'list.empty': 'このサーバーで進行中のゲームはありません。',
  'list.row': '{{channel}} の**{{game}}**：{{players}}（最後の手：{{time}}）',
  'list.more': '…ほか{{count}}件。長く動きのない順に表示しています。',
  'list.end': 'ゲームを終了する',
  'list.ended': '{{channel}} の{{game}}を終了しました。',
  'list.already-over': 'そのゲームはすでに終了しています。',

  'settings.title': 'このサーバーの設定',
  'settings.animation': 'アニメーション',
  'settings.animation.about': '手の見せ方',
  'settings.animation.steps': 'コマ送り（すばやく数回編集）',
  'settings.animation.smooth': 'なめらか（1回だけ再生するGIF）',
  'settings.animation.off': 'オフ',
  'settings.language': '言語',
  'settings.language.about': '盤面など、公開メッセージの言語',
  'settings.language.auto': 'サーバーと同じ',
  'settings.level': '標準のレベル',
  'settings.level.about': '指定がないときの、オセロのコンピューターの強さ',
  'settings.idle': '放置の上限',
  'settings.idle.about': '新しいゲームが、動きのないまま続けられる時間',
  'settings.threads': '標準でスレッドを使う',
  'settings.threads.about': 'startコマンドで始めたゲームごとにスレッドを作ります',
  'settings.daily': 'デイリーの結果',
  'settings.daily.blocked':
    '⚠️ **{{permission}}** の権限がないため、このチャンネルには投稿できません。',
  'settings.daily.about': '前日の結果を1日1回投稿するチャンネル。選択を外すと止まります',
};
