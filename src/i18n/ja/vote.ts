import type { vote as english } from '../en/vote.js';
import type { WithoutSingulars } from '../translation.js';

export const vote: WithoutSingulars<typeof english> = {
  'command.vote': 'チャンネルのみんなで一手ずつ投票して、コンピューターと対局します',
  'command.vote.strength':
    'コンピューターの強さ（1〜20）。省略すると、このサーバーの成績に合わせます',
  'command.vote.minutes': '一手ごとの投票時間（分）。1〜1440（1日）、省略すると2',
  'door.vote': '投票対局',
  'player.channel': 'チャンネル',
  'match.vote': '投票で打つ{{game}}',
  'vote.open': '投票の締め切り：{{time}}',
  'vote.waiting': '次の投票で時計が動きます',
  'vote.closed': '投票は締め切りました',
  'vote.none': 'まだ票はありません',
  'vote.how': 'マスをタップして投票。あとから変更もできます',
  'vote.chosen': 'チャンネルの手は `{{move}}`（{{of}}票中{{votes}}票）',
  'vote.forced': 'チャンネルが打てるのは `{{move}}` だけでした',
  'vote.cast': '`{{move}}` に投票しました。締め切りまでは変更できます。',
  'vote.best': 'ベスト投票者（1票あたりの平均損失石数の少ない順）：',
  'vote.voter_other': '{{player}}：約{{loss}}（{{count}}票）',
  'vote.next-strength': 'このサーバーの次の投票対局は**強さ{{strength}}**です。',
  'vote.refuse.dm': '投票対局はサーバーのチャンネルで始めてください。',
  'vote.refuse.no-bot':
    'このボットはここに参加していないため、締め切り後に着手できません。管理者に追加を頼んでください。',
  'refuse.channels-game':
    'チャンネル全体の対局なので、一人では投了できません。モデレーターなら終了できます。',
  'undo.refuse.vote': '投票対局に待ったはありません。締め切りまでは別のマスに投票し直せます。',
  'coach.refuse.hint-vote': '投票対局ではヒントを使えません。終わったあとに解析できます。',
  'coach.refuse.review-vote': 'その対局はまだ投票中です。終わってから解析してください。',
  'coach.refuse.own-vote':
    '進行中の投票対局と同じか、ごく近い局面が含まれています。対局が進むか終わってから、もう一度お試しください。',
  'mine.voted': '投票済み',
};
