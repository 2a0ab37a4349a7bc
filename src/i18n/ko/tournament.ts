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
  'command.othello.tournament.name': '대회 이름',
  'command.othello.tournament.season': '이 대회가 속할 시즌. 새 이름을 쓰면 새 시즌이 시작돼요',
  'command.othello.tournament.starts': '자동으로 시작할 시각. 예: in 2h, 2027-01-09 19:00 +09:00',
  'command.othello.tournament.games': '대진마다 둘 판 수: 1, 또는 흑백 한 판씩 2',
  'command.othello.tournament.opening': '대진마다 팽팽한 무작위 국면에서 시작해요',
  'command.othello.tournament.pause': '짧은 휴식 대신 주최자가 각 라운드를 시작할 때까지 기다려요',
  'tournament.double': '흑백 한 판씩',
  'tournament.openings': '팽팽한 무작위 초반',
  'tournament.pauses': '라운드마다 주최자가 시작',
  'tournament.break': '잠깐 쉬어요. {{next}}/{{rounds}} 라운드 시작: {{time}}',
  'tournament.break.held':
    '쉬는 시간이에요. {{next}}/{{rounds}} 라운드는 주최자가 시작하면 열려요.',
  'tournament.late': '지금 참가해도 다음 라운드부터 둘 수 있어요.',
  'tournament.reminder': '알림이에요. 시작: {{time}}',
  'tournament.missed-start':
    '제시간에 시작하지 못했어요({{cause}}). 참가 신청은 계속 받고, 주최자가 시작할 수 있어요.',
  'tournament.missed-start.too-few': '{{least}}명 이상 필요',
  'tournament.missed-start.away': '봇이 꺼져 있었음',
  'tournament.correct': '결과 정정',
  'tournament.correct.ask': '어느 대국인가요? 흑이 먼저 적혀 있어요.',
  'tournament.correct.rule':
    '어떤 결과로 할까요? 승리는 64–0으로 계산하고 레이팅은 그대로예요. 누가 정정했는지 순위표에 나와요.',
  'tournament.correct.win': '{{player}} 승리',
  'tournament.correct.draw': '무승부',
  'tournament.correct.neither': '둘 다 0점',
  'tournament.correct.done': '결과를 정정했어요.',
  'tournament.correct.unchanged': '이미 그 결과라서 바뀐 것이 없어요.',
  'tournament.correct.too-late':
    '결과는 다음 라운드 대진이 정해지기 전까지, 마지막 라운드는 끝난 뒤 하루 동안만 정정할 수 있어요.',
  'tournament.correct.not-yours': '관리자나 대회에 출전하지 않은 주최자만 결과를 정정할 수 있어요.',
  'tournament.corrections_other': '정정된 결과 {{count}}건',
  'tournament.corrected': '{{round}}라운드: {{game}} (정정: {{member}})',
  'tournament.corrected.news': '결과가 정정되어 1위가 바뀌었어요.',
  'tournament.refuse.long-name':
    '대회와 시즌 이름은 {{most}}자까지 쓸 수 있어요. 더 짧은 이름을 골라 주세요.',
  'starts.forms':
    '`in 1h 30m` 같은 대기 시간이나, `2027-01-09 19:00 +01:00` 또는 `tomorrow 7pm America/Chicago` 같은 시간대가 있는 시각을 적어 주세요.',
  'starts.unreadable': '시각이나 대기 시간으로 읽을 수 없어요: {{typed}}',
  'starts.no-zone':
    '시간대가 없어서 언제인지 알 수 없어요: {{typed}}. Discord는 사용자의 시간대를 알려 주지 않아요.',
  'starts.unknown-zone':
    '시간대를 확실히 알 수 없어요: {{typed}}. 약어는 뜻이 여러 가지일 수 있으니 시차나 지역 이름을 적어 주세요.',
  'starts.date-order':
    '날짜가 모호해요: {{typed}}. 나라마다 일과 월의 순서가 다르니 연, 월, 일 순서로 적어 주세요.',
  'starts.no-such-time': '존재하지 않는 날짜나 시각이에요: {{typed}}',
  'starts.clocks-change':
    '서머타임 전환 때라서 두 번 있거나 아예 없는 시각이에요: {{typed}}. 지역 이름 대신 시차를 적어 주세요.',
  'starts.past': '이미 지난 시각이에요: {{typed}}',
  'starts.too-far': '한도인 1년보다 뒤예요: {{typed}}',
  'tournament.correct.own-gain':
    '본인에게 유리하게 정정할 수는 없어요. 다른 관리자에게 부탁하세요.',
};
