import type { race as english } from '../en/race.js';
import type { WithoutSingulars } from '../translation.js';

export const race: WithoutSingulars<typeof english> = {
  'command.mastermind.race': '같은 암호를 각자 비공개로 풀며 겨뤄요',
  'command.mastermind.race.time': '레이스 시간(분) (기본: 10)',

  'race.title': '마스터마인드 레이스',
  'race.terms':
    '모두 같은 암호를 비공개로 풀어요. 기회는 {{guesses}}번, 시간은 {{duration}}입니다. 추측 횟수가 가장 적은 사람이 이기고, 같으면 더 빠른 사람이 이겨요.',
  'race.running': '레이스가 진행 중이고 {{time}} 끝나요. 내 비공개 게임판에서 추측하세요.',
  'race.key': '추측 횟수와 마지막 추측의 핀: {{key}}',
  'race.board': '내 게임판',
  'race.cracked_other': '{{count}}번, {{duration}}',
  'race.unfinished': '미완료',
  'race.out-of-guesses': '기회 소진',
  'race.out': '중도 하차',
  'race.final': '최종 결과: 마스터마인드 레이스',
  'race.winner': '🏆 {{player}} 님 우승!',
  'race.no-winner': '아무도 맞히지 못했어요.',
  'race.no-rows': '줄이 너무 많아 여기에 다 보여 드릴 수 없어요. 내 추측은 복기에서 볼 수 있어요.',
  'race.see-results': '레이스가 끝나면 레이스 메시지에 정답과 순위가 나와요.',
  'race.joined': '다음 레이스에 참가했어요: {{link}}',

  'race.refuse.not-racing': '이 레이스에는 내 게임판이 없어요. 다음 레이스에 참가해 주세요.',
  'race.refuse.dm':
    '레이스에는 두 명 이상이 필요해요. 다른 사람도 볼 수 있는 채널에서 시작해 주세요.',
  'race.refuse.too-long':
    '여기서는 레이스 메시지를 {{most}}분 동안만 갱신할 수 있어요. `time` 옵션을 빼 주세요.',
};
