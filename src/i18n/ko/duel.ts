import type { duel as english } from '../en/duel.js';
import type { WithoutSingulars } from '../translation.js';

export const duel: WithoutSingulars<typeof english> = {
  'option.opponent': '대국을 신청할 상대 (기본: 컴퓨터)',
  'option.level': '컴퓨터의 실력',
  'option.colour': '내 돌의 색. 흑이 먼저 둬요',
  'option.clock': '한 수마다의 제한 시간',
  'option.open': '가장 먼저 수락하는 사람과 대국해요',
  'option.colour.black': '흑',
  'option.colour.white': '백',
  'option.colour.random': '무작위',

  'command.undo': '마지막으로 둔 수를 물러요',
  'button.undo': '무르기',
  'button.undo-asked': '요청함',
  'undo.ask':
    '{{player}} 님이 {{opponent}} 님에게 `{{square}}` 수를 물러 달라고 요청했어요. 무르면 레이팅에 반영되지 않아요.',
  'undo.allowed': '{{opponent}} 님이 {{player}} 님의 수를 물러 줬어요.',
  'undo.refused': '무르지 않고 그대로 진행해요.',
  'undo.lapsed': '게임이 진행돼서 무르기 요청이 만료됐어요.',
  'undo.refuse.asked': '그 수는 이미 무르기를 요청했어요.',
  'undo.refuse.unseen':
    '여기서는 **외부 앱 사용** 권한이 없으셔서 상대가 요청을 볼 수 없어요. 관리자에게 권한을 요청해 주세요.',
  'undo.refuse.private': '여기서 하는 비공개 게임은 무를 수 없어요.',
  'undo.refuse.own-request': '직접 보낸 요청이에요. 상대가 수락해야 해요.',

  'level.auto': '자동',
  'level.beginner': '입문',
  'level.classic': '클래식',
  'level.casual': '캐주얼',
  'level.club': '동호인',
  'level.expert': '고수',
  'level.master': '마스터',

  'challenge.member': '{{host}} 님이 {{guest}} 님에게 {{game}} 대국을 신청했어요.',
  'challenge.open': '{{host}} 님이 {{game}} 상대를 찾고 있어요.',
  'challenge.clock': '제한 시간: 한 수에 {{duration}}',
  'challenge.expires': '만료: {{time}}',
  'challenge.muted': '최근에 거절된 적이 있어 알림 없이 보냈어요.',
  'challenge.accept': '수락',
  'challenge.decline': '거절',
  'challenge.declined': '{{guest}} 님이 {{host}} 님의 {{game}} 대국 신청을 거절했어요.',
  'challenge.withdrawn': '{{host}} 님이 {{game}} 대국 신청을 취소했어요.',
  'challenge.unanswered': '{{host}} 님의 {{game}} 대국 신청이 응답 없이 만료됐어요.',
  'challenge.cancelled': '{{host}} 님의 {{game}} 대국 신청이 취소됐어요.',

  'refuse.level-with-member': '`level` 옵션은 컴퓨터와 둘 때만 써요. 멤버와 두려면 빼 주세요.',
  'refuse.open-with-opponent':
    '`open` 신청은 누구나 받을 수 있어요. `open`, `opponent` 중 하나를 빼 주세요.',
  'refuse.clock-no-bot':
    '저는 이곳이 아니라 사용자 계정에 설치돼 있어서 시간패를 알릴 수 없어요. `clock`, `time` 옵션을 빼 주세요.',
};
