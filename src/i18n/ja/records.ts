import type { records as english } from '../en/records.js';
import type { WithoutSingulars } from '../translation.js';

export const records: WithoutSingulars<typeof english> = {
  'command.mastermind.daily': '今日の問題に非公開で挑戦します',
  'command.othello.daily': '今日の詰めオセロに非公開で挑戦します',
  'command.games.stats': 'このサーバーでのレーティング、強さ、成績、連続記録',
  'command.games.stats.player': '誰の成績を見るか（標準は自分）',
  'command.games.leaderboard': 'このサーバーのランキング',
  'command.games.leaderboard.game': 'ゲームの種類',
  'command.games.forget': '保存されている自分のデータをすべて消去します',

  'result.rating': '{{player}} {{before}} → **{{after}}**（{{change}}）',
  'result.unrated': 'レーティング対象外：{{reason}}',
  'result.uncounted': '成績には含まれません：{{reason}}',
  'result.because.assisted': 'ヒントを使ったため',
  'result.because.undone': '「待った」があったため',
  'result.because.too-short': '双方が打つ前に終わったため',

  'daily.task': '勝てる手は1つだけです。その手を見つけて、最善で応じる相手に勝ち切りましょう。',
  'daily.move-found': '唯一の勝てる手 `{{square}}` を見つけました。',
  'daily.move-missed': '唯一の勝てる手は `{{square}}` でした。',
  'daily.solved': 'クリア',
  'daily.unsolved': 'クリアならず',
  'daily.streak_other': '{{count}}日連続',
  'daily.next': '次の問題：{{time}}',
  'daily.one-attempt': '挑戦は1日1回で、今日の分は終わっています。結果はこちらです。',
  'daily.share': 'シェア',
  'daily.shared': 'シェア済み',
  'daily.share.key': '🟩 位置も正解 · 🔶 位置違い',
  'daily.share.title': 'Pinflip デイリー{{game}} {{date}}',
  'daily.share.by': '{{player}} の結果です。{{command}} で挑戦できます',
  'daily.post.title': '{{date}} のデイリーの結果',
  'daily.post.today': '今日の問題はこちら：{{commands}}',
  'daily.post.tally': '{{played}}人中{{solved}}人がクリア',
  'daily.post.guesses_other': '{{player}} {{count}}回',

  'stats.title': '成績',
  'stats.none': '{{player}} の成績はまだありません。遊び方は {{help}} をどうぞ。',
  'stats.left-out': '{{game}}の対象外：{{games}}。',
  'stats.left-out.duels':
    'ヒントや「待った」を使った対局、開始局面を指定した対局、勝敗のない対局、早く終わりすぎた対局',
  'stats.left-out.codes':
    'ヒントを使った正解と、結果なし・メンバーの出題・ハードモード・標準ルール（4個・6色・10回・重複あり）以外のゲーム',
  'stats.provisional': '? は、最近の対局が少なく、まだ確かでないレーティングの印です。',
  'stats.refuse.dm': 'ほかの人の成績は、サーバー内でのみ見られます。',
  'stats.rating': 'レーティング **{{rating}}**（{{rank}}位）',
  'stats.tally': '{{wins}}勝{{losses}}敗{{draws}}分',
  'stats.level': '対{{level}}：{{tally}}',
  'stats.cracked': '標準ルールの正解数：{{played}}問中**{{cracked}}**問',
  'stats.average': '平均予想回数：{{average}}',
  'stats.streak': '連続正解：{{current}}（最高{{best}}）',
  'stats.daily-streak': 'デイリー連続クリア：{{current}}（最高{{best}}）',
  'stats.alt.rating': '{{game}}のレーティングのグラフ。{{from}}から{{to}}まで。',
  'stats.alt.spread': '{{game}}の勝ちまでの回数の分布：{{bars}}。',
  'stats.alt.bar': '{{moves}}回が{{games}}問',

  'leaderboard.title': '{{game}}のランキング',
  'leaderboard.empty.ratings':
    'レーティングのある人はまだいません。メンバーと1局打ってみましょう。',
  'leaderboard.empty.codes': 'ここで標準ルールをひとりで遊んだ人はまだいません。',
  'leaderboard.page': '{{page}}/{{pages}}ページ',
  'leaderboard.previous': '前へ',
  'leaderboard.next': '次へ',
  'leaderboard.refuse.dm': 'ランキングはサーバーごとです。サーバー内でお試しください。',

  'forget.ask':
    'すべてのサーバーでのレーティング、成績、連続記録、レッスンの進み具合、個人設定を消去し、進行中のゲームを終了します（レート戦は投了になります）。対戦相手の成績は、あなたの名前を除いて残ります。この操作は元に戻せません。',
  'forget.confirm': 'すべて消去する',
  'forget.cancel': 'データを残す',
  'forget.working': '消去しています…',
  'forget.done':
    '消去しました。あなたのデータはもう保存されていません。Discordに投稿済みのメッセージは残ります。',
  'forget.kept': '何も消去していません。',
  'forget.failed': '途中で問題が起きました。もう一度 {{forget}} を実行してください。',
  'result.because.provisional':
    '{{move}}手目より前に終わり、負けた側のレーティングがまだ確かでないため',
  'result.because.repeated':
    '{{move}}手目より前に終わり、この2人には1週間以内に同じような対局があったため',
  'stats.early':
    '{{move}}手目より前に終わった対局は、負けた側が初参加か ? 付きの場合、または同じ2人に1週間以内に同様の対局があった場合、双方ともレーティング対象外です。',
  'command.games.leaderboard.period': '直近1週間、直近1か月、または全期間（省略すると全期間）',
  'leaderboard.period.week': '直近7日間',
  'leaderboard.period.month': '直近30日間',
  'leaderboard.period.all': '全期間',
  'leaderboard.empty.period': 'この期間に記録対象のゲームを終えた人はいません。',
  'leaderboard.ratings': 'レーティング',
  'leaderboard.breakers': '少ない回数で正解',
  'leaderboard.breaker': '{{player}} **{{guesses}}** · {{played}}問中{{cracked}}問正解',
  'leaderboard.par':
    'ひとりで解いた標準ルールの平均回数です。失敗は{{failure}}回と数え、全員に{{moves}}回のゲーム{{games}}つ分を加えています。',
  'stats.shared': 'みんなで正解：{{played}}問中{{cracked}}問',
  'stats.skill_other': '実力 {{skill}}（直近{{count}}ゲーム）',
  'forget.done-marked':
    '消去しました。今日のパズルに挑戦済みという印（IDは含みません）だけを、UTCの0時まで保存します。Discordに投稿済みのメッセージは残ります。',
  'daily.used': 'データを消去する前に、今日の挑戦は使用済みです。次のパズル：{{time}}',
  'refuse.others-turn': '2回続けて打ちました。ほかの人に譲るか、{{time}}に続けてください。',
  'resign.for-yourself': 'あなたはあきらめました。参加した全員があきらめるまで、ゲームは続きます。',
  'stats.race-rating': 'レースのレーティング **{{rating}}**（{{rank}}位）',
  'leaderboard.races': 'レース',
  'leaderboard.empty.races': 'ここでレーティング対象のレースを終えた人はまだいません。',
  'race.early':
    'どちらかの予想が{{guesses}}回未満で、負けた側のレーティングがまだ確かでないか、1週間以内に同じことがあった2人の間では、レーティングは動きません。',
  'daily.not-played':
    '昨日の問題は締め切られたため、その手は使われていません。こちらが今日の問題です。',
};
