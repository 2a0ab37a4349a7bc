import type { group as english } from '../en/group.js';
import type { WithoutSingulars } from '../translation.js';

export const group: WithoutSingulars<typeof english> = {
  'group.join': '참가',
  'group.leave': '나가기',
  'group.start': '시작',
  'group.manage': '관리',
  'group.show': '여기에 표시',
  'group.players_other': '참가자 {{count}}명',
  'group.lobby':
    '{{least}}명부터 {{most}}명까지 참가할 수 있고, 주최자가 시작해요. 모집 마감: {{time}}.',
  'group.ended.cancelled': '취소됐어요.',
  'group.ended.unstarted': '시간 안에 아무도 시작하지 않았어요.',
  'group.ended.gone': '계속할 수 없게 됐어요.',
  'group.leave.ask': '중도 포기할까요? 진행 중인 게임은 기권 처리되고, 다시 참가할 수 없어요.',
  'group.leave.confirm': '네, 포기할게요',
  'group.leave.done': '중도 포기했어요.',
  'group.manage.ask':
    '참가자를 내보내거나 전체를 취소할 수 있어요. 해당 게임은 레이팅 반영 없이 끝나고, 둘 다 되돌릴 수 없어요.',
  'group.remove': '참가자 내보내기',
  'group.removed': '{{player}} 님이 빠졌어요.',
  'group.cancel': '전체 취소',
  'group.cancelled': '취소됨: {{channel}}의 {{title}}.',
  'group.refuse.busy':
    '{{title}}: 이미 여기서 열리고 있어요. 한 채널에서는 한 번에 하나만 열 수 있어요. {{link}}',
  'group.refuse.over': '이미 끝나서 아무것도 바뀌지 않았어요.',
  'group.refuse.stale': '그사이 상황이 달라져서 아무것도 바뀌지 않았어요.',
  'group.refuse.started': '이미 시작했어요. 다음번에 참가해 주세요.',
  'group.refuse.joined': '이미 참가했어요.',
  'group.refuse.not-joined': '참가 중인 사람만 나가거나 내보낼 수 있어요.',
  'group.refuse.full': '정원 {{most}}명이 다 찼어요. 누군가 나가면 참가할 수 있어요.',
  'group.refuse.too-few': '최소 {{least}}명이 필요해요. 더 모일 때까지 기다려 주세요.',
  'group.refuse.not-the-host': '주최자인 {{host}} 님이나 관리자만 할 수 있어요.',
  'group.refuse.own-game':
    '그러면 본인의 레이팅 대국이 결과 없이 끝나요. 먼저 대국을 마치거나 기권하세요. 관리자에게 부탁해도 돼요.',
  'end.time-up': '시간이 다 됐어요.',
  'group.summons': '{{players}}: 게임이 준비됐어요.',
  'group.refuse.ahead':
    '본인도 참가 중이라서, 앞서 있거나 진행 중인 게임으로 앞설 수 있는 사람을 내보내거나 누군가를 내보내 순위를 올릴 수 없어요. 참가하지 않은 관리자에게 부탁하세요.',
  'group.results': '결과',
  'group.refuse.playing':
    '이 대회에 참가 중이라서 대회의 대국을 끝낼 수 없어요. 참가하지 않은 관리자에게 부탁하세요.',
  'group.lobby.scheduled':
    '{{least}}명부터 {{most}}명까지 참가할 수 있어요. 조금 전에 알림을 보내고 자동으로 시작해요.',
  'group.refuse.left': '이미 빠졌기 때문에 다시 참가할 수 없어요.',
  'group.here': '왔어요',
  'group.here.ask':
    '{{player}} 님, “{{button}}” 버튼을 눌러 두면 상대가 두지 않을 때 부전승이 돼요.',
  'group.here.noted': '확인했어요. 상대가 시간 안에 두지 않으면 승리해요.',
  'group.here.move': '지금 둘 차례이고, 시간이 흐르고 있어요.',
  'end.absent':
    '한 수도 두지 않은 채 시간이 끝났고, 상대도 온 흔적이 없어요. 둘 다 점수를 얻지 못해요.',
};
