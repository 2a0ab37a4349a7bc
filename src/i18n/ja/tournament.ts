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
  'command.othello.tournament.name': '大会の名前',
  'command.othello.tournament.season':
    'この大会を加えるシーズン。新しい名前なら新シーズンになります',
  'command.othello.tournament.starts': '自動で始まる時刻。例：in 2h、2027-01-09 19:00 +09:00',
  'command.othello.tournament.games': '各組の対局数：1、または黒白1局ずつの2',
  'command.othello.tournament.opening': '各組を互角のランダムな局面から始める',
  'command.othello.tournament.pause': '短い休憩の代わりに、主催者が各回戦を開始するまで待つ',
  'tournament.double': '黒白1局ずつ',
  'tournament.openings': '互角のランダム序盤',
  'tournament.pauses': '各回戦は主催者が開始',
  'tournament.break': '少し休憩です。{{next}}回戦（全{{rounds}}回戦）の開始：{{time}}',
  'tournament.break.held':
    '休憩です。{{next}}回戦（全{{rounds}}回戦）は主催者の開始を待っています。',
  'tournament.late': '今からでも参加でき、次の回戦から対局できます。',
  'tournament.reminder': 'お知らせです。開始：{{time}}',
  'tournament.missed-start':
    '予定どおりに始められませんでした（{{cause}}）。受付は続いており、主催者が開始できます。',
  'tournament.missed-start.too-few': '{{least}}人以上が必要です',
  'tournament.missed-start.away': 'ボットが停止していました',
  'tournament.correct': '結果を訂正',
  'tournament.correct.ask': 'どの対局ですか？黒番が先に書かれています。',
  'tournament.correct.rule':
    'どの結果にしますか？勝ちは64–0として数え、レーティングは変わりません。あなたが訂正したことは順位表に表示されます。',
  'tournament.correct.win': '{{player}}の勝ち',
  'tournament.correct.draw': '引き分け',
  'tournament.correct.neither': '両者得点なし',
  'tournament.correct.done': '結果を訂正しました。',
  'tournament.correct.unchanged': 'すでにその結果なので、変更はありません。',
  'tournament.correct.too-late':
    '結果を訂正できるのは、次の回戦の組み合わせが決まるまでです。最終回戦は終了後1日までです。',
  'tournament.correct.not-yours':
    '結果を訂正できるのは、モデレーターか、出場していない主催者だけです。',
  'tournament.corrections_other': '訂正された結果：{{count}}件',
  'tournament.corrected': '{{round}}回戦：{{game}}（訂正：{{member}}）',
  'tournament.corrected.news': '結果が訂正され、1位が変わりました。',
  'tournament.refuse.long-name':
    '大会名とシーズン名は{{most}}文字までです。短い名前にしてください。',
  'starts.forms':
    '`in 1h 30m` のような待ち時間か、`2027-01-09 19:00 +01:00` や `tomorrow 7pm America/Chicago` のようにタイムゾーン付きの時刻を入力してください。',
  'starts.unreadable': '{{typed}} は時刻としても待ち時間としても読み取れません。',
  'starts.no-zone':
    '{{typed}} にはタイムゾーンがなく、時刻が定まりません。Discordからはあなたのタイムゾーンがわかりません。',
  'starts.unknown-zone':
    '{{typed}} のタイムゾーンを特定できません。略称は曖昧なことがあるため、時差か地域名で指定してください。',
  'starts.date-order':
    '{{typed}} は曖昧です。日と月の順序は国によって違うため、年、月、日の順に書いてください。',
  'starts.no-such-time': '{{typed}} という日時は存在しません。',
  'starts.clocks-change':
    '{{typed}} は夏時間の切り替えに当たり、2回あるか存在しません。地域名の代わりに時差で指定してください。',
  'starts.past': '{{typed}} はすでに過ぎています。',
  'starts.too-far': '{{typed}} は上限の1年より先です。',
  'tournament.correct.own-gain':
    '自分に有利になる訂正はできません。別のモデレーターに頼んでください。',
};
