import type { coach as english } from '../en/coach.js';
import type { WithoutSingulars } from '../translation.js';

export const coach: WithoutSingulars<typeof english> = {
  'command.mastermind.challenge': 'メンバーやボットに問題を出します',
  'command.mastermind.challenge.opponent': '問題を解く相手',
  'command.othello.hint': 'それぞれの手の評価値を自分だけに表示します',
  'command.othello.review': '対局の勝負どころを振り返ります',
  'command.othello.review.transcript': 'ほかで打った対局の棋譜（例：f5d6c3）',
  'command.othello.review.file': 'テキスト、PGN、SGF、GGF、JSON、WTHORの棋譜ファイル（2 MBまで）',
  'command.othello.review.game': '複数あるとき、解析する対局の番号',
  'command.othello.replay': '対局をアニメーションで再生します',
  'command.othello.export': 'コピー用の棋譜とGGFファイルを出力します',

  'coach.button.review': '解析',
  'coach.button.replay': '再生',
  'coach.button.export': '棋譜',
  'coach.button.steps': '1手ずつ見る',
  'coach.button.move': '{{number}}手目',
  'coach.button.first': '最初',
  'coach.button.back': '前へ',
  'coach.button.next': '次へ',
  'coach.button.last': '最後',
  'coach.button.mistake': '次の悪手',
  'coach.button.again': 'やり直す',

  'coach.hint.title': 'ヒント',
  'coach.hint.why-not': '{{move}} が劣る理由：{{reason}}',
  'coach.hint.key-exact': '数字は、双方が最善を尽くしたときの、あなたから見た正確な最終石差です。',
  'coach.hint.key-estimate': '数字は、あなたから見た最終石差の推定値です。',
  'coach.assisted': 'このゲームは「アシストあり」になりました。',

  'coach.challenge.title': '問題を出す',
  'coach.challenge.label': '答えにする4個のペグ',
  'coach.challenge.wrong-length':
    'ペグは{{pegs}}個必要ですが{{length}}個だったため、ゲームは始まっていません。使える色は {{colours}} です。',
  'coach.challenge.unknown-colour':
    '色ではないものが含まれていたため、ゲームは始まっていません。{{colours}} から{{pegs}}個選んでください。',

  'coach.othello.best': '最善手は **`{{square}}`**（{{value}}）です。',
  'coach.othello.value': '{{square}} {{value}}',
  'coach.othello.values': '評価値：{{values}}。',

  'coach.verdict.title': '{{number}}手目：{{colour}}の{{square}}',
  'coach.verdict.forced': 'ほかに打てる手はありませんでした。',
  'coach.verdict.best': '最善手でした（{{value}}）。',
  'coach.verdict.set': '対局前に決められていた手なので、評価の対象外です。',
  'coach.verdict.close':
    '`{{played}}`（{{playedValue}}）は `{{square}}`（{{value}}）との差が小さく、悪手とは言い切れません。',
  'coach.verdict.lost-lead': '**優勢を失う**手でした。',
  'coach.verdict.key-exact':
    '数字は、双方が最善を尽くしたときの、{{colour}}から見た正確な最終石差です。',
  'coach.verdict.key-estimate': '数字は、{{colour}}から見た最終石差の推定値です。',
  'coach.verdict.lost-exactly_other': 'ちょうど**{{count}}石損**でした。',
  'coach.verdict.lost-about_other': '推定で**{{count}}石損**でした。',
  'coach.verdict.better':
    '`{{played}}`（{{playedValue}}）より **`{{square}}`**（{{value}}）がよい手でした。',

  'coach.review.othello': 'オセロの解析',
  'coach.review.of-running': '進行中のゲーム {{link}}',
  'coach.review.of-finished': '{{time}}に終わったゲーム {{link}}',
  'coach.review.of-import': '送られた棋譜のゲーム',
  'coach.review.progress': '対局を解析しています：{{done}}/{{total}}手…',
  'coach.review.average': '{{side}}：1手あたり平均**{{loss}}**石損',
  'coach.review.lost-exactly_other':
    '**{{number}}手目**：{{colour}}の `{{square}}` は{{count}}石損。`{{better}}` がよい手でした。',
  'coach.review.lost-about_other':
    '**{{number}}手目**：{{colour}}の `{{square}}` は約{{count}}石損。`{{better}}` がよい手でした。',
  'coach.review.score': '最終スコア：**{{score}}**',
  'coach.review.score-so-far': '{{number}}手目の時点：**{{score}}**',
  'coach.review.costly': '損の大きかった手：',
  'coach.review.costly-side': '{{colour}}の損の大きかった手：',
  'coach.review.flawless': '悪手は見つかりませんでした。',
  'coach.review.flawless-side': '{{colour}}の悪手は見つかりませんでした。',
  'coach.review.lost-lead':
    '**{{number}}手目**：{{colour}}の `{{square}}` で{{from}}から{{to}}になり、優勢を失いました。`{{better}}` がよい手でした。',
  'coach.review.turning':
    '勝負の分かれ目は**{{number}}手目**です。`{{square}}` で{{colour}}は{{from}}から{{to}}になりました。',
  'coach.review.graph-key': '線より上は黒、下は白が優勢です。',
  'coach.review.leads': '黒から見た石差：{{leads}}。',
  'coach.review.lead': '{{move}}手目で{{value}}',
  'coach.review.exact-from': '{{number}}手目からは完全読みの値で、それより前は推定値です。',
  'coach.review.all-estimates': '特に記載がなければ、評価値は推定値です。',

  'coach.replay.title': 'オセロの棋譜再生',
  'coach.replay.alt': '棋譜 {{transcript}} のアニメーション。',
  'coach.export.live': 'ここまでの棋譜：',
  'coach.export.finished': '対局の棋譜：',
  'coach.export.ggf': 'GGFファイルは多くのオセロソフトで開けます。',
  'coach.export.no-attach':
    'GGFファイルも出力するには、ボットに「ファイルを添付」の権限が必要です。',
  'coach.export.member': 'Discordユーザー {{id}}',

  'coach.pick.found': '**{{count}}局**見つかりました。',
  'coach.pick.unreadable_other': 'そのうち{{count}}局は読み取れません。最初に見つかった問題：',
  'coach.pick.more':
    '一覧には最初の{{listed}}局を表示しています。ほかの対局は、番号を `game` に指定してもう一度送ってください。',
  'coach.pick.choose': '解析する対局を選ぶ',
  'coach.pick.game': '第{{number}}局',
  'coach.pick.unfinished': '未終局',

  'coach.file.too-large':
    'ファイルが2 MBを超えています。対局数を減らすか、棋譜を貼り付けてください。',
  'coach.file.elsewhere':
    '開けるのはDiscordにアップロードされたファイルだけです。もう一度添付してください。',
  'coach.file.failed':
    'ファイルをダウンロードできませんでした。もう一度試すか、棋譜を貼り付けてください。',
  'coach.file.binary':
    'テキストファイルでもWTHORファイルでもありません。テキスト、PGN、SGF、GGFのいずれかで保存してください。',
  'coach.file.empty': '中身が空です。棋譜は `f5d6c3` のように書きます。',
  'coach.file.no-game': 'オセロの手が見つかりませんでした。棋譜は `f5d6c3` のように書きます。',

  'coach.fault': '第{{game}}局の**{{move}}手目**（{{line}}行目）で読み取りを止めました。{{reason}}',
  'coach.fault.occupied': '{{text}} には打てません。すでに石があります。',
  'coach.fault.flips-nothing': '{{text}} には打てません。返せる石がありません。',
  'coach.fault.game-over': '{{text}} は無効です。すでに終局しています。',
  'coach.fault.needless-pass': '{{text}} は無効です。打てるマスがあるときはパスできません。',
  'coach.fault.wrong-colour': '{{text}} は無効です。相手の番でした。',
  'coach.fault.unreadable': '{{text}} は、a1〜h8のマス、パス、この手の番号のどれでもありません。',
  'coach.fault.other-start':
    '{{text}} は開始局面として読めません。中央が埋まった64マスと手番が必要です。',
  'coach.fault.other-game': '{{text}} は通常のオセロではありません。',
  'coach.fault.broken-record': '棋譜が {{text}} のところで壊れているか、途切れています。',

  'coach.refuse.at-work':
    '前のリクエストをまだ処理しています。終わってからもう一度お試しください。',
  'coach.refuse.used-up':
    '解析が続いたため、ほかの人に順番を回しています。{{duration}}後にもう一度お試しください。',
  'coach.refuse.hint-duel':
    'メンバー同士の対戦ではヒントを使えません。終わったあとに解析できます。',
  'coach.refuse.review-duel':
    'メンバー同士の対戦は、終わったあとに解析できます。以前のゲームは、その盤面の「解析」をタップしてください。',
  'coach.refuse.hint-private':
    'ここで進行中の非公開ゲームでは、全員が同じ条件になるようヒントは使えません。',
  'coach.refuse.hint-bystander':
    'ヒントを使うとこのゲームは成績に入らなくなるため、使えるのは参加者だけです。まず予想をして参加してください。',
  'coach.refuse.review-private':
    'ここで進行中の非公開ゲームは、終了後に振り返れます。以前のゲームは、その盤面のボタンから振り返ってください。',
  'coach.refuse.own-duel':
    'メンバーと対局中の局面と同じか、ごく近い局面が含まれています。対局が進むか終わってから、もう一度お試しください。',
  'coach.refuse.own-private':
    '挑戦中の問題と同じか、ごく近い局面が含まれています。問題にヒントはありません。終わってからもう一度お試しください。',
  'coach.refuse.no-game': 'ここで終了した{{game}}はまだありません。{{start}} で始められます。',
  'coach.refuse.no-moves': 'そのゲームは1手も進んでいないため、表示できるものがありません。',
  'coach.refuse.no-attach':
    '再生は画像で表示するため、ボットに**ファイルを添付**の権限が必要です。管理者に頼んでください。',
  'coach.refuse.one-source': '`transcript` か `file` のどちらか一方を指定してください。',
  'coach.refuse.no-such-game_other':
    '対局は{{count}}局しかありません。`game` の番号を小さくしてください。',
  'coach.refuse.own-closed':
    '閉じた問題と同じか、ごく近い局面が含まれています。その問題はまた出題されます。問題に1つ答えてから、もう一度お試しください。',
  'coach.refuse.relay':
    'その手は打たれていません。ヒントのない別の対局と同じ局面で、コンピューターが応手することになるためです。別の手を選ぶか、その対局が進んでからお試しください。',
  'coach.refuse.record-private': 'この対局の書き出しとリプレイは、終わってから使えます。',
  'coach.refuse.review-early':
    'ほかの人がまだこのレースに挑戦中です。レースが終わってから振り返れます。',
};
