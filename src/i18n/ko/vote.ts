import type { vote as english } from '../en/vote.js';
import type { WithoutSingulars } from '../translation.js';

export const vote: WithoutSingulars<typeof english> = {
  'command.vote': '채널이 한 수씩 투표하며 컴퓨터와 대국해요',
  'command.vote.strength': '컴퓨터의 기력(1~20). 생략하면 이 서버의 성적에 맞춰요',
  'command.vote.minutes': '한 수당 투표 시간(분). 1~1440(하루), 기본값은 2',
  'door.vote': '투표 대국',
  'player.channel': '채널',
  'match.vote': '{{game}} 투표 대국',
  'vote.open': '투표 마감: {{time}}',
  'vote.waiting': '다음 표가 들어오면 시계가 가요',
  'vote.closed': '투표가 마감됐어요',
  'vote.none': '아직 표가 없어요',
  'vote.how': '칸을 눌러 투표하세요. 바꿀 수도 있어요',
  'vote.chosen': '채널의 선택: `{{move}}` ({{of}}표 중 {{votes}}표)',
  'vote.forced': '채널이 둘 수 있는 곳은 `{{move}}`뿐이었어요',
  'vote.cast': '`{{move}}`에 투표했어요. 마감 전까지 바꿀 수 있어요.',
  'vote.best': '가장 잘 투표한 멤버(한 표당 평균 손해 돌 수 기준):',
  'vote.voter_other': '{{player}}: 약 {{loss}} ({{count}}표)',
  'vote.next-strength': '이 서버의 다음 투표 대국은 **기력 {{strength}}** 단계예요.',
  'vote.refuse.dm': '투표 대국은 서버의 채널에서 시작해 주세요.',
  'vote.refuse.no-bot':
    '저는 이곳의 멤버가 아니라서 투표가 끝나도 수를 둘 수 없어요. 관리자에게 추가를 부탁해 주세요.',
  'refuse.channels-game':
    '채널 전체의 대국이라 혼자서는 기권할 수 없어요. 관리자가 끝낼 수 있어요.',
  'undo.refuse.vote': '투표 대국에는 무르기가 없어요. 마감 전까지 다른 칸에 투표할 수 있어요.',
  'coach.refuse.hint-vote': '투표 대국에는 힌트가 없어요. 끝난 뒤에 복기할 수 있어요.',
  'coach.refuse.review-vote': '그 대국은 아직 투표 중이에요. 끝난 뒤에 복기해 주세요.',
  'coach.refuse.own-vote':
    '진행 중인 투표 대국과 같거나 가까운 국면이에요. 대국이 더 진행되거나 끝난 뒤에 다시 요청해 주세요.',
  'mine.voted': '투표 완료',
};
