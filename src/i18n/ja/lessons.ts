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
  'learn.first-loss': 'オセロは初めてですか？短いレッスンが役に立ちます：`/othello learn`',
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
  'topic.fewer': '石数は最後だけ',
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
    '大事なのは最後の石数だけで、石の多い側ほど打つ手に困りがちです。とはいえ、少なく返せばよいわけではありません。何枚返すかより、どの石を返すかが大切です。',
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

  'ask.any-move': '打てるマスをどれかタップしてください。',
  'ask.most-directions': 'できるだけ多くの方向を一度に返してください。',
  'ask.force-skip': '相手が打てなくなる手を打ってください。',
  'ask.wipe-out': '相手の石をすべて返して、終局にしてください。',
  'ask.take-corner': '隅を取ってください。',
  'ask.deny-corner': '次に相手が隅を取れない手を見つけてください。',
  'ask.win-corner': '相手がどう応じても、次の手で隅を取れるようにしてください。',
  'ask.most-stable': '辺の確定石をできるだけ多くしてください。',
  'ask.avoid-x': '空いている隅へのX打ちを避けて打ってください。',
  'ask.punish-x': '相手がX打ちをしました。次の手でその隅を確実に取れるようにしてください。',
  'ask.avoid-c': '空いている隅へのC打ちを避けて打ってください。',
  'ask.punish-c': '相手がC打ちをしました。次の手でその隅を確実に取れるようにしてください。',
  'ask.fewest-replies': '相手の打てる手をできるだけ少なくしてください。',
  'ask.quietest': '空きマスに接する自分の石が最も少なくなる中割りを見つけてください。',
  'ask.wedge': '辺で相手の石の間に割り込んでください。',
  'ask.odd-region': '奇数の空きに打って勝ってください。',
  'ask.win': '最後まで数えて、勝てる手を打ってください。',

  'count.directions': '返る方向の数',
  'count.replies': '相手の打てる手の数',
  'count.survivors': '残る相手の石の数',
  'count.anchored': '隅から辺に続く石の数',
  'count.frontier': '空きマスに接する自分の石の数',
  'topic.openings': '序盤と定石',
  'topic.tempo': '手得',
  'topic.diagonals': '対角線',
  'topic.unbalanced': 'ウイング',
  'topic.sacrifices': '隅を捨てる',
  'topic.stoner': 'ストナー',
  'lesson.openings':
    '序盤は自分の石を中央にまとめ、外側は相手に任せます。良い手順には虎やローズなどの名前があり、`/othello train` で練習できます。',
  'lesson.tempo':
    'どこに打っても損な局面では、相手に手番を渡したいものです。相手に新しい手を与えない手なら手番をそのまま返せて、一手得します。辺で探してみましょう。',
  'lesson.diagonals':
    '対角線の石がすべて自分の色であるうちは、相手に挟む石がないのでX打ちも安全です。対角線に相手の石が一つ乗ると通しが切れ、隅が開きます。',
  'lesson.unbalanced':
    '辺に5個並び、片側が1マス、反対側が2マス空いた形をウイングといいます。2マス空いた側のXから攻めましょう。相手がその隅を取れば、割り込んで反対の隅を取れます。',
  'lesson.sacrifices':
    '隅の価値は、そこから増える確定石の分だけです。割り込み、もっと良い隅、手止まりなど、見返りのほうが大きければ隅を渡しましょう。',
  'lesson.stoner':
    'まず、弱い辺の空いた側にX打ちします。次にその辺を攻めて、反対の隅を狙います。相手が攻めた石を取るとXの石も返ってしまうので、どちらにしても隅が手に入ります。',
  'ask.flip-diagonal': '斜めに石を返してください。',
  'ask.collect': 'では、隅を取りましょう。',
  'ask.finish': '最後の一手を打って、数えましょう。',
  'ask.from-behind': '石数では大差で負けていますが、まだ勝てます。その手を見つけてください。',
  'ask.sound': '上級者も選ぶような、手堅い手を見つけてください。',
  'ask.tempo': '相手に新しい手を与えずに打って、手得してください。',
  'ask.hold-diagonal': '対角線の石がすべて自分の色になるようにX打ちしてください。',
  'ask.cut-diagonal': '相手がXから対角線を通しています。通しを切って、隅を狙ってください。',
  'ask.attack-five': '相手のウイングをXから攻めてください。',
  'ask.offer-corner': '相手に隅を差し出してください。',
  'ask.spring-trap':
    '罠を発動しましょう。辺を攻めて、どう応じられても隅を取れるようにしてください。',
  'learn.worked':
    'たとえば `{{square}}` から打つと、自分の石は {{sum}} です。勝つには33個必要です。',
  'learn.sum': '自分の石：{{sum}}。',
  'learn.won': '両者とも打てないので終局です。{{own}}対{{other}}であなたの勝ちです。',
};
