import type { tournament as english } from '../en/tournament.js';
import type { WithoutSingulars } from '../translation.js';

export const tournament: WithoutSingulars<typeof english> = {
  'command.othello.tournament': '이 채널에서 대회를 열어요',
  'command.othello.tournament.format': '대진 방식 (기본: 풀리그)',
  'command.othello.tournament.rounds': '스위스 방식의 라운드 수 (기본: 인원에 맞게)',
  'command.othello.tournament.time':
    '한 판 전체에서 각자 쓸 수 있는 시간(분) (제한을 정하지 않으면 20)',
  'tournament.option.round-robin': '풀리그 (2명부터 12명까지)',
  'tournament.option.swiss': '스위스 방식 (4명부터 64명까지)',
  'tournament.title': '오델로 대회',
  'tournament.round-robin': '풀리그',
  'tournament.swiss': '스위스 방식',
  'tournament.rounds_other': '총 {{count}}라운드',
  'tournament.round': '{{round}}/{{rounds}} 라운드',
  'tournament.thread': '{{round}}라운드: {{black}} – {{white}}',
  'tournament.standings': '순위',
  'tournament.final-standings': '최종 순위',
  'tournament.key': '승점 · 브라이트웰 지수 · 돌 수',
  'tournament.withdrawn': '중도 포기',
  'tournament.live': '진행 중인 대국',
  'tournament.winner': '{{players}} 님이 대회에서 우승했어요.',
  'tournament.winners': '{{players}} 님이 공동 우승했어요.',
  'tournament.cut-short':
    '더는 대진을 짤 수 없어서 {{rounds}}라운드 중 {{round}}라운드까지 하고 끝났어요.',
  'tournament.blocked': '스레드가 없는 대국은 기다리는 중이에요. 일주일 동안 계속 시도할게요.',
  'tournament.alt.round-robin':
    '대진 결과표. 줄마다 승(+), 패(−), 무(=)와 상대의 줄 번호, 돌 수가 있어요. {{rows}}',
  'tournament.alt.swiss':
    '대진 결과표. 줄마다 라운드별 승(+), 패(−), 무(=)와 상대의 줄 번호가 있어요. {{rows}}',
  'tournament.alt.long':
    '대진 결과표. “{{button}}” 버튼을 누르면 모든 결과를 텍스트로 볼 수 있어요.',
  'tournament.button.games': '전체 기보',
  'tournament.button.table': 'CSV 결과표',
  'tournament.export.games': '치러진 모든 대국의 GGF 기보예요.',
  'tournament.export.table': '라운드별 결과가 담긴 표예요.',
  'tournament.refuse.rounds':
    '풀리그는 모두가 한 번씩 만나서 라운드 수가 정해져 있어요. `rounds` 옵션을 빼거나 스위스 방식을 골라 주세요.',
  'tournament.refuse.no-threads':
    '대국마다 스레드가 필요한데 여기서는 만들 수 없어요. 제가 추가된 서버에서, 제게 **{{permission}}** 권한이 있는 채팅 채널을 써 주세요.',
  'tournament.refuse.permission':
    '대회를 열려면 제게 **{{permissions}}** 권한이 필요해요. 관리자에게 요청하거나 다른 채널을 써 주세요.',
  'tournament.refuse.no-attach':
    '파일을 보내려면 제게 **파일 첨부** 권한이 필요해요. 관리자에게 요청해 주세요.',
  'tournament.refuse.no-games': '이 대회에서는 둔 수가 없어서 보낼 기보가 없어요.',
  'tournament.key.row': '#: 대진 결과표의 행',
  'tournament.no-winner': '단독 우승자 없이 끝났어요.',
};
