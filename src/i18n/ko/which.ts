import type { which as english } from '../en/which.js';
import type { WithoutSingulars } from '../translation.js';

export const which: WithoutSingulars<typeof english> = {
  'which.just-ended': '게임이 방금 끝났어요: {{game}}',
  'which.group-goes-on': '내 게임은 끝났고 다른 사람들은 아직 하고 있어요: {{game}}',
  'which.other-turn': '다른 게임에서도 내 차례가 됐어요: {{game}}',
  'which.left-alone': '얼마 전에 열어 둔 게임이 있어요: {{game}}',
  'which.also': '여기서 진행 중: {{game}}',
  'which.ask': '{{move}} 수는 아직 반영되지 않았어요. 어디에 둘까요?',
  'which.nowhere': '{{move}} 수는 반영되지 않았고, 지금 여기에는 그 수를 둘 수 있는 게임이 없어요.',
  'which.channel': '채널의 게임',
  'which.new': '새 공개 게임',
  'which.sent': '{{move}} 수를 고른 게임에 보낼게요.',
  'match.private': '비공개 {{game}}',
  'mine.lobby': '시작 대기 중',
  'button.resume': '판 보기',
  'button.close': '닫기',
  'button.private': '비공개로 하기',
  'option.private': '채널의 게임과 별개로, 나만 보는 메시지에서 플레이',
  'refuse.private-thread':
    '비공개 게임에는 스레드가 필요 없어요. `private`, `thread` 중 하나를 빼 주세요.',
  'refuse.private-with-member':
    '비공개 게임은 나만 볼 수 있어요. 멤버와 하려면 `private` 옵션을 빼 주세요.',
  'refuse.busy-private': '이미 진행 중이에요: {{game}}. 끝내거나 기권하면 새로 시작할 수 있어요.',
  'refuse.busy-offer': '대신 내 게임을 따로 시작할 수 있어요.',
  'practice.closed': '닫았어요.',
  'coach.refuse.hint-withheld':
    '레슨과 연습에는 힌트가 없어요. 일단 둬 보세요. 틀려도 설명이 나오고 레이팅은 깎이지 않아요.',
};
