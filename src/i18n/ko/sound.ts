import type { sound as english } from '../en/sound.js';
import type { WithoutSingulars } from '../translation.js';

export const sound: WithoutSingulars<typeof english> = {
  'command.games.sound': '참여 중인 음성 채널에서 게임 효과음을 켜거나 끄기',
  'sound.on':
    '효과음을 켰어요. 이 서버에서 하는 공개 게임의 소리가 {{channel}}에서 나요. 채널을 나가거나, 직접 끄거나, {{minutes}}분 동안 두지 않으면 꺼져요.',
  'sound.off': '게임 효과음을 껐어요.',
  'sound.full':
    '이 서버의 사운드보드에 효과음 네 개를 모두 넣을 자리가 없어서 Discord 기본 소리로 대신해요.',
  'sound.forbidden':
    '여기서는 전용 효과음을 추가할 수 없어서 Discord 기본 소리로 대신해요. 추가하려면 **표현 생성하기** 권한이 필요해요.',
  'sound.link':
    '**서버 관리하기** 권한이 있는 분이 여기서 효과음에 필요한 권한을 모두 줄 수 있어요: {{link}}',
  'sound.refuse.no-bot': '효과음을 쓰려면 봇이 추가된 서버의 음성 채널이 필요해요.',
  'sound.refuse.not-in-voice': '먼저 이 서버의 음성 채널에 들어간 뒤 다시 시도해 주세요.',
  'sound.refuse.elsewhere':
    '서버마다 음성 채널 하나에만 들어갈 수 있는데, 지금은 {{channel}}에서 다른 분이 듣고 있어요. 그곳에 들어간 뒤 다시 시도해 주세요.',
  'sound.refuse.permissions': '그 음성 채널에서 제게 **{{permissions}}** 권한이 없어요.',
  'sound.refuse.no-soundboard': '스테이지에는 사운드보드가 없어요. 음성 채널로 옮겨 주세요.',
  'sound.refuse.silenced':
    '그 채널에서 제가 음소거되어 있어서 소리를 낼 수 없어요. 관리자가 해제할 수 있어요.',
  'sound.refuse.unanswered':
    '음성 채널에 들어가지 못했어요. 채널이 꽉 찼다면 다른 채널에서 해 보세요.',
  'permission.Connect': '연결',
  'permission.Speak': '말하기',
  'permission.UseSoundboard': '사운드보드 사용',
  'door.sound': '효과음 켜기/끄기',
};
