import type { admin as english } from '../en/admin.js';
import type { WithoutSingulars } from '../translation.js';

export const admin: WithoutSingulars<typeof english> = {
  'command.admin': '이 서버의 게임을 관리해요',
  'command.admin.settings': '이 서버의 게임 설정을 바꿔요',
  'command.admin.check': '이 채널에서 부족한 권한을 확인해요',
  'command.admin.list': '이 서버에서 진행 중인 게임을 봐요',
  'command.admin.end': '이 채널의 게임을 결과 없이 끝내요',
  'command.admin.end.game': '끝낼 게임',

  'admin.refuse.not-in-server': '제가 추가된 서버에서만 쓸 수 있어요.',
  'admin.refuse.settings': '설정을 바꾸려면 **서버 관리하기** 권한이 필요해요.',
  'admin.refuse.moderate': '**메시지 관리** 또는 **서버 관리하기** 권한이 필요해요.',

  'check.fine': '이 채널에서 필요한 권한이 모두 있어요.',
  'check.missing': '이 채널에서 다음 권한이 부족해요:',

  'list.title_other': '진행 중인 게임 {{count}}개',
  'list.empty': '이 서버에서 진행 중인 게임이 없어요.',
  'list.row': '{{channel}}의 **{{game}}**: {{players}}, 마지막 수 {{time}}',
  'list.more': '…외 {{count}}개. 오래 멈춰 있던 게임부터 보여요.',
  'list.end': '게임 끝내기',
  'list.ended': '{{channel}}의 {{game}} 게임을 끝냈어요.',
  'list.already-over': '이미 끝난 게임이에요.',

  'settings.title': '이 서버의 설정',
  'settings.animation': '애니메이션',
  'settings.animation.about': '수를 보여 주는 방식',
  'settings.animation.steps': '단계별 (메시지를 빠르게 몇 번 수정)',
  'settings.animation.smooth': '부드럽게 (한 번 재생되는 GIF)',
  'settings.animation.off': '끔',
  'settings.language': '언어',
  'settings.language.about': '게임판 등 공개 메시지에 쓰는 언어',
  'settings.language.auto': '서버와 같게',
  'settings.level': '기본 난이도',
  'settings.level.about': '플레이어가 고르지 않았을 때 컴퓨터의 오델로 실력',
  'settings.idle': '방치 제한 시간',
  'settings.idle.about': '새 게임에서 아무도 두지 않아도 기다려 주는 시간',
  'settings.threads': '기본으로 스레드 사용',
  'settings.threads.about': '시작 명령어로 연 게임마다 전용 스레드를 만들어요',
  'settings.daily': '일일 결과',
  'settings.daily.blocked': '⚠️ **{{permission}}** 권한이 없어서 그 채널에 올릴 수 없어요.',
  'settings.daily.about': '하루에 한 번 어제의 결과를 올릴 채널이에요. 비우면 올리지 않아요',
};
