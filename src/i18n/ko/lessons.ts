import type { lessons as english } from '../en/lessons.js';
import type { WithoutSingulars } from '../translation.js';

export const lessons: WithoutSingulars<typeof english> = {
  'learn.menu': '오델로 배우기',
  'learn.intro': '레슨마다 버튼을 눌러 푸는 국면이 몇 개씩 있어요. 진도는 저장돼요.',
  'learn.all-done': '모든 레슨을 마쳤어요. {{puzzle}}에서 얼마든지 연습할 수 있어요.',
  'learn.choose': '레슨 선택',
  'learn.title': '레슨 {{number}}: {{topic}} ({{step}}/{{steps}})',
  'learn.done': '이 레슨을 마쳤어요. 다음: **{{topic}}**.',
  'learn.last-done': '마지막 레슨까지 마쳤어요. 다음은 레이팅 퍼즐이에요.',
  'learn.first-loss': '오델로가 처음인가요? 짧은 레슨 몇 개가 큰 도움이 돼요: `/othello learn`',
  'learn.button.begin': '시작',
  'learn.button.continue': '계속',
  'learn.button.menu': '레슨',
  'learn.button.lesson': '레슨: {{topic}}',

  'topic.flipping': '뒤집기',
  'topic.skips': '패스와 종국',
  'topic.corners': '코너',
  'topic.stable': '굳힘돌',
  'topic.x-squares': 'X 스퀘어',
  'topic.edges': 'C 스퀘어와 변',
  'topic.fewer': '돌 수는 마지막에',
  'topic.mobility': '기동성',
  'topic.quiet': '조용한 수',
  'topic.wedges': '끼워 넣기',
  'topic.parity': '패리티',
  'topic.counting': '종반 계산',

  'lesson.flipping':
    '새로 놓는 돌과 내 돌 사이에 상대 돌이 가로, 세로, 대각선으로 일직선이 되게 끼도록 두세요. 끼인 줄은 모두 내 색으로 뒤집혀요.',
  'lesson.skips':
    '둘 곳이 없으면 차례를 패스해요. 양쪽 모두 둘 곳이 없으면 대국이 끝나고, 돌이 더 많은 쪽이 이겨요.',
  'lesson.corners':
    '코너의 돌은 절대 감쌀 수 없어서 끝까지 내 것이에요. 코너는 차지하고, 내주지 마세요.',
  'lesson.stable':
    '절대 뒤집히지 않는 돌을 굳힘돌이라고 해요. 내 코너에서 변을 따라 끊기지 않고 이어진 돌은 굳힘돌이라서 끝까지 모두 내 점수가 돼요.',
  'lesson.x-squares':
    'X 스퀘어(`b2`, `g2`, `b7`, `g7`)는 코너의 대각선 바로 옆 칸이에요. 코너가 비어 있을 때 여기 놓인 돌은 상대가 코너로 가는 다리가 돼요.',
  'lesson.edges':
    'C 스퀘어는 `b1`, `a2`처럼 변에서 코너 바로 옆에 있는 칸이에요. 여기 놓인 돌은 변을 따라 공격받을 수 있고, 그러면 코너까지 잃게 돼요.',
  'lesson.fewer':
    '돌 수는 마지막에만 중요하고, 돌이 많은 쪽이 오히려 둘 곳이 모자랄 때가 많아요. 그렇다고 적게만 뒤집으면 되는 건 아니에요. 몇 개인지보다 어떤 돌을 뒤집는지가 중요해요.',
  'lesson.mobility':
    '기동성은 둘 수 있는 곳의 수예요. 둘 곳이 모자라면 나쁜 수를 둘 수밖에 없으니, 상대의 선택지를 줄이세요.',
  'lesson.quiet':
    '빈칸에 닿아 있는 내 돌을 바깥 돌이라고 하고, 상대가 둘 곳은 여기서 생겨요. 조용한 수는 안쪽 돌만 뒤집어서 바깥 돌을 적게 유지해요.',
  'lesson.wedges':
    '변에서 상대의 두 돌 사이에 두는 수를 끼워 넣기라고 해요. 양옆이 채워지면 뒤집기 어렵고, 코너로 가는 발판이 되기도 해요.',
  'lesson.parity':
    '종반에는 빈칸이 여러 구역으로 나뉘고, 각 구역의 마지막 수가 뒤집은 돌은 대개 그대로 남아요. 빈칸이 홀수인 구역에 먼저 두면 보통 마지막 수도 내가 두게 돼요.',
  'lesson.counting':
    '빈칸이 몇 개 안 남았다면 감으로 두지 마세요. 수순마다 내가 얻는 돌을 더하고, 상대의 응수로 빼앗기는 돌을 빼 보세요.',

  'ask.any-move': '둘 수 있는 곳 중 아무 데나 눌러 보세요.',
  'ask.most-directions': '한 번에 최대한 많은 방향으로 뒤집어 보세요.',
  'ask.force-skip': '상대가 둘 곳이 없게 만들어 보세요.',
  'ask.wipe-out': '상대 돌을 모두 뒤집어 지금 대국을 끝내 보세요.',
  'ask.take-corner': '코너를 차지해 보세요.',
  'ask.deny-corner': '상대가 코너를 차지할 수 없게 하는 수를 찾아보세요.',
  'ask.win-corner': '상대가 어떻게 응수하든 다음 차례에 코너를 차지할 수 있게 두세요.',
  'ask.most-stable': '변에 굳힘돌을 최대한 많이 만들어 보세요.',
  'ask.avoid-x': '빈 코너 옆의 X 스퀘어를 피해서 두세요.',
  'ask.punish-x': '상대가 방금 X 스퀘어에 뒀어요. 다음 차례에 그 코너를 차지할 수 있게 두세요.',
  'ask.avoid-c': '빈 코너 옆의 C 스퀘어를 피해서 두세요.',
  'ask.punish-c': '상대가 방금 C 스퀘어에 뒀어요. 다음 차례에 그 코너를 차지할 수 있게 두세요.',
  'ask.fewest-replies': '상대가 둘 곳을 최대한 줄여 보세요.',
  'ask.quietest': '내 바깥 돌이 가장 적어지는 조용한 수를 찾아보세요.',
  'ask.wedge': '변에 있는 상대의 두 돌 사이에 끼워 넣어 보세요.',
  'ask.odd-region': '빈칸이 홀수인 구역에 둬서 이겨 보세요.',
  'ask.win': '끝까지 계산해서 이기는 수를 두세요.',

  'count.directions': '뒤집은 방향',
  'count.replies': '상대가 둘 수 있는 곳',
  'count.survivors': '남은 상대 돌',
  'count.anchored': '내 코너에서 이어진 돌',
  'count.frontier': '빈칸에 닿은 내 돌',
  'topic.openings': '오프닝',
  'topic.tempo': '템포',
  'topic.diagonals': '대각선',
  'topic.unbalanced': '불균형 변',
  'topic.sacrifices': '코너 희생',
  'topic.stoner': '스토너 트랩',
  'lesson.openings':
    '초반에는 내 돌을 가운데에 모으고 바깥쪽은 상대에게 맡기세요. 좋은 수순에는 Tiger, Rose 같은 이름이 있고, `/othello train` 명령어로 연습할 수 있어요.',
  'lesson.tempo':
    '어디에 둬도 손해라면 상대 차례인 편이 나아요. 상대에게 새로 둘 곳을 주지 않는 수는 차례를 그대로 넘겨서 한 수를 벌어요. 변에서 찾아보세요.',
  'lesson.diagonals':
    '긴 대각선의 돌이 모두 내 것인 동안에는 상대가 감쌀 돌이 없어서 X 스퀘어도 안전해요. 상대 돌이 하나라도 올라오면 대각선이 끊기고 코너가 열려요.',
  'lesson.unbalanced':
    '변에 돌 다섯 개가 놓이고 한쪽은 한 칸, 다른 쪽은 두 칸 비면 불균형 변이에요. 두 칸 빈 쪽의 X 스퀘어에서 공격하세요. 상대가 그 코너를 차지하면 끼워 넣고 반대쪽 코너를 얻어요.',
  'lesson.sacrifices':
    '코너의 가치는 거기서 생기는 굳힘돌만큼이에요. 끼워 넣기, 더 좋은 코너, 그 구역의 마지막 수처럼 더 큰 대가가 있다면 내주세요.',
  'lesson.stoner':
    '먼저 약한 변의 열린 쪽 X 스퀘어에 두세요. 그다음 그 변을 공격해 반대쪽 코너를 노려요. 상대가 공격한 돌을 잡으면 X 스퀘어까지 뒤집게 되니, 어느 쪽이든 코너를 얻어요.',
  'ask.flip-diagonal': '대각선으로 뒤집어 보세요.',
  'ask.collect': '이제 코너를 차지하세요.',
  'ask.finish': '마지막 수를 두고 세어 보세요.',
  'ask.from-behind': '돌 수는 크게 뒤지지만 아직 이길 수 있어요. 그 수를 찾아보세요.',
  'ask.sound': '고수도 고를 만한 견실한 수를 찾아보세요.',
  'ask.tempo': '상대에게 새로 둘 곳을 주지 않고 한 수를 벌어 보세요.',
  'ask.hold-diagonal': '대각선의 돌이 모두 내 것이 되도록 X 스퀘어에 두세요.',
  'ask.cut-diagonal': '상대가 X 스퀘어에서 대각선을 장악했어요. 끊어서 코너로 가는 길을 여세요.',
  'ask.attack-five': '상대의 불균형 변을 X 스퀘어에서 공격해 보세요.',
  'ask.offer-corner': '상대에게 코너를 내줘 보세요.',
  'ask.spring-trap': '함정을 발동하세요. 변을 공격해서 상대가 어떻게 응수하든 코너를 얻게 두세요.',
  'learn.worked':
    '예를 들어 `{{square}}`부터 두면 내 돌은 이렇게 돼요: {{sum}}. 이기려면 33개가 필요해요.',
  'learn.sum': '내 돌: {{sum}}.',
  'learn.won': '양쪽 모두 둘 곳이 없어 대국이 끝났어요. {{own}}–{{other}}, 내가 이겼어요.',
};
