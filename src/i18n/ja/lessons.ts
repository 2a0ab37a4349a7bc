import type { lessons as english } from '../en/lessons.js';
import type { WithoutSingulars } from '../translation.js';

export const lessons: WithoutSingulars<typeof english> = {
  'learn.menu': 'オセロを学ぶ',
  'learn.intro': '各レッスンでは、いくつかの局面をタップで解きます。進み具合は保存されます。',
  'learn.all-done': 'すべてのレッスンを終えました。{{puzzle}} でいくらでも練習できます。',
  'learn.choose': 'レッスンを選ぶ',
  'learn.title': 'レッスン{{number}}：{{topic}}（{{step}}/{{steps}}）',
  'learn.done': 'このレッスンは完了です。次は「**{{topic}}**」です。',
  'learn.last-done': '最後のレッスンが完了しました。次はレーティング付きの問題です。',
  'learn.first-loss':
    'オセロは初めてですか？短いレッスンでぐっと強くなれます。「レッスン」をタップするか、`/othello learn` をどうぞ。',
  'learn.button.begin': '始める',
  'learn.button.continue': '続ける',
  'learn.button.menu': 'レッスン',
  'learn.button.lesson': 'レッスン：{{topic}}',

  'topic.flipping': '石の返し方',
  'topic.skips': 'パスと終局',
  'topic.corners': '隅',
  'topic.stable': '確定石',
  'topic.x-squares': 'X打ち',
  'topic.edges': 'C打ちと辺',
  'topic.fewer': '少なく返す',
  'topic.mobility': '打てる手の数',
  'topic.quiet': '中割り',
  'topic.wedges': '割り込み',
  'topic.parity': '偶数理論',
  'topic.counting': '終盤の数え方',

  'lesson.flipping':
    '縦・横・斜めのどれかで、相手の石を自分の石と挟むように打ちます。挟んだ石はすべて自分の色に返ります。',
  'lesson.skips':
    '打てる場所がなければパスになります。両者とも打てなくなると終局で、石の多いほうが勝ちです。',
  'lesson.corners':
    '隅の石は挟まれないので、最後まで自分のものです。隅は取り、相手には渡さないようにしましょう。',
  'lesson.stable':
    '二度と返されない石を確定石といいます。自分の隅から辺に沿って切れ目なく続く石は確定石で、最後まで残ります。',
  'lesson.x-squares':
    '`b2`、`g2`、`b7`、`g7` は隅の斜め隣で、ここに打つのがX打ちです。隅が空いているうちは、相手が隅を取る足がかりになります。',
  'lesson.edges':
    '`b1` や `a2` のように辺で隅の隣に打つのがC打ちです。その石は辺に沿って攻められ、隅まで取られることがあります。',
  'lesson.fewer':
    '大事なのは最後の石数だけです。それまでは自分の石が相手の打つ材料になるので、少ないほうが相手の手を減らせることが多いのです。',
  'lesson.mobility':
    '打てる手が少なくなると、悪い手でも打つしかなくなります。相手の選べる手を少なく保ちましょう。',
  'lesson.quiet':
    '空きマスに接する自分の石は、相手の打つ手になります。内側の石だけを返す中割りなら、それを増やさずに済みます。',
  'lesson.wedges':
    '辺で相手の石の間に打つことを割り込みといいます。両側が埋まっているので返されにくく、隅を取る足がかりになります。',
  'lesson.parity':
    '終盤は空きマスがいくつかに分かれ、それぞれで最後に打った側（手止まり）が得をします。奇数の空きに先に打てば、たいてい手止まりも打てます。',
  'lesson.counting':
    '残りが数マスになったら、勘に頼らず数えましょう。打つ順番ごとに、増える石を足し、返される石を引きます。',

  'ask.any-move': 'あなたは黒です。打てるマスをどれかタップしてください。',
  'ask.most-flips': 'できるだけ多くの石を返してください。',
  'ask.most-directions': 'できるだけ多くの方向を一度に返してください。',
  'ask.force-skip': '白が打てなくなる手を打ってください。',
  'ask.wipe-out': '白の石をすべて返して、終局にしてください。',
  'ask.take-corner': '隅を取ってください。',
  'ask.deny-corner': '次に白が隅を取れない手を見つけてください。',
  'ask.win-corner': '白がどう応じても、次の手で隅を取れるようにしてください。',
  'ask.most-stable': '辺の確定石をできるだけ多くしてください。',
  'ask.avoid-x': '空いている隅へのX打ちを避けて打ってください。',
  'ask.punish-x': '白がX打ちをしました。次の手でその隅を確実に取れるようにしてください。',
  'ask.avoid-c': '空いている隅へのC打ちを避けて打ってください。',
  'ask.punish-c': '白がC打ちをしました。次の手でその隅を確実に取れるようにしてください。',
  'ask.fewest-flips': '返す石をできるだけ少なくしてください。',
  'ask.fewest-replies': '白の打てる手をできるだけ少なくしてください。',
  'ask.quietest': '空きマスに接する自分の石が最も少なくなる中割りを見つけてください。',
  'ask.wedge': '辺で白の石の間に割り込んでください。',
  'ask.odd-region': '奇数の空きに打って勝ってください。',
  'ask.win': '最後まで数えて、勝てる手を打ってください。',

  'count.flips': '返る石の数',
  'count.directions': '返る方向の数',
  'count.replies': '白の打てる手の数',
  'count.survivors': '残る白の石の数',
  'count.anchored': '隅から辺に続く石の数',
  'count.frontier': '空きマスに接する自分の石の数',
};
