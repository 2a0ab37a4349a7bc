import type { common as english } from '../en/common.js';
import type { WithoutSingulars } from '../translation.js';

export const common: WithoutSingulars<typeof english> = {
  'game.mastermind': '마스터마인드',
  'game.othello': '오델로',

  'player.computer': '컴퓨터',
  'player.computer-level': '컴퓨터({{level}})',
  'player.anyone': '누구나',
  'player.forgotten': '이전 플레이어',

  'duration.days_other': '{{count}}일',
  'duration.hours': '{{count}}시간',
  'duration.minutes': '{{count}}분',
  'duration.seconds': '{{count}}초',
  'list.separator': ', ',
  'number.decimal-mark': '.',

  'option.as': '채널에 이미지로, 또는 나에게만 텍스트로 보여요',
  'option.as.picture': '이미지',
  'option.as.text': '텍스트',
  'option.thread': '전용 스레드에서 플레이해요',

  'board.started': '시작: {{time}}',
  'board.deadline': '시간 종료: {{time}}',
  'board.clock-stopped': '시계가 멈춰 있어요',
  'board.played': '선택한 수: `{{move}}`',
  'board.duration': '플레이 시간: {{duration}}',
  'board.assisted': '도움받음: 힌트 사용',
  'board.moved': '-# 아래에서 계속: {{link}}',
  'board.moved-private': '-# 아래에서 계속돼요.',
  'board.last-game': '여기서 진행 중인 게임이 없어요. 지난 게임은 이렇게 끝났어요.',
  'board.your-turn': '{{player}} 님, 둘 차례예요.',

  'button.hint': '힌트',
  'button.resign': '기권',
  'button.rematch': '한 판 더',
  'button.thread': '스레드에서 하기',

  'end.resigned': '{{player}} 님이 기권했어요.',
  'end.idle': '{{duration}} 동안 아무도 두지 않아 게임이 끝났어요.',
  'end.clock': '{{player}} 님의 시간이 다 됐어요.',
  'end.replaced': '게임이 오래 멈춰 있어서 새 게임으로 바뀌었어요.',
  'end.moderator': '관리자가 게임을 끝냈어요.',
  'end.gone': '게임을 계속할 수 없게 됐어요.',

  'resign.ask': '{{game}}: 기권할까요?',
  'resign.ask-daily': '{{game}}: 포기할까요? 기회는 한 번뿐이에요.',
  'resign.confirm': '네, 기권할게요',
  'resign.cancel': '계속하기',
  'resign.done': '기권했어요.',
  'resign.kept': '게임을 계속해요.',
  'resign.withdrawn': '대국 신청을 취소했어요.',

  'refuse.failed': '제 쪽에 문제가 생겨 처리하지 못했어요. 게임은 그대로이니 다시 시도해 주세요.',
  'refuse.unsure':
    '방금 데이터베이스 연결이 끊겨서 처리됐는지 알 수 없어요. 게임판을 확인한 뒤 다시 시도해 주세요.',
  'refuse.unknown':
    '이제 쓸 수 없는 명령어나 버튼이에요. 할 수 있는 일은 {{help}}에서 확인해 보세요.',
  'refuse.flood': '명령어가 한꺼번에 너무 많아요. {{duration}} 후에 다시 시도해 주세요.',
  'refuse.no-game': '여기서 진행 중인 {{game}} 게임이 없어요. {{start}} 명령어로 시작해 보세요.',
  'refuse.over': '이미 끝난 게임이에요. {{start}} 명령어로 새로 시작해 보세요.',
  'refuse.own-game':
    '직접 참가 중인 게임은 결과 없이 끝낼 수 없어요. 기권하거나 다른 관리자에게 부탁해 주세요.',
  'refuse.stale': '그사이 게임이 진행돼서 아무것도 바뀌지 않았어요. 최신 게임판을 써 주세요.',
  'refuse.not-accepted': '아직 대국 신청이 수락되지 않았어요. 수락되면 시작해요.',
  'refuse.not-a-player':
    '이 게임의 참가자가 아니에요. {{start}} 명령어로 여기나 스레드에서 내 게임을 시작해 보세요.',
  'refuse.not-your-turn': '아직 차례가 아니에요. 지금은 {{player}} 차례예요.',
  'refuse.not-invited':
    '다른 사람에게 보낸 대국 신청이에요. {{start}} 명령어로 직접 신청해 보세요.',
  'refuse.not-the-host': '누구나 받을 수 있는 신청이라 신청한 사람만 취소할 수 있어요.',
  'refuse.only-watching': '이 게임에 참여한 사람만 포기할 수 있어요.',
  'refuse.own-challenge': '직접 보낸 대국 신청이에요. 다른 사람이 수락해야 해요.',
  'refuse.nothing-to-undo': '아직 둔 수가 없어서 무를 수 없어요.',
  'refuse.busy': '여기서는 이미 {{game}} 게임이 진행 중이에요: {{link}}',
  'refuse.busy-replaceable': '계속 아무도 두지 않으면 {{time}} 누구나 새 게임으로 바꿀 수 있어요.',
  'refuse.rematch-gone':
    '그 상대와는 이제 대국할 수 없어요. {{start}} 명령어로 새 게임을 시작해 보세요.',
  'refuse.opponent-self': '자신과는 대결할 수 없어요. 다른 사람을 골라 주세요.',
  'refuse.opponent-bot': '다른 봇은 플레이할 수 없어요. 멤버나 저를 골라 주세요.',
  'refuse.opponent-unseen':
    '여기서는 **외부 앱 사용** 권한이 없으셔서 제 답장이 본인에게만 보이고, 상대는 게임을 볼 수 없어요. 저와 대결하거나 관리자에게 권한을 요청해 주세요.',
  'refuse.opponent-dm': '이 채팅은 다른 사람이 볼 수 없어요. 서버에서 신청해 주세요.',

  'thread.name': '{{game}}: {{name}}',
  'thread.name-duel': '{{game}}: {{name}} 대 {{rival}}',
  'thread.answer': '여기서 답해 주세요: {{thread}}',
  'thread.opened': '{{thread}}에 게임을 준비했어요.',
  'thread.no-bot':
    '저는 이 서버가 아니라 사용자 계정에 설치돼 있어서 스레드를 만들 수 없어요. `thread` 옵션을 빼 주세요.',
  'thread.wrong-channel':
    '이 종류의 채널에는 스레드가 없어요. 여기서 하려면 `thread` 옵션을 빼 주세요.',
  'thread.no-permission':
    '스레드에서 하려면 제게 **{{permissions}}** 권한이 필요해요. 관리자에게 요청하거나 `thread` 옵션을 빼 주세요.',
  'thread.failed':
    '지금은 Discord에서 스레드를 만들지 못했어요. 다시 시도하거나 채널에서 플레이해 주세요.',

  'absent.server':
    '이 서버에는 명령어만 있고 봇은 없어서 응답만 할 수 있어요. 제한 시간, 스레드, 일일 결과는 쓸 수 없어요. **서버 관리하기** 권한이 있는 분이 여기서 봇을 추가할 수 있어요: {{link}}',
  'absent.thread':
    '이 비공개 스레드에는 제가 추가되지 않아서 응답만 할 수 있어요. 여기서 {{bot}} 멘션을 보내면 추가돼요.',
  'absent.no-clock': '여기서는 시간패를 알릴 수 없어요. 지금은 `clock`, `time` 옵션을 빼 주세요.',
  'absent.no-thread': '여기서는 스레드를 만들 수 없어요. 지금은 `thread` 옵션을 빼 주세요.',

  'permission.note': '게임은 무사하지만 여기서 제 권한이 부족해요. 관리자가 해결할 수 있어요.',
  'permission.line': '**{{name}}**: {{cost}}',
  'permission.ViewChannel': '채널 보기',
  'permission.ViewChannel.cost':
    '15분이 지난 게임판을 갱신하거나 시간패를 알릴 수 없어요. 대회와 알림도 멈춰요.',
  'permission.SendMessages': '메시지 보내기',
  'permission.SendMessages.cost':
    '시간패를 알리거나 일일 결과를 올릴 수 없어요. 대회와 알림도 멈춰요.',
  'permission.SendMessagesInThreads': '스레드에서 메시지 보내기',
  'permission.SendMessagesInThreads.cost':
    '스레드에 제가 먼저 게임판을 올릴 수 없어요. 대회와 알림도 멈춰요.',
  'permission.EmbedLinks': '링크 첨부',
  'permission.EmbedLinks.cost': '게임판과 점수가 일반 텍스트로 나와요.',
  'permission.AttachFiles': '파일 첨부',
  'permission.AttachFiles.cost':
    '게임판이 이미지 대신 텍스트로 나와요. **모두 내보내기** 파일도 보낼 수 없어요.',
  'permission.CreatePublicThreads': '공개 스레드 만들기',
  'permission.CreatePublicThreads.cost': '게임 전용 스레드를 만들 수 없어요. 대회를 열 수 없어요.',
};
