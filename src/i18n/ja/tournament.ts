import type { tournament as english } from '../en/tournament.js';
import type { WithoutSingulars } from '../translation.js';

export const tournament: WithoutSingulars<typeof english> = {
  'command.othello.tournament': 'このチャンネルで大会を開く',
  'command.othello.tournament.format': '組み合わせの方式（指定しなければ総当たり）',
  'command.othello.tournament.rounds': 'スイス式の回戦数（指定しなければ人数に合わせる）',
  'command.othello.tournament.time': '1局の持ち時間（分）。制限を指定しなければ20分',
  'tournament.option.round-robin': '総当たり（2〜12人）',
  'tournament.option.swiss': 'スイス式（4〜64人）',
  'tournament.title': 'オセロ大会',
  'tournament.round-robin': '総当たり',
  'tournament.swiss': 'スイス式',
  'tournament.rounds_other': '全{{count}}回戦',
  'tournament.round': '{{round}}回戦（全{{rounds}}回戦）',
  'tournament.thread': '{{round}}回戦：{{black}} – {{white}}',
  'tournament.standings': '順位表',
  'tournament.final-standings': '最終順位',
  'tournament.key': '勝ち点 · ブライトウェル係数 · 石数',
  'tournament.withdrawn': '棄権',
  'tournament.live': '対局中',
  'tournament.winner': '{{players}}の優勝です。',
  'tournament.winners': '{{players}}の同率優勝です。',
  'tournament.cut-short':
    'これ以上組み合わせを作れないため、全{{rounds}}回戦のうち{{round}}回戦で終了しました。',
  'tournament.blocked': 'スレッドのない対局は待機中です。1週間は再試行を続けます。',
  'tournament.alt.round-robin':
    '対戦表。各行の勝ち（+）、負け（−）、引き分け（=）と、相手の行番号、石数。{{rows}}',
  'tournament.alt.swiss':
    '対戦表。各行の回戦ごとの勝ち（+）、負け（−）、引き分け（=）と、相手の行番号。{{rows}}',
  'tournament.alt.long': '対戦表。「{{button}}」ボタンで全結果をテキストで取得できます。',
  'tournament.button.games': '全棋譜',
  'tournament.button.table': '順位表（CSV）',
  'tournament.export.games': '打たれた全対局の棋譜（GGF）です。',
  'tournament.export.table': '各回戦の結果を含む順位表です。',
  'tournament.refuse.rounds':
    '総当たりでは回戦数は人数で決まります。`rounds` を外すか、スイス式を選んでください。',
  'tournament.refuse.no-threads':
    '対局ごとにスレッドが必要ですが、ここでは作成できません。私を追加したサーバーの、**{{permission}}** の権限があるテキストチャンネルで使ってください。',
  'tournament.refuse.permission':
    '大会を開くには、ここで **{{permissions}}** の権限が必要です。管理者に頼むか、別のチャンネルを使ってください。',
  'tournament.refuse.no-attach':
    'ファイルを送るには、ここで **ファイルを添付** の権限が必要です。管理者に頼んでください。',
  'tournament.refuse.no-games': 'この大会では一手も打たれていないため、棋譜はありません。',
  'tournament.key.row': '#：対戦表の行',
  'tournament.no-winner': '終了しました。単独の優勝者はいません。',
};
