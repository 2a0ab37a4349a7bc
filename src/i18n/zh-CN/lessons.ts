import type { lessons as english } from '../en/lessons.js';
import type { WithoutSingulars } from '../translation.js';

export const lessons: WithoutSingulars<typeof english> = {
  'learn.menu': '学习黑白棋',
  'learn.intro': '每一课都有几个局面，点按钮即可作答。学习进度会保存。',
  'learn.all-done': '你已学完所有课程。{{puzzle}} 里有做不完的练习。',
  'learn.choose': '选择一课',
  'learn.title': '第 {{number}} 课：{{topic}}（{{step}}/{{steps}}）',
  'learn.done': '这一课学完了。下一课：**{{topic}}**。',
  'learn.last-done': '最后一课也学完了。接下来是计分谜题。',
  'learn.first-loss': '刚接触黑白棋？几节短课就很有帮助：`/othello learn`',
  'learn.button.begin': '开始',
  'learn.button.continue': '继续',
  'learn.button.menu': '课程',
  'learn.button.lesson': '课程：{{topic}}',

  'topic.flipping': '翻子',
  'topic.skips': '跳过与终局',
  'topic.corners': '角',
  'topic.stable': '稳定子',
  'topic.x-squares': '星位（X 位）',
  'topic.edges': 'C 位与边',
  'topic.fewer': '子数最后才算',
  'topic.mobility': '行动力',
  'topic.quiet': '凝聚手',
  'topic.wedges': '楔入',
  'topic.parity': '奇偶性',
  'topic.counting': '残局数子',

  'lesson.flipping':
    '落子时，要与你的另一颗棋子夹住对方的一排棋子，横、竖、斜都可以。每一排被夹住的棋子都会翻成你的颜色。',
  'lesson.skips': '无处可下的一方要跳过一手。双方都无处可下时对局结束，棋子多的一方获胜。',
  'lesson.corners': '角上的棋子永远不会被夹住，会一直属于你。要争取占角，别把角送给对方。',
  'lesson.stable':
    '永远不会被翻转的棋子叫稳定子。从你的角沿边连续不断的棋子都是稳定子，终局时全都算你的。',
  'lesson.x-squares':
    '星位，即 `b2`、`g2`、`b7` 和 `g7`，斜着紧邻四个角。角还空着时，这里的棋子就是对手进角的桥梁。',
  'lesson.edges':
    'C 位是边上紧邻角的格子，如 `b1` 和 `a2`。这里的棋子可能被沿边攻击，角也会随之失守。',
  'lesson.fewer':
    '只有终局的子数才算数，子多的一方往往反而无棋可下。但这不等于翻得越少越好：翻哪些子，比翻几颗更重要。',
  'lesson.mobility':
    '行动力就是一方可下的位置数。可下之处不够的一方只能下坏棋，所以要尽量减少对手的选择。',
  'lesson.quiet':
    '与空格相邻的己方棋子是你的边界子，对手的落子点都由此而来。凝聚手只翻内部的棋子，让边界子保持很少。',
  'lesson.wedges':
    '在边上下到对手两颗棋子之间，叫作楔入。两侧填满后它很难被翻转，还可能帮你拿到角。',
  'lesson.parity':
    '临近终局，空格会分成几个区域，每个区域的最后一手翻到的棋子往往能保住。在奇数区域先下，通常也能在那里下到最后一手。',
  'lesson.counting':
    '只剩几格时，不要靠猜。对每一种落子顺序，加上你得到的棋子，再减去对手应手翻回去的棋子。',

  'ask.any-move': '点任意一个可落子处。',
  'ask.most-directions': '一步之内，朝尽可能多的方向翻子。',
  'ask.force-skip': '让对手无处可下。',
  'ask.wipe-out': '现在就结束对局：翻掉对手所有的棋子。',
  'ask.take-corner': '占一个角。',
  'ask.deny-corner': '找出让对手接下来无法占角的一步。',
  'ask.win-corner': '无论对手怎么应，都要确保你下一手能占角。',
  'ask.most-stable': '沿边做出尽可能多的稳定子。',
  'ask.avoid-x': '下一步棋，避开空角旁的星位。',
  'ask.punish-x': '对手刚下了星位。确保你下一手能占到那个角。',
  'ask.avoid-c': '下一步棋，避开空角旁的 C 位。',
  'ask.punish-c': '对手刚下了 C 位。确保你下一手能占到那个角。',
  'ask.fewest-replies': '让对手可下的位置尽可能少。',
  'ask.quietest': '找出凝聚手，让你的边界子最少。',
  'ask.wedge': '在边上楔入对手的两颗棋子之间。',
  'ask.odd-region': '在空格数为奇数的区域落子，赢下这局。',
  'ask.win': '算清楚，下出制胜的一步。',

  'count.directions': '翻子的方向数',
  'count.replies': '对手可下的位置数',
  'count.survivors': '对手剩余的棋子数',
  'count.anchored': '与你的角连成一排的棋子数',
  'count.frontier': '与空格相邻的己方棋子数',
  'topic.openings': '开局',
  'topic.tempo': '余裕手',
  'topic.diagonals': '对角线',
  'topic.unbalanced': '不平衡边',
  'topic.sacrifices': '弃角',
  'topic.stoner': '斯通纳陷阱',
  'lesson.openings':
    '开局时让棋子聚在中央，把外围留给对手。好的下法都有名字，如 Tiger 和 Rose，可以用 `/othello train` 练习。',
  'lesson.tempo':
    '每步棋都吃亏时，你会希望轮到对手下。不给对手新着点的一步，等于把这一手还给对方，叫作余裕手。到边上去找找看。',
  'lesson.diagonals':
    '只要大对角线上全是你的棋子，对手就无子可夹，星位也是安全的。对手只要有一颗子落到这条线上，就切断了它，角也随之敞开。',
  'lesson.unbalanced':
    '边上连着五颗子，一端空一格、另一端空两格，就是不平衡边。从空两格那端的星位进攻：对手若占那个角，你就楔入，再拿下另一个角。',
  'lesson.sacrifices':
    '角的价值只在于它带来的稳定子。能换到更多时就把它让出去：一次楔入、一个更好的角，或那个区域的最后一手。',
  'lesson.stoner':
    '先占弱边空着那端的星位，再进攻这条边，威胁远端的角。对手要吃掉进攻的子，就得连星位一起翻，所以你总能得到一个角。',
  'ask.flip-diagonal': '沿斜线翻子。',
  'ask.collect': '现在把角拿下。',
  'ask.finish': '下完最后一手，再数一数。',
  'ask.from-behind': '你的子数远远落后，但仍然能赢。找出办法。',
  'ask.sound': '找出一步高手也会选的稳健着法。',
  'ask.tempo': '下一步余裕手：不给对手任何新的着点。',
  'ask.hold-diagonal': '下在星位，让那条对角线上全是你的棋子。',
  'ask.cut-diagonal': '对手从星位控制着对角线。切断它，通向那个角。',
  'ask.attack-five': '从星位进攻对手的不平衡边。',
  'ask.offer-corner': '送给对手一个角。',
  'ask.spring-trap': '收网吧：进攻那条边，无论对手怎么应你都能得角。',
  'learn.worked': '例如先下 `{{square}}`，你的子数是：{{sum}}。要 33 子才能赢。',
  'learn.sum': '你的子数：{{sum}}。',
  'learn.won': '双方都无处可下，对局结束。你以 {{own}}–{{other}} 获胜。',
};
