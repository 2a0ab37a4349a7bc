import type { history as english } from '../en/history.js';
import type { WithoutSingulars } from '../translation.js';

export const history: WithoutSingulars<typeof english> = {
  'command.games.mine': '진행 중인 내 게임을 내 차례인 것부터 봐요',
  'command.games.history': '끝난 게임을 복기하거나 다시 보거나 내보내요',
  'command.games.history.player': '누구의 게임을 볼지 (기본: 나)',

  'match.against': '{{game}} (상대: {{opponent}})',
  'match.against-computer': '{{game}} (상대: 컴퓨터)',
  'match.daily': '오늘의 {{game}}, {{date}}',

  'mine.title': '진행 중인 내 게임',
  'mine.none':
    '진행 중인 게임이 없어요. 시작하는 방법은 {{help}}에서, 끝난 게임은 {{history}}에서 볼 수 있어요.',
  'mine.your-move': '**내 차례**',
  'mine.your-answer': '**대국 신청 받음**',
  'mine.their-move': '상대 차례',
  'mine.their-answer': '대국 신청 보냄',
  'mine.locked': '스레드 잠김',

  'slow.reminder': '{{player}} 님, 아직 두실 차례예요. {{time}} 시간이 끝나요.',

  'preferences.slowPings': '긴 대국 알림',
  'preferences.slowPings.about':
    '제한 시간이 1시간 이상인 대국에서만 차례를 알려 줘요. 꺼 두어도 시간패 전에 한 번은 알려 드려요.',

  'history.title': '끝난 게임',
  'history.own.none': '{{player}} 님, 아직 끝난 게임이 없어요.',
  'history.own.note': '오늘의 문제는 그날이 지난 뒤에 나타나요.',
  'history.other.none': '{{player}} 님의 끝난 게임 중 보여 드릴 것이 없어요.',
  'history.other.note': '이 서버에서 볼 수 있는 채널의 게임만 나와요.',
  'history.won': '승',
  'history.lost': '패',
  'history.drawn': '무승부',
  'history.no-result': '결과 없음',
  'history.rating': '레이팅 {{after}} ({{change}})',
  'history.guesses_other': '추측 {{count}}번',
  'history.open': '게임 열기',
  'history.newer': '최근',
  'history.older': '이전',
  'history.gone': '삭제됐거나 이제 볼 수 없는 채널에 있는 게임이에요.',
  'history.export-all': '모두 내보내기',
  'history.export.done_other': '{{game}} {{count}}판이에요. 오래된 순서예요.',
  'history.export.cut': '한 파일에는 여기까지만 담을 수 있어서 더 오래된 게임은 빠졌어요.',
  'history.export.none': '내보낼 것이 없어요. 한 수 이상 둔 {{games}} 게임만 파일에 담겨요.',
  'history.export.no-attach':
    '파일을 보내려면 제게 파일 첨부 권한이 필요해요. 관리자에게 요청하거나 다른 채널에서 해 보세요.',
  'history.as': '내 색 {{colour}}: {{score}}',
  'history.export.left-out': '{{game}} 게임은 파일 형식이 없어서 빠졌어요.',
};
