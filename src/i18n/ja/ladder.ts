import type { ladder as english } from '../en/ladder.js';
import type { WithoutSingulars } from '../translation.js';

export const ladder: WithoutSingulars<typeof english> = {
  'option.strength': 'コンピューターの強さ（1〜20）',
  'refuse.level-with-strength':
    '`level` と `strength` はどちらもコンピューターの強さの指定です。片方だけにしてください。',
  'refuse.strength-with-member':
    '`strength` はコンピューター戦用です。メンバーと対局するときは外してください。',
  'strength.chosen': '強さ{{strength}}',
  'strength.auto': 'おまかせ・強さ{{strength}}',
  'strength.up': '{{player}}は**強さ{{strength}}**に上がりました。',
  'strength.down': '{{player}}は**強さ{{strength}}**に下がりました。',
  'strength.same': '{{player}}は**強さ{{strength}}**のままです。',
  'button.easier': '弱くする',
  'button.harder': '強くする',
  'stats.strength': '現在の**強さ{{strength}}**（最高{{most}}）',
  'stats.chosen-strengths': '対 指定した強さ：{{tally}}',
  'stats.alt.strength': '{{game}}の強さのグラフ。{{from}}から{{to}}まで。',
  'result.because.custom': '通常の初期配置から始めていないため',

  'command.othello.start.from': '定石名・棋譜・局面から始めます（レーティング対象外）',
  'command.othello.start.handicap': '最初から自分のものになる隅の数（レーティング対象外）',
  'from.chosen': '指定した局面から（レーティング対象外）',
  'from.handicap_other': 'ハンデ：{{colour}}に隅{{count}}つ（レーティング対象外）',
  'from.export': '最初の行は開始局面です。両方の行をまとめてコピーしてください。',
  'from.refuse.one-start':
    '`opening`、`from`、`handicap` はどれも開始局面の指定です。1つだけにしてください。',
  'from.refuse.unknown':
    '{{text}} は、知っている定石名でも、`f5d6c3` のような棋譜でも、局面（`X`、`O`、`-` を64個と手番）でもありません。',
  'from.refuse.several-games':
    '{{text}} には複数の対局が含まれています。1局分だけ指定してください。',
  'from.refuse.finished':
    '{{text}} ではどちらも打てず、すでに終局しています。もっと前の局面を指定してください。',
  'from.refuse.no-side':
    '{{text}} には手番がありません。64マスのあとに、黒なら `X`、白なら `O` を付けてください。',
  'from.refuse.squares':
    '局面は a1 から h8 までの64マスと手番で指定します。{{squares}}マスありました。',
  'from.refuse.empty-centre':
    'その局面は不正です。`{{square}}` が空いていますが、中央の4マスが空くことはありません。',
  'from.refuse.stray-disc':
    'その局面は不正です。`{{square}}` の石は中央とつながっておらず、打てたはずがありません。',
};
