import type { season as english } from '../en/season.js';
import type { WithoutSingulars } from '../translation.js';

export const season: WithoutSingulars<typeof english> = {
  'command.othello.season': '시즌 순위와 각 대회의 우승자를 보여 줘요',
  'command.othello.season.name': '어느 시즌인지 (고르지 않으면 현재 시즌)',
  'season.title': '오델로 시즌',
  'season.of': '시즌: {{season}}',
  'season.key': '순위별 점수: {{points}}, 1… · 🏆 우승 횟수',
  'season.events_other': '대회 {{count}}개:',
  'season.empty': '아직 점수가 없어요. 점수는 대회가 끝나면 들어가요.',
  'season.export': '시즌 순위와 대회별 점수예요.',
  'season.none':
    '여기에는 아직 시즌이 없어요. 서버에서 {{command}} 명령어에 `season` 옵션을 넣으면 시작돼요.',
  'season.unknown': '여기에 없는 시즌이에요: {{typed}}. 최근 시즌: {{seasons}}',
  'season.refuse.not-yours':
    '{{season}} 시즌에는 첫 주최자나 관리자만 대회를 추가할 수 있어요. 그분들께 부탁하거나 다른 이름을 골라 주세요.',
  'stats.tournaments': '대회 우승: **{{wins}}**회',
};
